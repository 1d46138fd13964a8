//! `cargo xtask check`: every gate, or the ones named. It runs them all and lists those
//! that failed.

use crate::project::Project;
use crate::tools::{self, cargo};
use crate::{apk, lints, web};
use anyhow::{Result, ensure};
use lexopt::{Parser, ValueExt};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub type Gate = (&'static str, fn(&Project) -> Result<()>);

const GATES: &[Gate] = &[
    ("format", |_| tools::run(&mut cargo("fmt --all --check"))),
    ("lints", lints::check),
    ("targets", |_| {
        lints::check_targets(&[tools::WASM, tools::ANDROID])
    }),
    ("tests", |_| tools::run(&mut cargo("test --workspace"))),
    ("window", window),
    ("web", web::gate::check),
    ("apk", apk::gate),
    // template only: begin
    ("deep-window", crate::template::deep::window),
    ("deep-web", crate::template::deep::web),
    ("sound", crate::template::sound::check),
    ("kills", |_| {
        tools::run(&mut cargo(
            "test --package fixture --test kills -- --ignored",
        ))
    }),
    ("rename", crate::template::renamed),
    ("blank", crate::template::blank),
    ("starters", crate::template::starters::check),
    ("games", crate::template::games::check),
    ("gallery", crate::template::gallery::check),
    ("update", crate::template::update::check),
    ("install", crate::template::install),
    ("release", crate::template::release),
    // template only: end
];

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let names: Vec<_> = GATES.iter().map(|(name, _)| *name).collect();
    let mut wanted = Vec::new();
    for argument in arguments.raw_args()? {
        let name = argument.string()?;
        ensure!(
            names.contains(&name.as_str()),
            "there is no gate {name:?}; there are {}",
            names.join(", ")
        );
        wanted.push(name);
    }

    let mut failed = Vec::new();
    for &(name, gate) in GATES {
        if !wanted.is_empty() && !wanted.iter().any(|wanted| wanted == name) {
            continue;
        }
        eprintln!("== {name}");
        let started = Instant::now();
        match gate(project) {
            Ok(()) => eprintln!("== {name} passed in {} s", started.elapsed().as_secs()),
            Err(why) => {
                eprintln!("== {name} FAILED: {why:#}");
                failed.push(name);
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

/// The tests in `tests/base` that need a display, then the game's own in `tests/window`.
fn window(project: &Project) -> Result<()> {
    let mut tests = tests_in_a_window("--test base")?;
    tests.arg("--ignored");
    if let Some(budget) = project.game.draw_call_budget {
        tests.env("DRAW_CALL_BUDGET", budget.to_string());
    }
    if let Some(budget) = project.game.allocation_budget {
        tests.env("ALLOCATION_BUDGET", budget.to_string());
    }
    tools::run(&mut tests)?;
    if Path::new("tests/window").is_dir() {
        tools::run(&mut tests_in_a_window("--test window")?)?;
    }
    Ok(())
}

/// `cargo test` under Xvfb, one test at a time. More arguments go to the tests.
pub fn tests_in_a_window(cargo_flags: &str) -> Result<Command> {
    let tests = cargo(&format!(
        "test {cargo_flags} -- --test-threads 1 --nocapture"
    ));
    tools::on_virtual_display(&tests)
}
