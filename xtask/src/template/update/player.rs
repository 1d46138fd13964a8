//! What a player has from before an update: a save, preferences, a replay and an unfinished run.

use crate::template::trial::Trial;
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// The base's field of a save. Its layout is the base's to change.
const RUN_FIELD: &str = "unfinished run";

pub struct Habits {
    /// Enough for the bot to earn something that is saved.
    pub steps: u32,
    pub leaves_a_run: bool,
}

pub struct Player {
    data: Data,
    save: Value,
    preferences: Value,
    /// Apart from `data`, so that making and watching it cannot touch the save.
    replay: Data,
    /// The status line at the end of the replay.
    ending: Value,
    /// The status line on coming back to the unfinished run.
    left_at: Option<Value>,
}

impl Player {
    pub fn play(game: &Trial, habits: &Habits) -> Result<Self> {
        let replay = Data::new()?;
        replay.record(game)?;
        let ending = replay.watch(game)?;

        let data = Data::new()?;
        let empty_save = data.own_fields_of_save(game)?;
        data.status(game, &format!("--bot --seed 1 --steps {}", habits.steps))?;
        data.turn_the_volume_down(game)?;
        let mut left_at = None;
        if habits.leaves_a_run {
            left_at = Some(data.leave_a_run(game)?);
        }
        let save = data.own_fields_of_save(game)?;
        ensure!(save != empty_save, "nothing was saved: {save}");
        let preferences = data.preferences()?;
        Ok(Self {
            data,
            save,
            preferences,
            replay,
            ending,
            left_at,
        })
    }

    pub fn finds_all_as_it_was(&self, game: &Trial) -> Result<()> {
        let ending = self.replay.watch(game)?;
        for key in ["hash", "score", "step"] {
            require_kept(&format!("replay.{key}"), &self.ending[key], &ending[key])?;
            ensure!(!ending[key].is_null(), "there is no {key} in {ending}");
        }

        let data = self.data.copy()?;
        require_kept("save", &self.save, &data.own_fields_of_save(game)?)?;

        if let Some(left_at) = &self.left_at {
            let back_at = data.come_back(game)?;
            for key in ["step", "score", "world"] {
                require_kept(&format!("run.{key}"), &left_at[key], &back_at[key])?;
                ensure!(!back_at[key].is_null(), "there is no {key} in {back_at}");
            }
        }

        // One more change makes the game write down all that it read.
        data.turn_the_volume_down(game)?;
        let mut wanted = self.preferences.clone();
        wanted["volumes"]["master"] = 60.into();
        require_kept("preferences", &wanted, &data.preferences()?)
    }
}

/// Every field of `old`, at any depth, must be the same in `new`, which may have more.
fn require_kept(name: &str, old: &Value, new: &Value) -> Result<()> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                let name = format!("{name}.{key}");
                let new = new.get(key).with_context(|| format!("{name} is gone"))?;
                require_kept(&name, old, new)?;
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                require_kept(&format!("{name}[{index}]"), old, new)?;
            }
        }
        _ => ensure!(old == new, "{name} should be {old}, and is {new}"),
    }
    Ok(())
}

/// A folder for `--data-dir`.
struct Data(TempDir);

impl Data {
    fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn copy(&self) -> Result<Self> {
        let copy = Self::new()?;
        for file in tools::files_in(self.path()) {
            let place = copy.path().join(file.strip_prefix(self.path())?);
            tools::write(place, tools::read_bytes(&file)?)?;
        }
        Ok(copy)
    }

    fn launch(&self, game: &Trial, flags: &str) -> Command {
        let mut command = game.cargo("run --quiet -- --headless --data-dir");
        command.arg(self.path()).args(flags.split(' '));
        command
    }

    fn status(&self, game: &Trial, flags: &str) -> Result<Value> {
        Ok(tools::output(&mut self.launch(game, flags))?.parse()?)
    }

    fn record(&self, game: &Trial) -> Result<()> {
        let mut bot = self.launch(game, "--bot --seed 1 --steps 600 --record");
        tools::output(bot.arg(self.path().join("run.replay")))?;
        Ok(())
    }

    fn watch(&self, game: &Trial) -> Result<Value> {
        let mut replay = self.launch(game, "--replay");
        Ok(tools::output(replay.arg(self.path().join("run.replay")))?.parse()?)
    }

    /// Gives the status line that [`Self::come_back`] should see from now on.
    fn leave_a_run(&self, game: &Trial) -> Result<Value> {
        self.status(game, "--bot --seed 2 --steps 300")?;
        let status = self.come_back(game)?;
        ensure!(
            status["step"].as_u64() > Some(0),
            "no run was left unfinished: {status}"
        );
        Ok(status)
    }

    fn come_back(&self, game: &Trial) -> Result<Value> {
        self.status(game, "--scene play --steps 0")
    }

    fn own_fields_of_save(&self, game: &Trial) -> Result<Value> {
        let mut save: Value = tools::output(&mut self.launch(game, "--export-save"))?.parse()?;
        let fields = save.as_object_mut().context("the save has no fields")?;
        fields.remove(RUN_FIELD);
        // A migration raises it.
        fields.remove("version");
        Ok(save)
    }

    /// By one notch, on the first row of the settings.
    fn turn_the_volume_down(&self, game: &Trial) -> Result<()> {
        let mut script = tempfile::tempfile()?;
        for message in [
            json!({ "advance": 1.0 }),
            json!({ "press": "menu_left" }),
            json!({ "advance": 0.05 }),
            json!({ "release": "menu_left" }),
        ] {
            writeln!(script, "{message}")?;
        }
        script.rewind()?;
        tools::output(self.launch(game, "--drive --scene settings").stdin(script))?;
        Ok(())
    }

    fn preferences(&self) -> Result<Value> {
        let file: Value = tools::read(self.path().join("preferences.data"))?.parse()?;
        let document = file["local"]["preferences"].as_str();
        Ok(document.context("no preferences were stored")?.parse()?)
    }
}

#[test]
fn a_field_may_be_added_but_not_changed_or_lost() {
    let old = json!({ "foes": [{ "health": 3, "target": null }] });
    let is_kept = |foes: Value| require_kept("world", &old, &json!({ "foes": foes })).is_ok();
    assert!(is_kept(json!([{ "health": 3, "target": null, "age": 1 }])));
    assert!(!is_kept(json!([{ "health": 2, "target": null }])));
    assert!(!is_kept(json!([{ "health": 3 }])));
    assert!(!is_kept(json!([])));
}
