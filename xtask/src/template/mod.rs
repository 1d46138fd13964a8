//! Checks that maintain the template itself, by using it as a new owner would.
//! `cargo xtask new` removes them.

mod assets_bench;
mod bans;
mod bench;
mod build_bench;
pub mod deep;
mod docs;
mod edit_loop;
pub mod gallery;
pub mod games;
mod install;
mod lights_bench;
mod lines;
pub mod live;
mod media;
mod motion_bench;
pub mod online;
pub mod patches;
pub mod physics;
pub mod polyglot;
mod progress_bench;
mod release;
pub mod side_lanes;
pub mod sound;
mod sound_bench;
pub mod starters;
mod trial;
pub mod update;
mod web_bench;
pub mod windows;

pub use bench::run as bench;
pub use install::check as install;
pub use media::run as media;
pub use release::check as release;

use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use trial::Trial;

const AWKWARD_TITLE: &str = r#"Tom's "Жук" & <Co> \n"#;
/// Each is a run of pages that starts from the blank game.
const FROM_BLANK: [&[&str]; 2] = [
    &[
        "docs/input.md",
        "docs/commands.md",
        "docs/players.md",
        "docs/dialogue.md",
    ],
    &["docs/tutorial.md"],
];

/// The sample under another name: the recipes work on it, and so do the bans, the edit
/// loop and a crash's replay.
pub fn renamed(project: &Project) -> Result<()> {
    refusals_change_nothing(&Trial::copy(project, "trial-refusals")?)?;
    let arguments = ["--id", "org.trial.renamed", "--title", AWKWARD_TITLE];
    let trial = Trial::game(project, "trial-renamed", &arguments)?;
    leaves_no_trace(project, &trial)?;
    let version = tools::output(&mut trial.cargo("run --quiet -- --version"))?;
    ensure!(
        version.starts_with(AWKWARD_TITLE),
        "the title came out as {version}"
    );

    bans::each_one_fires(&trial)?;
    a_panic_leaves_its_replay(&trial)?;
    edit_loop::resumes(&trial)?;
    edit_loop::survives_bugs(&trial)?;
    edit_loop::only_assets_run_the_build_script(&trial)?;

    let mut pages = tools::files_in("docs");
    pages.retain(|page| page.extension() == Some("md".as_ref()));
    pages.retain(|page| {
        !FROM_BLANK
            .concat()
            .iter()
            .any(|other| page.ends_with(other))
    });
    pages.retain(|page| !page.ends_with(physics::PAGE));
    pages.retain(|page| !online::PAGES.iter().any(|own| page.ends_with(own)));
    pages.push("README.md".into());
    docs::follow(&trial, pages)?;
    trial.test_after_recording()
}

/// The blank game passes its checks, and so does each game that the docs make of it. The
/// `gallery` gate is the one that takes it to the browser.
pub fn blank(project: &Project) -> Result<()> {
    let trial = Trial::game(project, "trial-blank", &["--starter", "blank"])?;
    leaves_no_trace(project, &trial)?;
    lines::check(&trial)?;
    trial.test()?;
    trial.format_and_lint(project)?;
    tools::run(&mut trial.cargo("xtask check window"))?;

    // As the tutorial says: no player has a run of the blank game.
    tools::remove(trial.path("tests/fixtures/runs"))?;
    trial.commit()?;
    for pages in FROM_BLANK {
        docs::follow(&trial, pages.iter().map(PathBuf::from))?;
        trial.test_after_recording()?;
        trial.format_and_lint(project)?;
        trial.reset()?;
    }
    Ok(())
}

fn refusals_change_nothing(trial: &Trial) -> Result<()> {
    let refuses = |words: &str, why: &str| -> Result<()> {
        let before = trial.git("status --porcelain")?;
        let said = Trial::failure(trial.templates_xtask().args(words.split(' ')))?;
        ensure!(said.contains(why), "`xtask {words}` said {said}");
        ensure!(
            trial.git("status --porcelain")? == before,
            "`xtask {words}` changed files"
        );
        Ok(())
    };
    refuses("new 2048 --starter blank", "starting with a letter")?;
    refuses("new serde", "depends on")?;
    refuses("new rocks --id 1.2", "1.2")?;
    tools::write(trial.path("notes.txt"), "unfinished")?;
    refuses("new rocks", "commit or stash")?;
    tools::remove(trial.path("notes.txt"))
}

fn leaves_no_trace(project: &Project, trial: &Trial) -> Result<()> {
    let credit = format!("{} template", project.game.title);
    for line in trial
        .git(&format!("grep --untracked --ignore-case {}", project.name))?
        .lines()
    {
        let allowed =
            line.starts_with("LICENSE") || line.contains(&credit) || line.contains(":template = ");
        ensure!(allowed, "the old name is still in {line}");
    }
    ensure!(
        !trial.path("xtask/src/template").exists(),
        "the template's own checks are still there"
    );
    Ok(())
}

fn a_panic_leaves_its_replay(trial: &Trial) -> Result<()> {
    trial.edit(
        "src/logic/world.rs",
        "self.steps += 1;",
        "self.steps += 1;\nassert!(self.score < 30, \"planted\");",
    )?;
    let crash = Trial::failure(
        &mut trial.cargo("run --quiet -- --headless --bot --steps 9000 --data-dir crashed"),
    )?;
    ensure!(
        crash.contains("crash.replay"),
        "the crash did not say where its replay is: {crash}"
    );
    let again = Trial::failure(
        &mut trial.cargo("run --quiet -- --headless --replay crashed/crash.replay"),
    )?;
    ensure!(
        again.contains("planted") && again.contains("world.rs"),
        "the replay did not panic alike: {again}"
    );
    trial.reset()
}
