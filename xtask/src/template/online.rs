//! The gates for requests, online scores and crates that use wasm-bindgen. Their game is the sample,
//! taken online as the manual says, with `template/online/game` laid over it.

use super::docs;
use super::trial::Trial;
use crate::built;
use crate::project::Project;
use crate::scores::{build_server, cargo_for_server};
use crate::tools::{self, cargo};
use crate::web::gate::Browser;
use anyhow::{Result, ensure};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::Command;

pub const PAGES: [&str; 2] = ["docs/scores.md", "docs/requests.md"];
const NAME: &str = "trial-online";
const CRATES: &str = r#"getrandom = { version = "0.4", features = ["wasm_js"] }

[target.'cfg(target_arch = "wasm32")'.dependencies]
js-sys = "0.3"

[dev-dependencies]"#;
const ROUTES: &str = r#"
    Route {
        name: "errands",
        over: None,
        open: |scenes| scenes.push(errands::Errands::default()),
    },
    Route {
        name: "dice",
        over: None,
        open: |scenes| scenes.push(dice::Dice),
    },
];"#;

/// Each goes before that line of the rules.
#[rustfmt::skip]
const PLANTED: [(&str, &str); 3] = [
    ("super::faults::misbehave(start.seed);", "let mut world = Self {"),
    ("if super::faults::waits(self, input) { return; }", "let score_before"),
    ("super::faults::give_up(self, input, events);", "self.step_combat(events);"),
];

/// The server's own crate is outside the workspace, and so is what is laid over the game.
pub fn server(project: &Project) -> Result<()> {
    tools::run(&mut cargo_for_server(project, "fmt --check"))?;
    let mut overlay = tools::files_in("template/online/game");
    overlay.retain(|file| file.extension() == Some("rs".as_ref()));
    tools::run(
        Command::new("rustfmt")
            .args(["--check", "--edition=2024"])
            .args(overlay),
    )?;
    let lint = "clippy --locked --all-targets -- --deny warnings";
    tools::run(&mut cargo_for_server(project, lint))?;
    tools::run(&mut cargo_for_server(project, "test --quiet"))
}

pub fn check(project: &Project) -> Result<()> {
    let browser = Browser::install()?;
    let port = free_port()?;
    let trial = online_game(project, NAME, port)?;
    // Only so that a race can be tested: the sample draws no ghost.
    trial.edit(
        "src/logic/boards.rs",
        "    }),\n];",
        "    })\n    .raced(),\n];",
    )?;
    tools::run(&mut trial.cargo("test --quiet --test base --test online --test docs"))?;

    let patched = patched_build(project, &trial)?;
    tools::run(&mut trial.cargo("build --quiet"))?;
    tools::run(trial.templates_xtask().arg("web"))?;
    let server = build_server(project, "dev")?;
    for folder in ["template/online/server", "template/online/web"] {
        let mut tests = browser.tests(folder)?;
        tests
            .env("GAME_NATIVE", project.target.join("debug").join(NAME))
            .env("GAME_PATCHED", &patched)
            .env("GAME_SITE", trial.path("dist/web"))
            .env("GAME_FOLDER", trial.path(""))
            .env("GAME_XTASK", trial.copy_of_xtask()?)
            .env("CARGO_TARGET_DIR", &project.target)
            .env("SCORE_SERVER", &server)
            .env("SCORE_PORT", port.to_string());
        tools::run(&mut tests)?;
    }
    Ok(())
}

/// What needs no clock: the lints on each platform, the APK, and the builds that must fail.
pub fn packages(project: &Project) -> Result<()> {
    let trial = online_game(project, "trial-online-packages", 8787)?;
    let lint = "clippy --quiet --lib --test online -- --deny warnings";
    tools::run(&mut trial.cargo(lint))?;
    tools::run(trial.templates_xtask().args(["check", "targets", "apk"]))?;
    a_mistaken_import_fails_the_build(&trial)
}

pub fn bench(project: &Project) -> Result<()> {
    tools::run(&mut cargo_for_server(
        project,
        "bench --quiet --bench server",
    ))?;
    let game = built::compile(project, cargo("build --release --features online"))?;
    tools::run(
        Command::new("node")
            .arg("template/online/bench/posting.js")
            .env("GAME_NATIVE", game.program)
            .env("SCORE_SERVER", build_server(project, "release")?),
    )
}

fn online_game(project: &Project, name: &str, port: u16) -> Result<Trial> {
    let trial = Trial::game(project, name, &[])?;
    trial.edit("Cargo.toml", "default = [", "default = [\"online\", ")?;
    docs::follow(&trial, PAGES.map(PathBuf::from))?;
    trial.edit("src/wiring.rs", ":8787", &format!(":{port}"))?;

    trial.overlay("template/online/game")?;
    trial.edit("Cargo.toml", "\n[dev-dependencies]", CRATES)?;
    trial.edit("src/scenes/mod.rs", "\n];", ROUTES)?;
    let modules = "mod dice;\nmod errands;\nmod game_over;";
    trial.edit("src/scenes/mod.rs", "mod game_over;", modules)?;
    trial.edit("src/logic/mod.rs", "mod hero;", "mod faults;\nmod hero;")?;
    for (planted, line) in PLANTED {
        trial.edit("src/logic/world.rs", line, &format!("{planted} {line}"))?;
    }
    Ok(trial)
}

/// The game is compiled with its server's address.
fn free_port() -> Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?
        .local_addr()?
        .port())
}

/// A later version, with other rules.
fn patched_build(project: &Project, trial: &Trial) -> Result<PathBuf> {
    trial.commit()?;
    trial.edit("Cargo.toml", "\nversion = \"0.1.0", "\nversion = \"0.2.0")?;
    trial.edit("assets/tuning.toml", "run_speed = 1.8", "run_speed = 2.0")?;
    tools::run(&mut trial.cargo("build --quiet"))?;
    let copy = project.scratch(NAME)?.join("patched");
    std::fs::copy(project.target.join("debug").join(NAME), &copy)?;
    trial.reset()?;
    Ok(copy)
}

/// Without its feature for wasm-bindgen, `instant` asks for `now` in milliseconds. miniquad has
/// one in seconds.
fn a_mistaken_import_fails_the_build(trial: &Trial) -> Result<()> {
    trial.edit("Cargo.toml", "js-sys = ", "instant = \"0.1\"\njs-sys = ")?;
    trial.edit(
        "src/scenes/dice.rs",
        "js_sys::Date::now()",
        "instant::now()",
    )?;
    let said = Trial::failure(trial.templates_xtask().arg("web"))?;
    ensure!(
        said.contains("the crate instant imports a function `now`"),
        "the web build said {said}"
    );
    Ok(())
}
