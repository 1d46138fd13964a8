//! The run in progress. Input reaches the rules only through here, so the same
//! scene can be played by a person, the bot or a replay.

mod hash;
mod playback;

use super::events::Events;
use super::replay::{Replay, STEPS_PER_HASH};
use crate::contract::{Game, Rules, Start, World};
use crate::kernel::{Actions, Snapshot};
use crate::keys::GameEvent;
use playback::Playback;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many steps before a new game over `resume` hands back the controls.
const BREATHING_ROOM: u32 = 120;

enum Queued {
    Play(Replay),
    Resume(Replay, u32),
}

/// Owns the rules' `World`, steps it, and records every step's input.
///
/// ```
/// use game::contract::Start;
/// use game::prelude::scenes::*;
///
/// struct Level;
///
/// impl Scene for Level {
///     const GAMEPLAY: bool = true;
///
///     fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
///         cx.run.start(&Start::default());
///     }
///
///     fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
///         cx.run.step(cx.input.snapshot(), &mut cx.events);
///     }
/// }
/// ```
pub struct Run {
    /// Lets `Rules::bot` play in place of the player.
    pub bot: bool,
    world: World,
    /// How many runs have begun since launch.
    number: u64,
    steps: u32,
    /// Raised by each step, for the save to see. Each run has its own.
    pub(crate) moved: Arc<AtomicBool>,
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
            number: 0,
            steps: 0,
            moved: Arc::default(),
            input: Snapshot::default(),
            tape: Arc::new(Mutex::new(tape)),
            playback: None,
            queued: None,
            happened: Vec::with_capacity(256),
        }
    }

    /// Begins a run. A replay waiting from `play` or `resume` takes the place of `start`.
    pub fn start(&mut self, start: &Start) {
        match self.queued.take() {
            None => self.reset(start),
            Some(Queued::Play(replay)) => {
                self.reset(&replay.start());
                self.playback = Some(Playback::new(replay));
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
        if self.is_over() {
            return;
        }
        let Some(input) = self.next_input(player) else {
            return;
        };
        self.moved.store(true, Relaxed);
        self.apply(input);
        for event in self.happened.drain(..) {
            events.emit(event);
        }
    }

    /// The rules' state, to read. Only `step` changes it.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether the rules say that the run has ended.
    pub fn is_over(&self) -> bool {
        Game::is_over(&self.world)
    }

    /// Steps since the run began.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// A fingerprint of everything in the world that serde writes, the same on every platform.
    pub fn hash(&self) -> u64 {
        hash::of(&self.world)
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
        let playback = self.playback.as_ref()?;
        if playback.is_used_up() || self.is_over() {
            Some(playback.verdict(self.steps, self.hash() as u32))
        } else {
            None
        }
    }

    /// Goes to the end of `replay` in silence. False if today's rules lead somewhere else.
    pub(crate) fn catch_up(&mut self, replay: &Replay) -> bool {
        self.fast_forward(replay, u32::MAX);
        !self.is_over() && self.ends_like(replay) && self.tape().hashes == replay.hashes
    }

    pub(crate) fn has_queued(&self) -> bool {
        self.queued.is_some()
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    fn next_input(&mut self, player: Snapshot) -> Option<Snapshot> {
        match &mut self.playback {
            Some(playback) => playback.next_input(),
            None if self.bot => Some(self.input.then(Game::bot(&self.world), Actions::NONE)),
            None => Some(self.input.then(player.down, player.pressed)),
        }
    }

    fn reset(&mut self, start: &Start) {
        self.tape().restart(start);
        self.world = Game::new_world(start);
        self.number += 1;
        self.steps = 0;
        self.moved = Arc::default();
        self.input = Snapshot::default();
        self.playback = None;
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
        self.input = input;
        self.steps += 1;
        Game::step(&mut self.world, input, &mut self.happened);
        if self.steps.is_multiple_of(STEPS_PER_HASH) {
            let hash = self.hash() as u32;
            self.tape().hashes.push(hash);
            if let Some(playback) = &mut self.playback {
                playback.check(self.steps, hash);
            }
        }
    }

    fn tape(&self) -> MutexGuard<'_, Replay> {
        self.tape.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
