//! Uses everything that `clippy.toml` bans. The rules must be refused all of it, and a scene
//! only what a service offers.

use super::trial::Trial;
use crate::lints::RULES_ONLY;
use crate::tools;
use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

const PLAIN_CLIPPY: &str = "clippy --lib --quiet -- --deny warnings";
const GATE: &str = "xtask check lints";
/// The first line of a probe. Each ban has a line of its own after it.
const OPENING: &str =
    "#![allow(unused)] use macroquad::{math as glam, miniquad, rand as quad_rand}; fn probe() {";

struct Ban {
    path: String,
    reason: String,
    /// A statement that breaks it.
    offence: String,
}

pub fn each_one_fires(trial: &Trial) -> Result<()> {
    let bans = read_bans()?;
    let (for_rules, for_all): (Vec<_>, Vec<_>) = bans
        .iter()
        .partition(|ban| ban.reason.starts_with(RULES_ONLY));
    for path in [
        "f32::sin",
        "glam::Vec2::to_angle",
        "std::collections::HashMap",
    ] {
        ensure!(
            for_rules.iter().any(|ban| ban.path == path),
            "{path} is not for the rules only"
        );
    }

    plant(trial, "scenes", &for_rules)?;
    for command in [PLAIN_CLIPPY, GATE] {
        tools::run(&mut trial.cargo(command))
            .context("a scene was refused what only the rules are")?;
    }
    trial.reset()?;

    assert_refused(trial, "scenes", &for_all, GATE)?;
    let all: Vec<_> = bans.iter().collect();
    assert_refused(trial, "logic", &all, PLAIN_CLIPPY)?;
    assert_refused(trial, "logic", &all, GATE)
}

fn read_bans() -> Result<Vec<Ban>> {
    let config: DocumentMut = tools::read("clippy.toml")?.parse()?;
    let mut bans = Vec::new();
    for list in ["disallowed-types", "disallowed-methods"] {
        for entry in config[list].as_array().context(list)? {
            let field = |name| {
                let value = entry
                    .as_inline_table()
                    .and_then(|ban| ban.get(name)?.as_str());
                value.context("a ban needs a path and a reason")
            };
            let path = field("path")?;
            let offence = match list {
                "disallowed-types" => format!("{{ use {path}; }}"),
                _ => a_use_of(path),
            };
            bans.push(Ban {
                path: path.into(),
                reason: field("reason")?.into(),
                offence,
            });
        }
    }
    Ok(bans)
}

fn plant(trial: &Trial, folder: &str, bans: &[&Ban]) -> Result<()> {
    let offences: Vec<_> = bans.iter().map(|ban| ban.offence.as_str()).collect();
    let probe = format!("{OPENING}\n{}\n}}\n", offences.join("\n"));
    tools::write(trial.path(format!("src/{folder}/probe.rs")), probe)?;
    let module = trial.path(format!("src/{folder}/mod.rs"));
    tools::write(&module, tools::read(&module)? + "mod probe;\n")
}

fn assert_refused(trial: &Trial, folder: &str, bans: &[&Ban], command: &str) -> Result<()> {
    plant(trial, folder, bans)?;
    let said = Trial::failure(&mut trial.cargo(command))?;
    for (line, ban) in (2..).zip(bans) {
        let place = format!("src/{folder}/probe.rs:{line}:");
        let parts = ["disallowed", &place, &ban.reason];
        let is_about_it = |complaint: &str| parts.iter().all(|part| complaint.contains(part));
        ensure!(
            said.split("\nerror").any(is_about_it),
            "`cargo {command}` let {} pass in {folder}:\n{said}",
            ban.path
        );
    }
    trial.reset()
}

/// A generic function has to be given its types.
fn a_use_of(function: &str) -> String {
    let arguments = match function.rsplit(':').next().unwrap_or_default() {
        "read" | "read_to_string" => r#"("")"#,
        "write" => r#"("", "")"#,
        "gen_range" => "(0, 1)",
        "draw_text" => r#"("", 0.0, 0.0, 0.0, Default::default())"#,
        "draw_text_ex" => r#"("", 0.0, 0.0, Default::default())"#,
        "draw_multiline_text" => r#"("", 0.0, 0.0, 0.0, None, Default::default())"#,
        "draw_multiline_text_ex" => r#"("", 0.0, 0.0, None, Default::default())"#,
        _ => "",
    };
    format!("let _ = {function}{arguments};")
}
