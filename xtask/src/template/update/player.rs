//! What a player has from before an update: a save, preferences and a replay.

use crate::template::trial::Trial;
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::{Seek, Write};
use std::process::Command;
use tempfile::TempDir;

/// In the first release's settings, this is the language, or the row that its recipe adds.
const EIGHTH_ROW: [&str; 8] = [
    "menu_down",
    "menu_down",
    "menu_down",
    "menu_down",
    "menu_down",
    "menu_down",
    "menu_down",
    "confirm",
];

pub struct Player {
    folder: TempDir,
    save: Value,
    pub preferences: Value,
    /// The status line at the end of the replay.
    ending: Value,
}

impl Player {
    pub fn play(game: &Trial) -> Result<Self> {
        let mut player = Self {
            folder: tempfile::tempdir()?,
            save: Value::Null,
            preferences: Value::Null,
            ending: Value::Null,
        };
        let mut bot = player.launch(game, "--bot --seed 1 --steps 1500 --record");
        tools::output(bot.arg(player.folder.path().join("run.replay")))?;
        player.ending = player.replay(game)?;
        player.save = player.export_save(game)?;
        player.use_settings(game, &[&["menu_left"], &EIGHTH_ROW[..]].concat())?;
        player.preferences = player.stored_preferences()?;
        Ok(player)
    }

    pub fn finds_all_as_it_was(&self, game: &Trial) -> Result<()> {
        let ending = self.replay(game)?;
        for key in ["hash", "score", "step"] {
            ensure!(
                !ending[key].is_null() && ending[key] == self.ending[key],
                "the replay ended on {}, and now ends on {ending}",
                self.ending
            );
        }
        let save = self.export_save(game)?;
        ensure!(save == self.save, "the save {} is now {save}", self.save);

        // One more change makes the game write down all that it read.
        self.use_settings(game, &["menu_left"])?;
        let mut wanted = self.preferences.clone();
        wanted["volumes"]["master"] = 60.into();
        let stored = self.stored_preferences()?;
        let fields = wanted
            .as_object()
            .context("the preferences have no fields")?;
        ensure!(
            fields.iter().all(|(name, value)| stored[name] == *value),
            "the preferences should be {wanted}, and are {stored}"
        );
        Ok(())
    }

    fn launch(&self, game: &Trial, flags: &str) -> Command {
        let mut command = game.cargo("run --quiet -- --headless --data-dir");
        command.arg(self.folder.path()).args(flags.split(' '));
        command
    }

    fn replay(&self, game: &Trial) -> Result<Value> {
        let mut command = self.launch(game, "--replay");
        Ok(tools::output(command.arg(self.folder.path().join("run.replay")))?.parse()?)
    }

    fn export_save(&self, game: &Trial) -> Result<Value> {
        let save: Value = tools::output(&mut self.launch(game, "--export-save"))?.parse()?;
        ensure!(
            save["timestamp"].as_u64() > Some(0),
            "nothing was saved: {save}"
        );
        Ok(save)
    }

    fn use_settings(&self, game: &Trial, actions: &[&str]) -> Result<()> {
        let mut script = tempfile::tempfile()?;
        for action in actions {
            for message in [
                json!({ "advance": 1.0 }),
                json!({ "press": action }),
                json!({ "advance": 0.05 }),
                json!({ "release": action }),
            ] {
                writeln!(script, "{message}")?;
            }
        }
        script.rewind()?;
        tools::output(self.launch(game, "--drive --scene settings").stdin(script))?;
        Ok(())
    }

    fn stored_preferences(&self) -> Result<Value> {
        let file: Value = tools::read(self.folder.path().join("preferences.data"))?.parse()?;
        let document = file["local"]["preferences"].as_str();
        Ok(document.context("no preferences were stored")?.parse()?)
    }
}
