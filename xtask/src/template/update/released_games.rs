//! Games made from the last release, and played, take today's base with that release's `update`.
//! What their players have also opens in today's starters.

use super::edits;
use super::player::{Habits, Player};
use crate::base::marks;
use crate::files;
use crate::project::Project;
use crate::template::trial::{LAST_RELEASE, Trial};
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::process::Command;

struct Game {
    name: &'static str,
    /// `None` for the sample.
    starter: Option<&'static str>,
    habits: Habits,
}

#[rustfmt::skip]
const GAMES: [Game; 5] = [
    Game { name: "released-sample", starter: None, habits: Habits { steps: 1500, leaves_a_run: true } },
    Game { name: "released-platformer", starter: Some("platformer"), habits: Habits { steps: 3600, leaves_a_run: false } },
    Game { name: "released-shooter", starter: Some("shooter"), habits: Habits { steps: 18000, leaves_a_run: false } },
    Game { name: "released-blank", starter: Some("blank"), habits: Habits { steps: 600, leaves_a_run: false } },
    Game { name: "released-puzzle", starter: Some("puzzle"), habits: Habits { steps: 6000, leaves_a_run: true } },
];

pub fn check(project: &Project) -> Result<()> {
    let release = Release::build(project)?;
    for game in &GAMES {
        eprintln!("-- {}", game.name);
        survives_the_update(&release, game).context(game.name)?;
    }
    Ok(())
}

fn survives_the_update(release: &Release, game: &Game) -> Result<()> {
    let trial = release.new_game(game)?;
    let player = Player::play(&trial, &game.habits)?;
    if game.starter == Some("blank") {
        edits::are_merged_or_reported(&trial, release.update(&trial))?;
    } else {
        tools::run(&mut release.update(&trial)).context("the update did not merge cleanly")?;
        trial.share_builds()?;
    }

    derive_deserialize(&trial)?;
    if game.starter.is_none() {
        // An upgrade step in `docs/changelog.md`.
        let stored = "#[serde(with = \"unhashed\")]";
        trial.edit("src/logic/world.rs", "#[serde(skip)]", stored)?;
        for file in ["src/logic/hero.rs", "src/logic/world.rs"] {
            let code = tools::read(trial.path(file))?;
            tools::write(trial.path(file), code.replace("Snapshot", "StepInput"))?;
        }
        copy_from_the_sample(release.project, &trial)?;
    }

    passes_its_tests(&trial)?;
    player.finds_all_as_it_was(&trial)?;

    let Some(starter) = game.starter else {
        return Ok(());
    };
    let id = format!("com.example.released_{starter}");
    let arguments = ["--starter", starter, "--id", &id];
    let todays = Trial::game(release.project, &format!("todays-{starter}"), &arguments)?;
    player
        .finds_all_as_it_was(&todays)
        .context("in today's starter")
}

struct Release<'a> {
    project: &'a Project,
}

impl<'a> Release<'a> {
    const XTASK: &'static str = "released-xtask";

    fn build(project: &'a Project) -> Result<Self> {
        let trial = Trial::of_commit(project, LAST_RELEASE, Self::XTASK)?;
        // Under its own name, it would take the place of today's.
        let name = format!("name = {:?}", Self::XTASK);
        trial.edit("xtask/Cargo.toml", "name = \"xtask\"", &name)?;
        tools::run(trial.cargo("build --quiet --package").arg(Self::XTASK))?;
        Ok(Self { project })
    }

    fn xtask(&self, game: &Trial) -> Command {
        let mut xtask = Command::new(self.project.target.join("debug").join(Self::XTASK));
        xtask.current_dir(game.path(""));
        xtask
    }

    fn new_game(&self, game: &Game) -> Result<Trial> {
        let trial = Trial::of_commit(self.project, LAST_RELEASE, game.name)?;
        let mut new = self.xtask(&trial);
        new.args(["new", game.name]);
        if let Some(starter) = game.starter {
            new.args(["--starter", starter]);
        }
        tools::output(&mut new)?;
        trial.commit()?;
        Ok(trial)
    }

    fn update(&self, game: &Trial) -> Command {
        let mut xtask = self.xtask(game);
        xtask.arg("update").arg(&self.project.root);
        xtask
    }
}

/// An upgrade step in `docs/changelog.md`.
fn derive_deserialize(game: &Trial) -> Result<()> {
    for file in tools::files_in(game.path("src/logic")) {
        let mut code = String::new();
        for line in tools::read(&file)?.split_inclusive('\n') {
            if line.contains("#[derive(") && !line.contains("Deserialize") {
                code += &line.replace("Serialize", "Serialize, Deserialize");
            } else {
                code += line;
            }
        }
        tools::write(&file, code)?;
    }
    Ok(())
}

/// An upgrade step in `docs/changelog.md`.
fn copy_from_the_sample(project: &Project, game: &Trial) -> Result<()> {
    let mut paths = Vec::from(["src/scenes/title.rs", "src/scenes/play.rs"].map(String::from));
    for folder in ["src/scenes/view", "tests/sample"] {
        let inside = files::list(&project.root.join(folder), |_| true)?.files;
        paths.extend(inside.iter().map(|path| format!("{folder}/{path}")));
    }
    for gone in ["tests/sample/hand.rs", "tests/sample/sweep.rs"] {
        tools::remove(game.path(gone))?;
    }
    for (path, contents) in files::read(&project.root, paths)? {
        tools::write(game.path(&path), marks::prune(&path, &contents)?)?;
    }
    Ok(())
}

fn passes_its_tests(game: &Trial) -> Result<()> {
    let mut tests = game.cargo("test --locked --tests --no-fail-fast");
    tests.env_remove("CI");
    let mut outcome = tests.output()?;
    // A test fails once when it writes a fixture that the game did not have.
    if !outcome.status.success() {
        outcome = tests.output()?;
    }
    let report = String::from_utf8_lossy(&outcome.stdout);
    let complaints = String::from_utf8_lossy(&outcome.stderr);
    ensure!(
        outcome.status.success(),
        "tests failed:\n{report}{complaints}"
    );
    ensure!(
        complaints.contains("tests/base/main.rs"),
        "tests/base did not run"
    );
    Ok(())
}
