//! A run's input, with hashes of the worlds that it led to. `docs/replays.md` describes the file.

mod buttons;
mod changes;
mod file;
mod packing;
mod pages;

pub(crate) use pages::Mark;

use crate::kernel::plain::Leniency;
use crate::rules::{Held, StepInput, Track, rules, scheme};
use crate::typed::{Has, Program, Types, into_typed};
use buttons::{Buttons, todays_actions};
use changes::{Changes, Reader};
use serde_json::Value;
use std::any::Any;

/// How often a recording notes the hash of the world.
pub const STEPS_PER_HASH: u32 = 30;
/// A day at 60 Hz. Without a limit, a few bytes could ask for years of simulation.
const MOST_STEPS: u32 = 24 * 60 * 60 * 60;
/// What its file may need besides the input: the start, the names, and one more step.
const SPARE_BYTES: usize = 256 << 10;

/// One run, as `--record` writes it. `cx.run.recording()` gives the run so far.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The rules' `Start`, untyped so that a recording outlives changes to it.
    pub(super) start: Value,
    steps: u32,
    buttons: Buttons,
    changes: Changes,
    /// Each with the number of steps that came before it.
    commands: Vec<(u32, Value)>,
    command_bytes: usize,
    /// The world after every `STEPS_PER_HASH` steps.
    pub(super) hashes: Vec<u32>,
    /// The world at the end. A run cut short by a panic has none.
    pub(super) end: Option<u32>,
    /// True of files of versions 1 and 2.
    pub(super) has_json_hashes: bool,
    pub(super) patches: Vec<u32>,
    /// The run went on without it.
    pub(super) is_cut: bool,
}

impl Recording {
    /// The most bytes in its file.
    pub const MAX_BYTES: usize = 16 << 20;
    /// In a game of buttons alone, the code for the rest is left out of the build.
    fn has_more_than_buttons() -> bool {
        Track::any() || scheme().commands.is_some()
    }

    /// How many steps it holds.
    pub fn steps(&self) -> u64 {
        self.steps.into()
    }

    /// How the run began. It is the default if that does not fit the rules, but `parse` refuses
    /// such a recording.
    pub fn start<G: Types>(&self) -> G::Start
    where
        Program: Has<G>,
    {
        into_typed(self.any_start())
    }

    pub(crate) fn any_start(&self) -> Box<dyn Any> {
        start_or_default(&self.start)
    }

    /// The steps at which the run was continued by another build of the game, or at which
    /// `cargo xtask dev` changed its data. If there are any, it may have been played under rules that no one build has.
    pub fn patches(&self) -> &[u32] {
        &self.patches
    }

    /// False if it stops short of its run, which outgrew a limit or the storage.
    pub fn is_whole(&self) -> bool {
        !self.is_cut
    }

    /// What was held during each step, for `StepInput::then`.
    pub fn held(&self) -> impl Iterator<Item = Held> + use<> {
        let meanings = self.buttons.meanings();
        let mut reader = Track::any().then(|| Reader::new(self.changes.clone()));
        (1..)
            .zip(self.buttons.steps())
            .map(move |(step, (down, again))| {
                let mut held = match &mut reader {
                    Some(reader) if Track::any() => reader.during(step),
                    _ => Held::default(),
                };
                for player in &mut held.players[1..scheme().players] {
                    player.down = todays_actions(player.down.0, &meanings);
                    player.again = todays_actions(player.again.0, &meanings);
                }
                held.players[0].down = down;
                held.players[0].again = again;
                held
            })
    }

    #[cfg(feature = "online")]
    pub(crate) fn hashes(&self) -> &[u32] {
        &self.hashes
    }

    #[cfg(feature = "online")]
    pub(crate) fn has_an_end(&self) -> bool {
        self.end.is_some()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.steps == 0 && self.commands.is_empty()
    }

    /// One with no steps yet, and today's names for the input.
    pub(super) fn blank(start: Value) -> Self {
        let mut recording = Self {
            start,
            buttons: Buttons::todays(),
            ..Self::default()
        };
        if Track::any() {
            recording.changes = Changes::todays();
        }
        recording
    }

    /// Makes room for about an hour more, so that recording does not allocate.
    pub(super) fn make_room(&mut self) {
        self.buttons.make_room();
        self.hashes.reserve(1 << 13);
        if Track::any() {
            self.changes.make_room();
        }
    }

    pub(super) fn note_patch(&mut self, step: u32) {
        if self.patches.last() != Some(&step) {
            self.patches.push(step);
        }
    }

    pub(super) fn commands(&self) -> &[(u32, Value)] {
        &self.commands
    }

    pub(super) fn push(&mut self, input: &StepInput) {
        if !self.has_room_for(0) {
            return;
        }
        self.steps += 1;
        self.buttons.push(input.now.players[0]);
        if Track::any() {
            self.changes.push(input, self.steps);
        }
    }

    pub(super) fn push_command(&mut self, command: Value) {
        let bytes = Self::bytes_of(&command);
        if self.has_room_for(bytes) {
            self.command_bytes += bytes;
            self.commands.push((self.steps, command));
        }
    }

    pub(super) fn push_hash(&mut self, hash: u32) {
        if !self.is_cut {
            self.hashes.push(hash);
        }
    }

    /// Whether it can be added to as it is. A patch may have changed the game's actions or sticks.
    pub(super) fn has_todays_names(&self) -> bool {
        let today = Self::blank(Value::Null);
        self.buttons.names == today.buttons.names && self.changes.names == today.changes.names
    }

    pub(super) fn with_todays_names(self) -> Self {
        let mut copy = Self::blank(Value::Null);
        let mut input = StepInput::default();
        for held in self.held() {
            input = input.then(held);
            copy.push(&input);
        }
        Self {
            buttons: copy.buttons,
            changes: copy.changes,
            ..self
        }
    }

    fn bytes_of(command: &Value) -> usize {
        command.to_string().len() + "[1234567,],".len()
    }

    /// Once it has none, it stays as it is, so that its file can always be read.
    fn has_room_for(&mut self, more_bytes: usize) -> bool {
        let numbers = self.buttons.stretches.len() + self.hashes.len();
        let bytes = numbers * "4294967295,".len() + self.changes.packed.len() + self.command_bytes;
        if self.steps >= MOST_STEPS || bytes + more_bytes > Self::MAX_BYTES - SPARE_BYTES {
            self.is_cut = true;
        }
        !self.is_cut
    }
}

/// Equal if their files are.
impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.to_text() == other.to_text()
    }
}

/// A field that a patch has added takes its value in the default `Start`.
pub(super) fn read_start(start: &Value) -> Result<Box<dyn Any>, String> {
    let fresh = rules().write_start(&*rules().default_start());
    let fitted = rules().read_start(start, Some(&fresh), Leniency::UnknownNames)?;
    Ok(fitted.data)
}

pub(super) fn start_or_default(start: &Value) -> Box<dyn Any> {
    read_start(start).unwrap_or_else(|_| rules().default_start())
}
