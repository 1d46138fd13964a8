//! The run in progress. Input reaches the rules only through here, so the same
//! scene can be played by a person, the bot or a replay.

mod commands;
mod hash;
mod playback;

use super::events::Events;
use super::recording::Recording;
use super::replay::{Replay, STEPS_PER_HASH};
use crate::contract::{Game, Held, Rules, Start, StepInput, View, World};
use crate::kernel::Snapshot;
use crate::keys::GameEvent;
use macroquad::math::Vec2;
use playback::Playback;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many steps before a new game over `resume` hands back the controls.
const BREATHING_ROOM: u32 = 120;

enum Queued {
    Play(Recording),
    Resume(Recording, u32),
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
    /// What the devices hold for the coming step.
    pub(crate) offered: Held,
    view: View,
    input: StepInput,
    /// The step at which a track of the recording last changed.
    last_change: u32,
    /// Shared with the panic hook, and so never locked while the rules run.
    pub(crate) tape: Arc<Mutex<Recording>>,
    /// It has been fast-forwarded, and has not stepped since.
    just_resumed: bool,
    /// No scene is playing it: none has begun, or the player has gone home.
    pub(crate) is_left: bool,
    playback: Option<Playback>,
    queued: Option<Queued>,
    happened: Vec<GameEvent>,
}

impl Run {
    pub(crate) fn new(start: &Start) -> Self {
        let mut tape = Recording::blank();
        tape.restart(start);
        Self {
            bot: false,
            world: Game::new_world(start),
            number: 0,
            steps: 0,
            moved: Arc::default(),
            offered: Held::default(),
            view: View::default(),
            input: StepInput::default(),
            last_change: 0,
            tape: Arc::new(Mutex::new(tape)),
            just_resumed: false,
            is_left: true,
            playback: None,
            queued: None,
            happened: Vec::with_capacity(256),
        }
    }

    /// Begins a run. A recording that waits to be played or resumed takes the place of `start`.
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
    ///
    /// `player` is the first player's actions. The sticks, pointers and other players that
    /// the game declares go with it.
    pub fn step(&mut self, player: Snapshot, events: &mut Events) {
        self.is_left = false;
        self.send_own_commands(events);
        if self.is_over() {
            return;
        }
        let Some(held) = self.next_input(player) else {
            return;
        };
        self.moved.store(true, Relaxed);
        self.apply(held);
        self.emit_happened(events);
    }

    /// Says which part of the world is on the screen, for the rules' `Pointer::world`: the
    /// place at the top left, and the screen's pixels to one of the world's. Call it before `step`.
    /// `Camera::follow` does.
    pub fn set_view(&mut self, corner: Vec2, zoom: f32) {
        self.view = View::new(corner, zoom);
    }

    /// What `set_view` was last given, as the pointer uses it.
    pub(crate) fn view(&self) -> View {
        self.view
    }

    /// The input that the last step got, from a player, the bot or a replay. Draw an aim from it.
    pub fn input(&self) -> &StepInput {
        &self.input
    }

    /// The rules' state, to read. Only `step` changes it.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether the rules say that the run has ended.
    pub fn is_over(&self) -> bool {
        Game::is_over(&self.world)
    }

    /// The `alpha` to draw the world with. A finished one no longer steps, and would tremble
    /// between its last two places.
    pub fn alpha(&self, alpha: f32) -> f32 {
        if self.is_over() { 1.0 } else { alpha }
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
    pub fn recording(&self) -> Recording {
        let mut recording = self.tape().clone();
        recording.replay.end = Some(self.hash() as u32);
        recording
    }

    /// The part of [`recording`](Self::recording) that is the first player's buttons.
    pub fn replay(&self) -> Replay {
        self.recording().replay
    }

    /// Makes the next run a playback of `recording`.
    pub fn play_recording(&mut self, recording: Recording) {
        self.queued = Some(Queued::Play(recording));
    }

    /// Makes the next run pick up `steps` into `recording`, without sending the events on the way.
    /// If the rules have changed so that the run would be over by then, it stops short of that.
    pub fn resume_recording(&mut self, recording: Recording, steps: u32) {
        self.queued = Some(Queued::Resume(recording, steps));
    }

    /// [`play_recording`](Self::play_recording), for a run of buttons alone.
    pub fn play(&mut self, replay: Replay) {
        self.play_recording(replay.into());
    }

    /// [`resume_recording`](Self::resume_recording), for a run of buttons alone.
    pub fn resume(&mut self, replay: Replay, steps: u32) {
        self.resume_recording(replay.into(), steps);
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
    pub(crate) fn catch_up(&mut self, replay: &Recording) -> bool {
        self.ends_as_recorded(replay) && !self.is_over()
    }

    /// Like `catch_up`, for a run that may be over at its end.
    pub(super) fn ends_as_recorded(&mut self, replay: &Recording) -> bool {
        self.fast_forward(replay, u32::MAX);
        let same_way = self.tape().replay.hashes == replay.replay.hashes;
        same_way && self.ends_like(replay)
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.playback.is_some()
    }

    /// True while the bot or a replay plays.
    pub(crate) fn plays_itself(&self) -> bool {
        self.bot || self.is_replaying()
    }

    pub(crate) fn has_queued(&self) -> bool {
        self.queued.is_some()
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    fn next_input(&mut self, player: Snapshot) -> Option<Held> {
        if let Some(playback) = &mut self.playback {
            return playback.next_input();
        }
        if self.bot {
            return Some(Game::bot(&self.world));
        }
        let mut held = self.offered;
        held.hands[0].down = player.down;
        held.hands[0].again = player.pressed;
        held.view = self.view;
        if std::mem::take(&mut self.just_resumed) {
            held.cancel_presses_of(&self.input.now);
        }
        Some(held)
    }

    fn reset(&mut self, start: &Start) {
        self.tape().restart(start);
        self.world = Game::new_world(start);
        self.number += 1;
        self.steps = 0;
        self.moved = Arc::default();
        self.view = View::default();
        self.input = StepInput::default();
        self.last_change = 0;
        self.just_resumed = false;
        self.is_left = false;
        self.playback = None;
    }

    fn fast_forward(&mut self, replay: &Recording, steps: u32) {
        self.reset(&replay.start());
        self.playback = Some(Playback::new(replay.clone()));
        self.obey_playback();
        while self.steps < steps
            && !self.is_over()
            && let Some(held) = self.next_input(Snapshot::default())
        {
            self.happened.clear();
            self.apply(held);
            self.obey_playback();
        }
        self.happened.clear();
        self.playback = None;
        self.just_resumed = true;
    }

    fn ends_like(&self, replay: &Recording) -> bool {
        replay.replay.end == Some(self.hash() as u32)
    }

    fn emit_happened(&mut self, events: &mut Events) {
        for event in self.happened.drain(..) {
            events.emit(event);
        }
    }

    fn apply(&mut self, held: Held) {
        self.input = self.input.then(held);
        self.steps += 1;
        // Recorded first, so that the replay of a panic includes the step that caused it.
        let changed = self.tape().push(&self.input, self.steps - self.last_change);
        if changed {
            self.last_change = self.steps;
        }
        Game::step(&mut self.world, self.input, &mut self.happened);
        if self.steps.is_multiple_of(STEPS_PER_HASH) {
            let hash = self.hash() as u32;
            self.tape().replay.hashes.push(hash);
            if let Some(playback) = &mut self.playback {
                playback.check(self.steps, hash);
            }
        }
    }

    fn tape(&self) -> MutexGuard<'_, Recording> {
        self.tape.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
