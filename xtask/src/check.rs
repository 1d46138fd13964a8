//! `cargo xtask check`: every gate, or the ones named. It runs them all and lists those
//! that failed, and those that cannot run on this system.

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
    ("tests", tests),
    ("web", web::gate::check),
    ("apk", apk::gate),
];

/// These rely on Xvfb, or on other programs that Windows and macOS lack.
#[rustfmt::skip]
const LINUX_GATES: &[Gate] = &[
    ("window", window),
    // template only: begin
    ("deep-window", crate::template::deep::window),
    ("deep-web", crate::template::deep::web),
    ("sound", crate::template::sound::check),
    ("kills", |_| tools::run(&mut cargo("test --package fixture --test kills -- --ignored"))),
    ("windows", crate::template::windows::check),
    ("rename", crate::template::renamed),
    ("blank", crate::template::blank),
    ("physics", crate::template::physics::check),
    ("scripts", crate::template::polyglot::scripts),
    ("shop", crate::template::polyglot::shop),
    ("live", crate::template::live::check),
    ("server", crate::template::online::server),
    ("online", crate::template::online::check),
    ("online-packages", crate::template::online::packages),
    ("starters", crate::template::starters::check),
    ("starters-play", crate::template::starters::play),
    ("games", crate::template::games::check),
    ("gallery", crate::template::gallery::check),
    ("update", crate::template::update::check),
    ("patches", crate::template::patches::check),
    ("install", crate::template::install),
    ("release", crate::template::release),
    // template only: end
];

pub fn run(project: &Project, arguments: Parser) -> Result<()> {
    let mut gates = chosen(arguments)?;
    let mut left_out = Vec::new();
    if !cfg!(target_os = "linux") {
        let needs_linux = |gate: &mut Gate| names(LINUX_GATES).contains(&gate.0);
        left_out.extend(gates.extract_if(.., needs_linux));
    }

    let mut failed = Vec::new();
    let mut lanes = crate::template::side_lanes::SideLanes::take_from(&mut gates); // template only
    for &(name, gate) in &gates {
        lanes.start_beside(name, project)?; // template only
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
    failed.extend(lanes.finish()?); // template only
    if !left_out.is_empty() {
        let left_out = names(&left_out).join(", ");
        eprintln!("== these gates need Linux, and did not run: {left_out}");
    }
    ensure!(!gates.is_empty(), "nothing was checked");
    ensure!(
        failed.is_empty(),
        "these gates failed: {}",
        failed.join(", ")
    );
    Ok(())
}

/// The gates that the arguments name, or all of them.
fn chosen(mut arguments: Parser) -> Result<Vec<Gate>> {
    let mut gates = [GATES, LINUX_GATES].concat();
    let mut wanted = Vec::new();
    for argument in arguments.raw_args()? {
        let name = argument.string()?;
        ensure!(
            names(&gates).contains(&name.as_str()),
            "there is no gate {name:?}; there are {}",
            names(&gates).join(", ")
        );
        wanted.push(name);
    }
    if !wanted.is_empty() {
        gates.retain(|(name, _)| wanted.iter().any(|wanted| wanted == name));
    }
    Ok(gates)
}

fn names(gates: &[Gate]) -> Vec<&'static str> {
    gates.iter().map(|&(name, _)| name).collect()
}

fn tests(project: &Project) -> Result<()> {
    // With xtask among them, the game's dependencies would get other features, and build again.
    tools::run(&mut cargo("test --workspace --exclude xtask"))?;
    if !cfg!(windows) {
        return tools::run(&mut cargo("test --package xtask"));
    }
    // Testing xtask links it again, and Windows cannot replace a program that is running.
    let apart = project.target.join("xtask/own-tests");
    tools::run(cargo("test --package xtask --target-dir").arg(apart))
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
