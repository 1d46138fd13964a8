//! What every replay file has: how a run started, the first player's actions at every step,
//! and hashes of the state they led to.

use crate::contract::{Action, Start};
use crate::kernel::{Actions, Document, Migration, Plain, Snapshot, decode, from_plain};
use crate::keys::meta;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How often a replay notes the hash of the world.
pub const STEPS_PER_HASH: u32 = 30;
/// A day at 60 Hz. Without a limit, a few bytes could ask for years of simulation.
const MOST_STEPS: u64 = 24 * 60 * 60 * 60;

/// A run of buttons alone. A [`Recording`](super::recording::Recording) has every kind of
/// input. `docs/replays.md` describes the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The app id.
    pub game: String,
    /// The rules' `Start`, untyped so that a replay outlives changes to it.
    pub start: Value,
    /// What each bit in `inputs` means, so that actions can be added and reordered.
    pub actions: Vec<String>,
    /// Pairs of a number of steps and the actions down during them.
    /// A pair of no steps marks actions let go and pressed anew between two steps.
    pub inputs: Vec<u32>,
    /// The state after every `STEPS_PER_HASH` steps.
    pub hashes: Vec<u32>,
    /// The state at the end. A run cut short by a panic has none.
    pub end: Option<u32>,
}

impl Document for Replay {
    const KEY: &str = "replay";
    const MIGRATIONS: &[Migration] = &[];
    const MAX_BYTES: usize = 16 << 20;
}

impl Replay {
    /// Has room for about an hour of play, so that recording does not allocate.
    pub fn blank() -> Self {
        Self {
            game: meta::APP_ID.into(),
            actions: Action::GAME
                .iter()
                .map(|action| action.spec().name.into())
                .collect(),
            inputs: Vec::with_capacity(1 << 17),
            hashes: Vec::with_capacity(1 << 13),
            ..Self::default()
        }
    }

    /// Reads a replay of this game. The error is for a person.
    pub fn parse(text: &str) -> Result<Self, String> {
        let replay: Self = decode(text).map_err(|why| format!("not a usable replay, as {why}"))?;
        replay.check()?;
        Ok(replay)
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if self.game != meta::APP_ID {
            Err(format!("a replay of another game, {:?}", self.game))
        } else if !self.inputs.len().is_multiple_of(2) || self.actions.len() > 32 {
            Err("not a usable replay, as its inputs are damaged".into())
        } else if self.steps() > MOST_STEPS {
            Err(format!(
                "the replay is over the limit of {MOST_STEPS} steps"
            ))
        } else if let Err(why) = self.read_start() {
            Err(format!("not a usable replay, as {why}"))
        } else {
            Ok(())
        }
    }

    /// How many steps it holds.
    pub fn steps(&self) -> u64 {
        self.inputs
            .iter()
            .step_by(2)
            .map(|&steps| u64::from(steps))
            .sum()
    }

    /// The default one if it does not fit the rules. `parse` refuses such a replay.
    pub fn start(&self) -> Start {
        self.read_start().unwrap_or_default()
    }

    pub(crate) fn read_start(&self) -> Result<Start, String> {
        from_plain(&self.start).map_err(|why| format!("its start is not this game's Start: {why}"))
    }

    pub(super) fn restart(&mut self, start: &Start) {
        self.start = serde_json::to_value(Plain(start)).unwrap_or_default();
        self.inputs.clear();
        self.hashes.clear();
    }

    pub(super) fn push(&mut self, input: Snapshot) {
        let again = input.pressed & input.released;
        if again != Actions::NONE {
            self.inputs.extend([0, (input.down - again).0]);
        }
        match self.inputs.last_chunk_mut() {
            Some([steps, down]) if *down == input.down.0 => *steps += 1,
            _ => self.inputs.extend([1, input.down.0]),
        }
    }

    /// The input of each step, in terms of today's actions.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot> + use<> {
        let (pairs, _) = self.inputs.as_chunks();
        let actions = self.meanings();
        let stretches: Vec<_> = pairs
            .iter()
            .map(|&[steps, bits]| (steps, todays_actions(bits, &actions)))
            .collect();
        Snapshots {
            stretches: stretches.into_iter(),
            steps_left: 0,
            down: Actions::NONE,
            last: Snapshot::default(),
        }
    }

    /// What each bit meant when it was recorded, or `None` if that action is gone.
    pub(super) fn meanings(&self) -> Vec<Option<Action>> {
        let names = self.actions.iter();
        names.map(|name| Action::named(name)).collect()
    }
}

/// `actions` comes from `Replay::meanings`.
pub(super) fn todays_actions(bits: u32, actions: &[Option<Action>]) -> Actions {
    let mut down = Actions::NONE;
    for (bit, action) in actions.iter().enumerate().take(32) {
        if let Some(action) = *action
            && bits & (1 << bit) != 0
        {
            down |= action;
        }
    }
    down
}

struct Snapshots {
    /// Each is a number of steps, and the actions down during them.
    stretches: std::vec::IntoIter<(u32, Actions)>,
    steps_left: u32,
    down: Actions,
    last: Snapshot,
}

impl Iterator for Snapshots {
    type Item = Snapshot;

    fn next(&mut self) -> Option<Snapshot> {
        let mut pressed_again = Actions::NONE;
        while self.steps_left == 0 {
            let (steps, down) = self.stretches.next()?;
            if steps == 0 {
                pressed_again = self.last.down - down;
            }
            self.steps_left = steps;
            self.down = down;
        }
        self.steps_left -= 1;
        self.last = self.last.then(self.down, pressed_again);
        Some(self.last)
    }
}
