//! `cargo xtask check`: every gate, or the ones named. It runs them all and lists those that failed.

use crate::project::Project;
use crate::tools::{self, cargo};
use crate::{apk, web};
use anyhow::{Context, Result, bail, ensure};
use lexopt::{Parser, ValueExt};
use std::time::Instant;

pub type Gate = (&'static str, fn(&Project) -> Result<()>);

const GATES: &[Gate] = &[
    ("format", |_| tools::run(&mut cargo("fmt --all --check"))),
    ("lints", lints),
    ("targets", |_| lint_targets(&[tools::WASM, tools::ANDROID])),
    ("tests", |_| tools::run(&mut cargo("test --workspace"))),
    ("window", window),
    ("web", web::gate::check),
    ("apk", apk::gate),
    // template only: begin
    ("deep-window", crate::template::deep::window),
    ("deep-web", crate::template::deep::web),
    ("kills", |_| {
        tools::run(&mut cargo(
            "test --package fixture --test kills -- --ignored",
        ))
    }),
    ("rename", crate::template::renamed),
    ("blank", crate::template::blank),
    ("install", crate::template::install),
    ("release", crate::template::release),
    // template only: end
];

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let wanted = arguments
        .raw_args()?
        .map(ValueExt::string)
        .collect::<Result<Vec<_>, _>>()?;
    let names: Vec<_> = GATES.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!(
            "there is no gate {unknown:?}; there are {}",
            names.join(", ")
        );
    }
    let mut failed = Vec::new();
    for (name, gate) in GATES
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|w| w == name))
    {
        eprintln!("== {name}");
        let started = Instant::now();
        match gate(project) {
            Ok(()) => eprintln!("== {name} passed in {} s", started.elapsed().as_secs()),
            Err(why) => {
                eprintln!("== {name} FAILED: {why:#}");
                failed.push(*name);
            }
        }
    }
    ensure!(
        failed.is_empty(),
        "these gates failed: {}",
        failed.join(", ")
    );
    Ok(())
}

fn lints(_: &Project) -> Result<()> {
    tools::run(&mut cargo(
        "clippy --workspace --all-targets -- --deny warnings",
    ))
}

pub fn lint_targets(targets: &[&str]) -> Result<()> {
    targets.iter().try_for_each(|&target| {
        tools::require_target(target)?;
        tools::run(cargo("clippy --target").args([target, "--", "--deny", "warnings"]))
    })
}

fn window(_: &Project) -> Result<()> {
    test_in_a_window("--test base -- --ignored")
}

/// Runs `cargo test` under Xvfb, one test at a time. `flags` must hold the `--`.
pub fn test_in_a_window(flags: &str) -> Result<()> {
    let tests = cargo(&format!("test {flags} --test-threads 1 --nocapture"));
    tools::run(&mut tools::on_virtual_display(&tests)?).context("the tests in a window")
}
