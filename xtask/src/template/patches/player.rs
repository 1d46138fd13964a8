//! Two players who left a game at the same moment. One comes back only to look, so that each
//! patch meets what the first release stored. The other plays a little under every patch.

use crate::template::trial::Trial;
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::Path;
use tempfile::TempDir;

const STEPS_A_VISIT: u64 = 5;

pub struct Player {
    /// The `step`, the `world` and the `save` that today's game should find in `left`.
    pub expected: Value,
    left: TempDir,
    played_on: TempDir,
    steps_played: u64,
}

impl Player {
    pub fn leave_a_run(game: &Trial, visits: &[&str]) -> Result<Self> {
        let left = tempfile::tempdir()?;
        for flags in visits {
            launch(game, left.path(), &format!("--bot {flags}"))?;
        }
        let expected = look(game, left.path())?;
        let steps_played = expected["step"].as_u64().context("no step")?;
        ensure!(steps_played > 0, "no run was left unfinished");
        Ok(Self {
            expected,
            played_on: copy_of(left.path())?,
            left,
            steps_played,
        })
    }

    pub fn comes_back(&mut self, game: &Trial) -> Result<()> {
        let found = look(game, self.left.path())?;
        for part in ["step", "world", "save"] {
            let (expected, found) = (&self.expected[part], &found[part]);
            ensure!(
                found == expected,
                "the {part} should be\n{expected}\nand is\n{found}"
            );
        }

        let flags = format!("--scene play --steps {STEPS_A_VISIT}");
        let step = &launch(game, self.played_on.path(), &flags)?["step"];
        self.steps_played += STEPS_A_VISIT;
        ensure!(*step == self.steps_played, "playing on led to step {step}");
        Ok(())
    }

    /// It covers the whole run, and knows of each patch.
    pub fn has_a_recording_of(&self, game: &Trial, patches: usize) -> Result<()> {
        let flags = "--scene play --steps 0 --record run.replay";
        launch(game, self.played_on.path(), flags)?;
        let replay: Value = tools::read(game.path("run.replay"))?.parse()?;
        let steps_back = (1..=patches as u64)
            .rev()
            .map(|visits| visits * STEPS_A_VISIT);
        let expected: Vec<_> = steps_back.map(|back| self.steps_played - back).collect();
        let (noted, is_cut) = (&replay["patches"], &replay["cut"]);
        ensure!(is_cut.is_null(), "the recording stops short");
        ensure!(
            *noted == json!(expected),
            "the recording has patches at {noted}"
        );
        Ok(())
    }
}

fn look(game: &Trial, data: &Path) -> Result<Value> {
    let copy = copy_of(data)?;
    let status = launch(game, copy.path(), "--scene play --steps 0")?;
    let mut save = launch(game, copy.path(), "--export-save")?;
    let fields = save.as_object_mut().context("the save has no fields")?;
    fields.remove("unfinished run");
    fields.remove("timestamp");
    Ok(json!({ "step": status["step"], "world": status["world"], "save": save }))
}

fn launch(game: &Trial, data: &Path, flags: &str) -> Result<Value> {
    let mut command = game.cargo("run --quiet -- --headless --data-dir");
    command.arg(data).args(flags.split(' '));
    Ok(tools::output(&mut command)?.parse()?)
}

fn copy_of(data: &Path) -> Result<TempDir> {
    let copy = tempfile::tempdir()?;
    for file in tools::files_in(data) {
        let contents = tools::read_bytes(&file)?;
        tools::write(copy.path().join(file.strip_prefix(data)?), contents)?;
    }
    Ok(copy)
}
