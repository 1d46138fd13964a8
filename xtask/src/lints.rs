//! The `lints` and `targets` gates: clippy with warnings denied, and the bans in `clippy.toml`.

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result};
use std::process::Command;
use toml_edit::{DocumentMut, Value};

/// How the reason of a ban begins if scenes are free of it.
pub const RULES_ONLY: &str = "in the rules";

pub fn check(project: &Project) -> Result<()> {
    tools::run(&mut cargo(
        "clippy --workspace --all-targets -- --deny warnings",
    ))?;
    // template only: begin
    // `--all-targets` leaves out the tests that only a gate runs.
    tools::run(&mut cargo("clippy --workspace --test * -- --deny warnings"))?;
    let mut doc = cargo("doc --lib --no-deps --package base-runtime --package");
    doc.arg(&project.name);
    tools::run(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    // template only: end
    check_scenes(project)
}

pub fn check_targets(targets: &[&str]) -> Result<()> {
    for target in targets {
        check_target(target, "")?;
    }
    Ok(())
}

pub fn check_target(target: &str, cargo_flags: &str) -> Result<()> {
    tools::require_target(target)?;
    tools::run(&mut cargo(&format!(
        "clippy {cargo_flags} --target {target} -- --deny warnings"
    )))
}

/// Clippy takes one list of bans a run, so the scenes' shorter list needs a run of its own.
fn check_scenes(project: &Project) -> Result<()> {
    // Any other profile keeps this run's results apart, so that neither run undoes the other's.
    let mut clippy = cargo("clippy --lib --no-deps");
    for name in [&project.name, "base-runtime", "base-pipeline", "base-image"] {
        let apart = format!("profile.dev.package.{name}.codegen-units=255");
        clippy.args(["--config", &apart]);
    }
    tools::run(with_the_scenes_bans(project, clippy.arg("--"))?)
}

/// `clippy` must be ready for the compiler's own flags.
pub fn with_the_scenes_bans<'a>(
    project: &Project,
    clippy: &'a mut Command,
) -> Result<&'a mut Command> {
    let mut config: DocumentMut = tools::read("clippy.toml")?.parse().context("clippy.toml")?;
    for (_, setting) in config.iter_mut() {
        if let Some(bans) = setting.as_array_mut() {
            bans.retain(|ban| !is_for_the_rules_only(ban));
        }
    }
    // Clippy starts again whenever the file is written.
    let folder = project.target.join("xtask/scene-bans");
    let file = folder.join("clippy.toml");
    if tools::read(&file).ok() != Some(config.to_string()) {
        tools::write(&file, config.to_string())?;
    }
    for kind in ["macros", "methods", "types"] {
        clippy.arg(format!("--deny=clippy::disallowed_{kind}"));
    }
    Ok(clippy.env("CLIPPY_CONF_DIR", folder))
}

fn is_for_the_rules_only(ban: &Value) -> bool {
    let reason = ban
        .as_inline_table()
        .and_then(|ban| ban.get("reason")?.as_str());
    reason.is_some_and(|reason| reason.starts_with(RULES_ONLY))
}
