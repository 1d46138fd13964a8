//! The run in progress. Input reaches the rules only through here, so the same
//! scene can be played by a person, the bot or a replay.

mod commands;
mod history;
mod overlay;
mod playback;
mod restoring;
mod save_state;
mod stored;
mod tape;
#[cfg(debug_assertions)]
mod tweaking;

pub use history::History;
pub(crate) use overlay::lay_over;
pub use save_state::SaveState;
pub(crate) use stored::Bookmark;
pub(crate) use tape::SharedTape;
#[cfg(debug_assertions)]
pub(crate) use tweaking::Stretch;

use super::events::Events;
use super::recording::{Recording, STEPS_PER_HASH};
use super::save::StoredRun;
use crate::rules::{AnyEvents, Held, StepInput, View, rules};
use crate::typed::{Has, Program, Types, typed};
use macroquad::math::Vec2;
use playback::Playback;
use save_state::Checkpoint;
use serde_json::Value;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use tape::Input;

/// What takes the place of the next `start`.
enum Queued {
    Play(Box<Recording>),
    CarryOver,
    #[cfg(feature = "online")]
    Start(Box<dyn Any>),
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
    world: Box<dyn Any>,
    /// How many runs have begun since launch.
    number: u64,
    steps: u32,
    /// Raised by each step, for the save to see. Each run has its own.
    pub(crate) moved: Arc<AtomicBool>,
    view: View,
    input: StepInput,
    checkpoint: Option<Checkpoint>,
    pub(crate) tape: SharedTape,
    /// Tells this build of the game from any other.
    pub(crate) build: String,
    /// Fields to lay over the next `Start`.
    pub(crate) overlay: Option<Value>,
    /// A run that the save was following, and that another replaced before it was stored.
    pub(crate) cut_off: Option<StoredRun>,
    /// It has been carried over from another scene or launch, and has not stepped since.
    just_resumed: bool,
    /// No scene is playing it: none has begun, or the player has gone home.
    pub(crate) is_left: bool,
    playback: Option<Playback>,
    #[cfg(debug_assertions)]
    rehearsal: Option<tweaking::Rehearsal>,
    queued: Option<Queued>,
    happened: Box<dyn AnyEvents>,
}

impl Run {
    pub(crate) fn new(start: &dyn Any) -> Self {
        let tape = SharedTape::default();
        tape.lock()
            .begin(Recording::blank(rules().write_start(start)));
        Self {
            bot: false,
            world: rules().new_world(start),
            number: 0,
            steps: 0,
            moved: Arc::default(),
            view: View::default(),
            input: StepInput::default(),
            checkpoint: None,
            tape,
            build: String::new(),
            overlay: None,
            cut_off: None,
            just_resumed: false,
            is_left: true,
            playback: None,
            #[cfg(debug_assertions)]
            rehearsal: None,
            queued: None,
            happened: rules().new_events(),
        }
    }

    /// Begins a run. A replay, F4 and the edit loop bring one of their own in place of `start`.
    pub fn start<G: Types>(&mut self, start: &G::Start)
    where
        Program: Has<G>,
    {
        self.start_any(start);
    }

    /// Begins the run that `play_recording` has queued.
    pub fn start_queued(&mut self) {
        self.start_any(&*rules().default_start());
    }

    pub(crate) fn start_any(&mut self, start: &dyn Any) {
        let overlay = self.overlay.take();
        let is_followed = Arc::strong_count(&self.moved) > 1;
        if is_followed && self.moved.load(Relaxed) && !self.is_over() {
            self.cut_off = Some(self.bookmark(self.save_state()).latest());
        }
        match self.queued.take() {
            None => {
                // It was checked against another start at launch.
                let laid = overlay.and_then(|fields| lay_over(start, &fields).ok());
                self.reset(laid.as_deref().unwrap_or(start));
            }
            Some(Queued::Play(recording)) => {
                self.reset(&*recording.any_start());
                self.playback = Some(Playback::new(*recording));
            }
            Some(Queued::CarryOver) => self.just_resumed = true,
            #[cfg(feature = "online")]
            Some(Queued::Start(own)) => self.reset(&*own),
        }
        self.number += 1;
        self.moved = Arc::default();
        self.view = View::default();
        self.is_left = false;
    }

