//! Games made from the first release, by its own `xtask new` and its own docs, are updated.

use super::player::Player;
use crate::files::{self, Files};
use crate::project::Project;
use crate::template::{docs, trial::Trial};
use crate::update::first_release::{COMMIT, TREE};
use crate::{git, tools};
use anyhow::{Context, Result, ensure};
use std::process::Command;

/// The owner's own, which leans on a helper among the inherited tests.
const HINTS_TEST: &str = "
#[test]
fn the_hints_row_works() {
    let mut game = Harness::at(\"settings\");
    Hand::Keys.work(game.advance(1.0), Text::SettingsHints, false);
    assert!(game.cx.preferences.load().hints);
}
";

pub fn check(project: &Project) -> Result<()> {
    let release = Release::build(project)?;

    blank_with_a_setting(&release)?;
    sample(&release)?;
    breakout(&release)
}

fn blank_with_a_setting(release: &Release) -> Result<()> {
    let with_setting = release.new_game("old-setting", &["--blank"])?;
    add_a_setting(&with_setting)?;
    edit_the_entry_point(&with_setting)?;
    let own_tests = ["reaching_the_goal", "the_hints_row_works"];
    let player = update_and_check(&with_setting, &own_tests)?;
    ensure!(
        player.preferences["hints"] == true,
        "the setting was never on"
    );
    let entry_point = tools::read(with_setting.path("src/lib.rs"))?;
    ensure!(
        entry_point.contains("seed: Some(7)") && entry_point.contains("pub mod extra;"),
        "src/lib.rs lost the owner's edits:\n{entry_point}"
    );
    Ok(())
}

fn sample(release: &Release) -> Result<()> {
    let sample = release.new_game("old-sample", &[])?;
    update_and_check(&sample, &["sample_scenes::", "sample::"])?;
    tools::run(&mut sample.cargo("clippy --quiet --all-targets -- --deny warnings"))?;
    Ok(())
}

fn breakout(release: &Release) -> Result<()> {
    let breakout = release.new_game("old-breakout", &["--blank"])?;
    docs::follow(&breakout, [breakout.path("docs/tutorial.md")])?;
    update_and_check(&breakout, &["a_serve_breaks_a_brick"])?;
    ensure!(
        !breakout.path("tests/core").exists(),
        "the old suite is still there"
    );
    Ok(())
}

struct Release<'a> {
    project: &'a Project,
    files: Files,
    /// Holds that release's xtask, built.
    tools: Trial,
}

impl<'a> Release<'a> {
    fn build(project: &'a Project) -> Result<Self> {
        let files = git::read_tree(&project.root, TREE)
            .with_context(|| format!("this gate needs commit {COMMIT}: git fetch --unshallow"))?;
        let trial = unpack(project, &files, "old-xtask")?;
        // Cargo tells packages apart by name and version, not by folder.
        trial.edit(
            "xtask/Cargo.toml",
            "\nversion = \"0.1.0",
            "\nversion = \"0.1.0-old",
        )?;
        tools::run(&mut trial.cargo("build --quiet --package xtask"))?;
        std::fs::copy(project.target.join("debug/xtask"), trial.path("old-xtask"))?;
        Ok(Self {
            project,
            files,
            tools: trial,
        })
    }

    fn new_game(&self, name: &str, flags: &[&str]) -> Result<Trial> {
        eprintln!("-- {name}");
        let game = unpack(self.project, &self.files, name)?;
        let mut xtask = Command::new(self.tools.path("old-xtask"));
        xtask.args(["new", name]).args(flags);
        tools::output(xtask.current_dir(game.path("")))?;
        // Only now, so that the first release is not in the game's history.
        game.git("init --quiet")?;
        Ok(game)
    }
}

fn unpack(project: &Project, files: &Files, label: &str) -> Result<Trial> {
    let trial = Trial::empty(project, label)?;
    for (path, contents) in files {
        tools::write(trial.path(path), contents)?;
    }
    Ok(trial)
}

/// Follows the recipes' opening, which marks the translations as drafts, and the one for a setting.
fn add_a_setting(game: &Trial) -> Result<()> {
    let recipes = tools::read(game.path("docs/recipes.md"))?;
    let mut sections = recipes.split("\n## ");
    let opening = sections.next().unwrap_or_default();
    let recipe = sections.find(|section| section.starts_with("Add a setting"));
    let page = tempfile::NamedTempFile::new()?;
    tools::write(&page, [opening, recipe.context("no such recipe")?].concat())?;
    docs::follow(game, [page.path().to_owned()])?;

    let tests = game.path("tests/core/settings.rs");
    tools::write(&tests, tools::read(&tests)? + HINTS_TEST)
}

fn edit_the_entry_point(game: &Trial) -> Result<()> {
    tools::write(game.path("src/extra.rs"), "//! The owner's.\n")?;
    game.edit(
        "src/lib.rs",
        "pub mod logic;",
        "pub mod extra;\npub mod logic;",
    )?;
    game.edit(
        "src/lib.rs",
        "app::Options::default()",
        "app::Options { seed: Some(7), ..Default::default() }",
    )
}

/// Some test that passes must have each of `own_tests` in its name.
fn update_and_check(game: &Trial, own_tests: &[&str]) -> Result<Player> {
    game.commit()?;
    let player = Player::play(game)?;
    let own_files = read_own_files(game)?;

    let update = || tools::output(tools::cargo("xtask update --game").arg(game.path("")));
    update().context("the update did not merge cleanly")?;
    ensure!(
        read_own_files(game)? == own_files,
        "the game's own files changed"
    );
    game.commit()?;
    let again = update()?;
    ensure!(
        again.contains("nothing new"),
        "a second update said {again}"
    );

    tools::run(&mut game.cargo("fmt --all --check"))?;
    let tests = game
        .cargo("test --locked --tests --no-fail-fast")
        .output()?;
    let report = String::from_utf8_lossy(&tests.stdout);
    let complaints = String::from_utf8_lossy(&tests.stderr);
    ensure!(
        tests.status.success(),
        "tests failed:\n{report}{complaints}"
    );
    ensure!(
        complaints.contains("tests/base/main.rs"),
        "tests/base did not run"
    );
    for name in own_tests {
        let passed = |line: &str| line.contains(name) && line.ends_with("... ok");
        ensure!(report.lines().any(passed), "{name} did not run:\n{report}");
    }
    player.finds_all_as_it_was(game)?;
    Ok(player)
}

fn read_own_files(game: &Trial) -> Result<Files> {
    let own = [
        "src/logic",
        "src/scenes",
        "assets",
        "tests/fixtures",
        "README.md",
        "rustfmt.toml",
    ];
    let mut files = Files::new();
    for path in own.iter().flat_map(|path| tools::files_in(game.path(path))) {
        let name = path.strip_prefix(game.path(""))?.display().to_string();
        if !files::is_within(&name, "assets/base") {
            files.insert(name, tools::read_bytes(path)?);
        }
    }
    Ok(files)
}
