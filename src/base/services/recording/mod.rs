//! A whole run, with every kind of input that the game declares. `docs/replays.md`
//! describes the file.

mod changes;
mod packing;

use super::replay::{Replay, todays_actions};
use crate::contract::{Command, Held, OBEY, Start, StepInput, Track};
use crate::kernel::{Document, Migration, from_plain, migrate};
use changes::{Changes, Reader};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One run, as `--record` writes it. `cx.run.recording()` gives the run so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    pub(crate) replay: Replay,
    changes: Changes,
    /// Each with the number of steps that came before it.
    commands: Vec<(u32, Value)>,
}

/// What version 2 of the file adds.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Additions {
    tracks: Vec<String>,
    changes: String,
    commands: Vec<(u32, Value)>,
}

impl Document for Additions {
    const KEY: &str = Replay::KEY;
    const MIGRATIONS: &[Migration] = &[|_| Ok(())];
    const MAX_BYTES: usize = Replay::MAX_BYTES;
}

impl Recording {
    /// The most bytes in its file.
    pub const MAX_BYTES: usize = Replay::MAX_BYTES;
    /// In a game of buttons alone, the code for the rest is left out of the build.
    const HAS_ADDITIONS: bool = Track::ANY || OBEY.is_some();

    /// Reads a replay of this game, of any version. The error is for a person.
    pub fn parse(text: &str) -> Result<Self, String> {
        let unusable = |why: String| format!("not a usable replay, as {why}");
        let fields = migrate::<Additions>(text).map_err(|why| unusable(why.to_string()))?;
        let recording =
            Self::from_json(&fields).map_err(|why| unusable(format!("it is damaged: {why}")))?;
        recording.replay.check()?;
        if Self::HAS_ADDITIONS {
            recording.check_additions().map_err(unusable)?;
        } else if fields.get("tracks").is_some() {
            let why = "it has sticks, pointers, players or commands, and this game has none";
            return Err(unusable(why.into()));
        }
        Ok(recording)
    }

    /// The text of its file.
    pub fn to_text(&self) -> String {
        self.to_json().to_string()
    }

    /// How many steps it holds.
    pub fn steps(&self) -> u64 {
        self.replay.steps()
    }

    /// How the run began.
    pub fn start(&self) -> Start {
        self.replay.start()
    }

    /// What was held during each step, for `StepInput::then`.
    pub fn held(&self) -> impl Iterator<Item = Held> + use<> {
        let meanings = self.replay.meanings();
        let mut reader = Track::ANY.then(|| Reader::new(self.changes.clone()));
        (1..)
            .zip(self.replay.snapshots())
            .map(move |(step, first)| {
                let mut held = match &mut reader {
                    Some(reader) if Track::ANY => reader.during(step),
                    _ => Held::default(),
                };
                for hand in &mut held.hands[1..] {
                    hand.down = todays_actions(hand.down.0, &meanings);
                    hand.again = todays_actions(hand.again.0, &meanings);
                }
                held.hands[0].down = first.down;
                held.hands[0].again = first.pressed;
                held
            })
    }

    pub(crate) fn blank() -> Self {
        let mut recording = Self::from(Replay::blank());
        if Track::ANY {
            recording.changes = Changes::blank();
        }
        recording
    }

    /// Reads without checking that it fits today's game.
    pub(crate) fn from_json(fields: &Value) -> Result<Self, String> {
        let mut recording = Self::from(from_plain::<Replay>(fields)?);
        if Self::HAS_ADDITIONS {
            let additions: Additions = from_plain(fields)?;
            recording.changes = Changes::new(additions.tracks, additions.changes);
            recording.commands = additions.commands;
        }
        Ok(recording)
    }

    /// A run of the first player's buttons alone is written as version 1.
    pub(crate) fn to_json(&self) -> Value {
        let mut fields = serde_json::to_value(&self.replay).unwrap_or_default();
        fields["version"] = Replay::VERSION.into();
        if Self::HAS_ADDITIONS && !(self.changes.packed.is_empty() && self.commands.is_empty()) {
            fields["version"] = Additions::VERSION.into();
            fields["tracks"] = self.changes.names.clone().into();
            fields["changes"] = self.changes.packed.clone().into();
            fields["commands"] = serde_json::to_value(&self.commands).unwrap_or_default();
        }
        fields
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.replay.inputs.is_empty() && self.commands.is_empty()
    }

    pub(super) fn commands(&self) -> &[(u32, Value)] {
        &self.commands
    }

    pub(super) fn restart(&mut self, start: &Start) {
        self.replay.restart(start);
        self.changes.packed.clear();
        self.commands.clear();
    }

    /// Adds a step, `gap` steps after a track last changed. True if one has changed now.
    pub(super) fn push(&mut self, input: &StepInput, gap: u32) -> bool {
        self.replay.push(input.player(0).into());
        Track::ANY && self.changes.push(input, gap)
    }

    pub(super) fn push_command(&mut self, steps: u32, command: Value) {
        self.commands.push((steps, command));
    }

    fn check_additions(&self) -> Result<(), String> {
        let steps = self.steps();
        self.changes.check(steps)?;
        let mut earliest = 0;
        for (step, command) in &self.commands {
            if !(earliest..=steps).contains(&u64::from(*step)) {
                return Err(format!("its command at step {step} is out of order"));
            }
            if OBEY.is_none() {
                return Err("it has commands, and this game has none".into());
            }
            from_plain::<Command>(command)
                .map_err(|why| format!("its command at step {step} is not this game's: {why}"))?;
            earliest = u64::from(*step);
        }
        Ok(())
    }
}

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Self {
        Self {
            replay,
            ..Self::default()
        }
    }
}