    /// Steps the rules once and emits what happened. It does nothing once the run is over.
    /// The bot or a replay plays in place of `input`.
    pub fn step(&mut self, input: StepInput, events: &mut Events) {
        self.is_left = false;
        self.send_own_commands(events);
        if self.is_over() {
            return;
        }
        let Some(held) = &self.next_input(&input.now) else {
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

    /// The rules' state, to read. Only `step` and `load_state` change it.
    pub fn world<G: Types>(&self) -> &G::World
    where
        Program: Has<G>,
    {
        typed(self.any_world())
    }

    /// Like `world`, for [`rules`].
    pub fn any_world(&self) -> &dyn Any {
        &*self.world
    }

    /// Whether the rules say that the run has ended.
    pub fn is_over(&self) -> bool {
        rules().is_over(&*self.world)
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

    /// A fingerprint of the world, the same on every platform. While a replay plays, it is the
    /// kind that the replay's version has.
    pub fn hash(&self) -> u64 {
        let older = self
            .playback
            .as_ref()
            .and_then(|playback| playback.older_hash(&*self.world));
        older.unwrap_or_else(|| rules().hash(&*self.world))
    }

    /// The run so far.
    pub fn recording(&self) -> Recording {
        let mut recording = self.tape.lock().recording.clone();
        if recording.is_whole() {
            recording.end = Some(rules().hash(&*self.world) as u32);
        }
        recording
    }

    /// Makes the next run a playback of `recording`.
    pub fn play_recording(&mut self, recording: Recording) {
        self.queued = Some(Queued::Play(Box::new(recording)));
    }

    /// Has the next run begin so, whatever its scene asks for.
    #[cfg(feature = "online")]
    pub(crate) fn queue_start(&mut self, start: &serde_json::Value) {
        let start = super::recording::start_or_default(start);
        self.queued = Some(Queued::Start(start));
    }

    #[cfg(feature = "online")]
    pub(crate) fn has_a_queued_start(&self) -> bool {
        matches!(self.queued, Some(Queued::Start(_)))
    }

    /// Once a playback has ended: whether it went as recorded.
    pub fn verdict(&self) -> Option<Result<(), String>> {
        self.playback_has_ended().then(|| self.judge())
    }

    pub(crate) fn playback_has_ended(&self) -> bool {
        let playback = self.playback.as_ref();
        playback.is_some_and(|playback| playback.is_used_up() || self.is_over())
    }

    pub(crate) fn has_diverged(&self) -> bool {
        self.playback.as_ref().is_some_and(Playback::has_diverged)
    }

    pub(crate) fn set_checkpoint(&mut self, start: &dyn Any) {
        self.checkpoint = Some(Checkpoint {
            start: rules().write_start(start),
            step: self.steps,
        });
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.playback.is_some()
    }

    /// True while the bot or a replay plays.
    pub(crate) fn plays_itself(&self) -> bool {
        self.bot || self.is_replaying() || self.is_rehearsing()
    }

    /// True while F6 loops a stretch of it.
    pub(crate) fn is_rehearsing(&self) -> bool {
        #[cfg(debug_assertions)]
        return self.rehearsal.is_some();
        #[cfg(not(debug_assertions))]
        false
    }

    pub(crate) fn has_queued(&self) -> bool {
        self.queued.is_some()
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    fn next_input(&mut self, devices: &Held) -> Option<Held> {
        #[cfg(debug_assertions)]
        if self.is_rehearsing() {
            return self.rehearse_step();
        }
        if let Some(playback) = &mut self.playback {
            return playback.next_input();
        }
        if self.bot {
            return Some(rules().bot(&*self.world));
        }
        let mut held = *devices;
        held.view = self.view;
        if std::mem::take(&mut self.just_resumed) {
            held.cancel_presses_of(&self.input.now);
        }
        Some(held)
    }

    pub(crate) fn judge(&self) -> Result<(), String> {
        match &self.playback {
            Some(playback) => playback.verdict(self.steps, self.hash() as u32),
            None => Ok(()),
        }
    }

    fn reset(&mut self, start: &dyn Any) {
        let mut tape = self.tape.lock();
        tape.begin(Recording::blank(rules().write_start(start)));
        tape.step = 0;
        tape.is_over = false;
        drop(tape);
        self.world = rules().new_world(start);
        self.steps = 0;
        self.input = StepInput::default();
        self.checkpoint = None;
        self.just_resumed = false;
        self.playback = None;
        #[cfg(debug_assertions)]
        self.end_rehearsal();
    }

    fn emit_happened(&mut self, events: &mut Events) {
        events.game.take_from(&mut *self.happened);
    }

    fn apply(&mut self, held: &Held) {
        self.input.step_to(held);
        self.steps += 1;
        let mut tape = self.tape.lock();
        tape.step = self.steps;
        tape.recording.push(&self.input);
        drop(tape);
        rules().step(&mut *self.world, &self.input, &mut *self.happened);
        if self.steps.is_multiple_of(STEPS_PER_HASH) {
            self.note_hash();
        }
        let is_over = self.is_over();
        self.tape.lock().note_done(Input::Step(*held), is_over);
    }

    fn note_hash(&mut self) {
        let hash = rules().hash(&*self.world);
        self.tape.lock().recording.push_hash(hash as u32);
        if let Some(playback) = &mut self.playback {
            let comparable = playback.older_hash(&*self.world).unwrap_or(hash);
            playback.check(self.steps, comparable as u32);
        }
    }
}
