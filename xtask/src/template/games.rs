//! Games unlike the sample pass the checks that they inherit, and a faulty one is told what to do.
//! Each is `template/games/bare` with the files of its own folder laid over it.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result, ensure};

/// Each game, and the gates that it must pass besides clippy and its tests. The `starters-play`
/// gate takes a game with no action, and one with a level select, to a window and a browser.
const GAMES: &[(&str, &str)] = &[
    ("bare", "format window"),
    ("no_action", "format"),
    ("one_action", "format"),
    ("one_stick", "format"),
    ("no_randomness", "format"),
    ("level_select", "format"),
];

/// What of the blank game would get in their way.
const REPLACED: &[&str] = &["src/logic", "src/scenes", "tests/game.rs"];

/// What the inherited tests must say of the faults in `template/games/faulty`.
const TEST_COMPLAINTS: &[&str] = &[
    "play leaves its music playing: add scope.cleanup(",
    "runs off the screen in play: shorten it in assets/lang/en.toml",
    "the theme's quiet on its ink has a contrast of",
    "gone: .visits = 32",
    "Add a migration from version 1 to the save's MIGRATIONS",
    "tests/fixtures/preferences/v1.jsonl is missing",
    "raised [\"the planted fault: ",
    "The rules depend on more than their Start and their input",
];

const WINDOW_COMPLAINTS: &[&str] = &[
    "or raise draw-call-budget in Cargo.toml",
    "or raise allocation-budget in Cargo.toml",
    "title is one flat colour",
];

/// A newcomer's slips: the file, what it had, what it gets, and what `cargo run` must then say.
const SLIPS: [(&str, &str, &str, &str); 4] = [
    (
        "src/wiring.rs",
        "new_world = World::new;",
        "",
        "wire! needs a line like `new_world = World::new;`",
    ),
    (
        "src/wiring.rs",
        "Save = Save;",
        "Save = Save; isover = |_| false;",
        "wire! has no line called `isover`",
    ),
    (
        "src/scenes/mod.rs",
        "\"play\",\n        over: None",
        "\"play\", over: Some(\"titel\")",
        "the route \"play\" opens over \"titel\", but there is no scene \"titel\"",
    ),
    (
        "src/scenes/mod.rs",
        "\"play\",\n        over: None",
        "\"play\", over: Some(\"pause\")",
        "opens over itself",
    ),
];

/// The game that the others are laid over, committed.
pub fn bare(project: &Project, name: &str) -> Result<Trial> {
    let trial = Trial::game(project, name, &["--starter", "blank"])?;
    for path in REPLACED {
        tools::remove(trial.path(path))?;
    }
    trial.overlay("template/games/bare")?;
    trial.commit()?;
    Ok(trial)
}

pub fn check(project: &Project) -> Result<()> {
    let trial = bare(project, "trial-games")?;
    for (name, gates) in GAMES {
        eprintln!("-- {name}");
        passes(&trial, name, gates).with_context(|| format!("the game {name}"))?;
        trial.reset()?;
    }
    eprintln!("-- faulty");
    faults_are_named(&trial)?;
    trial.reset()?;
    unstored_state_is_named(&trial)?;
    slips_are_named(&trial)?;

    // No other gate compiles this benchmark.
    super::progress_bench::make_the_swarm(&trial)?;
    tools::run(&mut trial.clippy("--example progress"))
}

fn passes(trial: &Trial, name: &str, gates: &str) -> Result<()> {
    trial.overlay(&format!("template/games/{name}"))?;
    tools::run(&mut trial.cargo(&format!("xtask check {gates}")))?;
    // The quick start is the same in every game, and the `blank` gate runs it.
    tools::run(&mut trial.cargo("test --quiet --tests"))?;
    tools::run(&mut trial.clippy("--lib"))
}

fn faults_are_named(trial: &Trial) -> Result<()> {
    trial.overlay("template/games/faulty")?;
    let music = tools::read_bytes("template/fixture/assets/music/tunnel.wav")?;
    tools::write(trial.path("assets/music/tunnel.wav"), music)?;
    tools::remove(trial.path("tests/fixtures/preferences"))?;
    let said = Trial::failure(trial.cargo("test --quiet --test base").env("CI", "true"))?;
    expect(&said, TEST_COMPLAINTS)?;
    ensure!(
        !trial.path("tests/fixtures/preferences").exists(),
        "a fixture was written in CI"
    );

    let table = "[package.metadata.game]\n";
    let budgets = format!("{table}allocation-budget = 0\ndraw-call-budget = 1\n");
    trial.edit("Cargo.toml", table, &budgets)?;
    let said = Trial::failure(&mut trial.cargo("xtask check window"))?;
    expect(&said, WINDOW_COMPLAINTS)
}

/// Each fault is a field of the world, with its first value and what a step does with it.
fn unstored_state_is_named(trial: &Trial) -> Result<()> {
    const WORLD: &str = "src/logic/world.rs";
    let faults = [
        (
            "#[serde(skip)] extra: f32",
            "self.extra += 0.01; self.dot.y += self.extra;",
            [
                "an unbroken one in `world.dot[1]`",
                "`extra` is skipped by serde",
            ],
        ),
        (
            "extra: std::collections::HashSet<u32>",
            "self.extra.insert(self.rng.below(50));",
            [
                "an unbroken one in `world.extra[",
                "as a HashMap or a HashSet does",
            ],
        ),
    ];
    for (field, step, complaints) in faults {
        trial.edit(WORLD, "rng: Rng,", &format!("rng: Rng,\n{field},"))?;
        trial.edit(WORLD, "dot: vec2(", "extra: Default::default(), dot: vec2(")?;
        let opening = "input: StepInput) {";
        trial.edit(WORLD, opening, &format!("{opening} {step}"))?;
        let said = Trial::failure(&mut trial.cargo("test --quiet --test base restoring"))?;
        expect(&said, &complaints)?;
        trial.reset()?;
    }
    Ok(())
}

fn slips_are_named(trial: &Trial) -> Result<()> {
    for (file, right, wrong, complaint) in SLIPS {
        trial.edit(file, right, wrong)?;
        let said = Trial::failure(&mut trial.cargo("run --quiet -- --headless --steps 1"))?;
        expect(&said, &[complaint])?;
        trial.reset()?;
    }
    Ok(())
}

/// Prints the line that has each of `complaints`.
pub fn expect(said: &str, complaints: &[&str]) -> Result<()> {
    for complaint in complaints {
        let line = said.lines().find(|line| line.contains(complaint));
        let line = line.with_context(|| format!("nothing said {complaint:?} in:\n{said}"))?;
        eprintln!("as it should: {line}");
    }
    Ok(())
}
