//! Turns every device into actions. The rules get a `snapshot` each step and menus get `ui` each
//! frame; both are fed from queues, so no press is lost or doubled at any frame rate.

mod bindings;
mod devices;
mod guard;
mod touch;

pub use bindings::{Bindings, control_name};
pub(crate) use guard::SAME_PLACE;
pub use touch::{TouchButton, touch_buttons};

use crate::contract::Action;
use crate::kernel::{Actions, Control, Device, Snapshot};
use crate::platform::Phase;
use guard::Guard;
use macroquad::math::Vec2;
use std::collections::VecDeque;

const GAME_ACTIONS: Actions = Actions((1 << Action::GAME.len()) - 1);
const MOST_WAITING: usize = 64;

/// What reached the menus this frame. It stays live while the clock is paused.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UiInput {
    /// The actions that went down, the menus' and the game's.
    pub pressed: Actions,
    /// The key or button itself, for rebinding.
    pub control: Option<Control>,
    /// The mouse or first finger, in game coordinates.
    pub pointer: Option<(Phase, Vec2)>,
    /// -1 for a notch up, 1 for a notch down.
    pub scroll: i32,
}

/// Whatever is holding some actions down.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Control { pad: usize, control: Control },
    Finger(u64),
    Script(Action),
}

/// Every device, as actions. Read [`snapshot`](Self::snapshot) in `Scene::step`
/// and [`ui`](Self::ui) in `Scene::frame`.
pub struct Input {
    holders: Vec<(Source, Actions)>,
    held: Actions,
    /// Presses that no step has taken yet, by action.
    untaken: [u8; Action::GAME.len()],
    /// Held by a key that confirmed a menu, and so hidden from the rules until it is let go.
    spent: Actions,
    snapshot: Snapshot,
    waiting: VecDeque<UiInput>,
    ui: UiInput,
    guard: Guard,
    frames: u64,
    device: Device,
    pointer: Vec2,
    pointing_finger: Option<u64>,
    /// Set while a gameplay scene is on top.
    pub(crate) in_gameplay: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            holders: Vec::with_capacity(32),
            held: Actions::NONE,
            untaken: [0; _],
            spent: Actions::NONE,
            snapshot: Snapshot::default(),
            waiting: VecDeque::with_capacity(MOST_WAITING),
            ui: UiInput::default(),
            guard: Guard::default(),
            frames: 0,
            device: Device::default(),
            pointer: Vec2::ZERO,
            pointing_finger: None,
            in_gameplay: false,
        }
    }
}

impl Input {
    /// This step's game actions. It is empty while the clock is paused.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot
    }

    /// Whether `action` is held during this step.
    pub fn down(&self, action: Action) -> bool {
        self.snapshot.down(action)
    }

    /// Whether `action` went down with this step.
    pub fn pressed(&self, action: Action) -> bool {
        self.snapshot.pressed(action)
    }

    /// Whether `action` came up with this step.
    pub fn released(&self, action: Action) -> bool {
        self.snapshot.released(action)
    }

    /// For `Scene::frame`, where the step's snapshot would be seen twice or not at all.
    pub fn ui(&self) -> UiInput {
        self.ui
    }

    /// Everything physically held right now, menu actions included.
    pub fn held(&self) -> Actions {
        self.held
    }

    /// The device used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The mouse or first finger in game coordinates. Replays do not record it.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// True in gameplay, once the screen has been touched.
    pub fn shows_touch_buttons(&self) -> bool {
        self.in_gameplay && self.device == Device::Touch
    }

    /// Holds or lets go of an action without a device, for tests and `--drive`.
    pub fn set(&mut self, action: Action, down: bool) {
        let pressed = self.hold(Source::Script(action), Actions::NONE.with(action, down));
        self.tell_ui(UiInput {
            pressed,
            ..UiInput::default()
        });
    }

    /// Menus get one press a frame, in order. Presses that only the rules want do not
    /// hold up the queue.
    pub(crate) fn begin_frame(&mut self, dt: f64) {
        self.frames += 1;
        self.guard.tick(dt);
        self.ui = UiInput::default();
        while let Some(next) = self.waiting.pop_front() {
            if !self.guard.admits(next, self.device, self.in_gameplay) {
                continue;
            }
            self.ui = UiInput {
                pressed: self.ui.pressed | next.pressed,
                ..next
            };
            if next.pressed == Actions::NONE || next.pressed - GAME_ACTIONS != Actions::NONE {
                break;
            }
        }
    }

    /// Frames so far, with or without steps.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    /// From now on, repeats of the last presses are kept from the menus.
    pub(crate) fn screen_opened(&mut self) {
        self.guard.screen_opened();
    }

    /// For a moment, the game's own keys press nothing in a menu.
    pub(crate) fn play_ended(&mut self) {
        self.guard.play_ended();
    }

    /// Called when a menu has acted on this frame's press, so that it does not act in the
    /// next scene too.
    pub(crate) fn spend_ui(&mut self) {
        let ui = std::mem::take(&mut self.ui);
        if ui.control.is_some() && ui.pressed.has(Action::Confirm | Action::Back) {
            self.spent |= ui.pressed & self.held;
            self.forget_presses(ui.pressed);
        }
    }

    pub(crate) fn begin_step(&mut self, paused: bool) {
        let mut pressed = Actions::NONE;
        for (untaken, &action) in self.untaken.iter_mut().zip(Action::GAME) {
            pressed = pressed.with(action, *untaken > 0);
            *untaken = untaken.saturating_sub(1);
        }
        let down = if paused {
            Actions::NONE
        } else {
            ((self.held - self.spent) & GAME_ACTIONS) | pressed
        };
        self.snapshot = self.snapshot.then(down, pressed);
    }

    /// While paused, presses are not saved up for the rules.
    pub(crate) fn suspend_world(&mut self) {
        self.forget_presses(GAME_ACTIONS);
    }

    fn forget_presses(&mut self, actions: Actions) {
        for (untaken, &action) in self.untaken.iter_mut().zip(Action::GAME) {
            if actions.has(action) {
                *untaken = 0;
            }
        }
    }

    /// Makes `source` hold exactly `actions`, and returns those that this newly pressed.
    fn hold(&mut self, source: Source, actions: Actions) -> Actions {
        self.holders.retain(|(holder, _)| *holder != source);
        if actions != Actions::NONE {
            self.holders.push((source, actions));
        }
        self.recount()
    }

    fn recount(&mut self) -> Actions {
        let held = self
            .holders
            .iter()
            .fold(Actions::NONE, |held, (_, actions)| held | *actions);
        let pressed = held - self.held;
        self.held = held;
        self.spent = self.spent & held;
        for (untaken, &action) in self.untaken.iter_mut().zip(Action::GAME) {
            if pressed.has(action) {
                *untaken = untaken.saturating_add(1);
            }
        }
        pressed
    }

    fn tell_ui(&mut self, input: UiInput) {
        let moved = |input: &UiInput| matches!(input.pointer, Some((Phase::Moved, _)));
        if moved(&input) && self.waiting.back().is_some_and(moved) {
            self.waiting.pop_back();
        }
        if input != UiInput::default() && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(input);
        }
    }
}
