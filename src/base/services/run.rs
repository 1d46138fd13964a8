//! The run in progress: it owns the rules' `World` and records every step. Since input reaches the
//! rules only through here, the same scene can be played by a person, the bot or a replay.

use super::events::Events;
use super::replay::{Replay, STEPS_PER_HASH};
use crate::contract::{Game, Rules, Start, World};
use crate::kernel::{Actions, Snapshot};
use crate::keys::GameEvent;
use std::hash::Hasher;
use std::io;
use std::iter::Peekable;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many steps before a new game over `resume` hands back the controls.
const BREATHING_ROOM: u32 = 120;

struct Playback {
    replay: Replay,
    inputs: Peekable<Box<dyn Iterator<Item = Snapshot>>>,
    /// The last step known to match, and the first known not to.
    diverged: Option<(u32, u32)>,
}

enum Queued {
    Play(Replay),
    Resume(Replay, u32),
}

pub struct Run {
    /// Lets `World::bot` play in place of the player.
    pub bot: bool,
    world: World,
    steps: u32,
    input: Snapshot,
    /// Shared with the panic hook, and so never locked while the rules run.
    pub(crate) tape: Arc<Mutex<Replay>>,
    playback: Option<Playback>,
    queued: Option<Queued>,
    happened: Vec<GameEvent>,
}

impl Run {
    pub(crate) fn new(start: &Start) -> Self {
        let mut tape = Replay::blank();
        tape.restart(start);
        Self {
            bot: false,
            world: Game::new_world(start),
            steps: 0,
            input: Snapshot::default(),
            tape: Arc::new(Mutex::new(tape)),
            playback: None,
            queued: None,
            happened: Vec::with_capacity(256),
        }
    }

    /// Begins a run. A replay waiting from `play` or `resume` takes the place of `start`.
    pub fn start(&mut self, start: &Start) {
        self.playback = None;
        match self.queued.take() {
            None => self.reset(start),
            Some(Queued::Play(replay)) => {
                self.reset(&replay.start());
                let inputs: Box<dyn Iterator<Item = Snapshot>> = Box::new(replay.snapshots());
                self.playback = Some(Playback {
                    replay,
                    inputs: inputs.peekable(),
                    diverged: None,
                });
            }
            Some(Queued::Resume(replay, steps)) => {
                self.fast_forward(&replay, steps);
                if self.is_over() && !self.ends_like(&replay) {
                    self.fast_forward(&replay, self.steps.saturating_sub(BREATHING_ROOM));
                }
            }
        }
    }

    /// Steps the rules once and emits what happened. It does nothing once the run is over.
    pub fn step(&mut self, player: Snapshot, events: &mut Events) {
        let input = match &mut self.playback {
            _ if Game::is_over(&self.world) => None,
            Some(playback) => playback.inputs.next(),
            None if self.bot => Some(self.input.then(Game::bot(&self.world), Actions::NONE)),
            None => Some(self.input.then(player.down, player.pressed)),
        };
        if let Some(input) = input {
            self.apply(input);
            self.happened.drain(..).for_each(|event| events.emit(event));
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn is_over(&self) -> bool {
        Game::is_over(&self.world)
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// A fingerprint of everything in the world that serde writes, the same on every platform.
    pub fn hash(&self) -> u64 {
        let mut hasher = HashWriter(fnv::FnvHasher::default());
        serde_json::to_writer(&mut hasher, &self.world)
            .expect("the world must be plain data that JSON can hold");
        hasher.0.finish()
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        let end = Some(self.hash() as u32);
        Replay {
            end,
            ..self.tape().clone()
        }
    }

    /// Makes the next run a playback of `replay`.
    pub fn play(&mut self, replay: Replay) {
        self.queued = Some(Queued::Play(replay));
    }

    /// Makes the next run pick up `steps` into `replay`, without sending the events on the way.
    /// If the rules have changed so that the run would be over by then, it stops short of that.
    pub fn resume(&mut self, replay: Replay, steps: u32) {
        self.queued = Some(Queued::Resume(replay, steps));
    }

    /// Once a playback has ended: whether it went as recorded.
    pub fn verdict(&mut self) -> Option<Result<(), String>> {
        let playback = self.playback.as_mut()?;
        let unplayed = playback.inputs.peek().is_some();
        if unplayed && !Game::is_over(&self.world) {
            return None;
        }
        let (recorded, diverged) = (playback.replay.end, playback.diverged);
        let same_end = !unplayed && recorded.is_none_or(|end| end == self.hash() as u32);
        let last_stretch = (self.steps - self.steps % STEPS_PER_HASH, self.steps);
        Some(match diverged.or((!same_end).then_some(last_stretch)) {
            Some((from, to)) => Err(format!(
                "it diverged between steps {from} and {to}; have the rules changed?"
            )),
            None => Ok(()),
        })
    }

    fn reset(&mut self, start: &Start) {
        self.tape().restart(start);
        (self.world, self.steps, self.input) = (Game::new_world(start), 0, Snapshot::default());
    }

    fn fast_forward(&mut self, replay: &Replay, steps: u32) {
        self.reset(&replay.start());
        for input in replay.snapshots().take(steps as usize) {
            if self.is_over() {
                break;
            }
            self.apply(input);
            self.happened.clear();
        }
    }

    fn ends_like(&self, replay: &Replay) -> bool {
        replay.end == Some(self.hash() as u32)
    }

    fn apply(&mut self, input: Snapshot) {
        // Recorded first, so that the replay of a panic includes the step that caused it.
        self.tape().push(input);
        (self.input, self.steps) = (input, self.steps + 1);
        Game::step(&mut self.world, input, &mut self.happened);
        if self.steps.is_multiple_of(STEPS_PER_HASH) {
            let hash = self.hash() as u32;
            self.tape().hashes.push(hash);
            if let Some(playback) = &mut self.playback {
                let recorded = playback
                    .replay
                    .hashes
                    .get((self.steps / STEPS_PER_HASH - 1) as usize);
                if recorded.is_some_and(|&recorded| recorded != hash) {
                    playback
                        .diverged
                        .get_or_insert((self.steps - STEPS_PER_HASH, self.steps));
                }
            }
        }
    }

    fn tape(&self) -> MutexGuard<'_, Replay> {
        self.tape.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct HashWriter(fnv::FnvHasher);

impl io::Write for HashWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
