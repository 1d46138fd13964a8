//! Turns every device into input for the rules, each step, and for the menus, each frame.
//! Both are fed from queues, so no press is lost or doubled at any frame rate.

mod analog;
mod bindings;
mod devices;
mod guard;
mod haste;
mod joining;
mod latch;
mod menu_queue;
mod names;
mod pointers;
mod pointing;
mod rumble;
mod screens;
mod script;
mod seats;
mod target;
mod thumbs;
mod touch;
mod tour;

pub use bindings::Bindings;
pub(crate) use bindings::Unbindable;
pub(crate) use guard::same_place;
pub(crate) use haste::Pace;
pub(crate) use names::control_name;
pub(crate) use target::Target;
use thumbs::Thumb;
pub(crate) use thumbs::{thumb_reach, thumb_stick};
pub(crate) use touch::buttons_clear_of;
pub use touch::{TouchButton, touch_buttons};
pub(crate) use tour::Tour;

use crate::kernel::{Actions, Control, Device, Insets, Side, Viewport};
use crate::platform::{Phase, Shake};
use crate::rules::{
    ActionId, Held, MOST_PLAYERS, MOST_STICKS, PlayerHeld, StepInput, View, own_actions, scheme,
};
use joining::Absence;
use latch::Latch;
use macroquad::math::Vec2;
use menu_queue::{MenuQueue, Press};

/// Stands for Backspace in [`Input::typed`].
pub const ERASE: char = '\u{8}';

/// What reached the menus this frame. It stays live while the clock is paused.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UiInput {
    /// The actions that went down, the menus' and the game's.
    pub pressed: Actions,
    /// The key or button itself, for rebinding.
    pub control: Option<Control>,
    /// The mouse or newest finger, in game coordinates.
    pub pointer: Option<(Phase, Vec2)>,
    /// -1 for a notch up, 1 for a notch down.
    pub scroll: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Control { pad: usize, control: Control },
    Finger(u64),
    Script { player: usize, action: ActionId },
}

/// Something that is down, and what it holds.
struct Holder {
    source: Source,
    /// With none, it works only the menus.
    player: Option<usize>,
    actions: Actions,
    /// The ways that it tilts sticks.
    ways: Actions,
}

struct Player {
    actions: Latch,
    ways: Latch,
    /// The tilts and pulls that a script has set.
    scripted: PlayerHeld,
}

impl Player {
    fn new() -> Self {
        Self {
            actions: Latch::new(scheme().own_action_count()),
            ways: Latch::new(Target::way_count()),
            scripted: PlayerHeld::default(),
        }
    }
}

/// Every device. Pass [`snapshot`](Self::snapshot) to the run in `Scene::step`,
/// and read [`ui`](Self::ui) in `Scene::frame`.
pub struct Input {
    holders: Vec<Holder>,
    /// The newest key or button to go down.
    pressed_last: Option<Source>,
    had_unknown_key: bool,
    players: Vec<Player>,
    seats: seats::Seats,
    /// As they were when the players were last dismissed.
    former_seats: seats::Seats,
    /// Why each player has no seat, if they have none.
    absences: [Absence; MOST_PLAYERS],
    inviting: bool,
    /// The player that scripts speak for.
    addressed: usize,
    snapshot: StepInput,
    levels: Vec<analog::Level>,
    thumbs: thumbs::Thumbs,
    pointers: pointers::Pointers,
    aims_at_pointer: [bool; MOST_STICKS],
    menus: MenuQueue,
    shakes: Vec<Shake>,
    frames: u64,
    device: Device,
    last_pad: usize,
    points_by_touch: bool,
    pointer: Vec2,
    pointing_finger: Option<u64>,
    mouse_is_in_use: bool,
    /// The rules read the pointer, or a button of the mouse is bound.
    mouse_plays: bool,
    in_gameplay: bool,
    pub(crate) tour: Tour,
    pub(crate) insets: Insets,
    /// On a phone or a tablet, whatever is plugged into it.
    pub(crate) is_handheld: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            holders: Vec::with_capacity(32),
            pressed_last: None,
            had_unknown_key: false,
            players: (0..scheme().players).map(|_| Player::new()).collect(),
            seats: Default::default(),
            former_seats: Default::default(),
            absences: [Absence::NotJoined; _],
            inviting: false,
            addressed: 0,
            snapshot: StepInput::default(),
            levels: Vec::with_capacity(32),
            thumbs: Default::default(),
            pointers: Default::default(),
            aims_at_pointer: [false; _],
            menus: MenuQueue::default(),
            shakes: Vec::with_capacity(rumble::MOST_SHAKES),
            frames: 0,
            device: Device::default(),
            last_pad: 0,
            points_by_touch: false,
            pointer: Vec2::ZERO,
            pointing_finger: None,
            mouse_is_in_use: false,
            mouse_plays: false,
            in_gameplay: false,
            tour: Tour::Off,
            insets: Insets::default(),
            is_handheld: false,
        }
    }
}

impl Input {
    /// All of the input in this step, for `cx.run.step`. It is empty while the clock is paused.
    pub fn snapshot(&self) -> StepInput {
        self.snapshot
    }

    /// Whether `action` is held during this step.
    pub fn down(&self, action: impl Into<Actions>) -> bool {
        self.snapshot.down(action)
    }

    /// Whether `action` went down with this step.
    pub fn pressed(&self, action: impl Into<Actions>) -> bool {
        self.snapshot.pressed(action)
    }

    /// Whether `action` came up with this step.
    pub fn released(&self, action: impl Into<Actions>) -> bool {
        self.snapshot.released(action)
    }

    /// For `Scene::frame`, where the step's snapshot would be seen twice or not at all.
    pub fn ui(&self) -> UiInput {
        self.menus.ui
    }

    /// What was typed this frame, in the player's layout. `Menu::text_field` uses it.
    pub fn typed(&self) -> &str {
        &self.menus.typed
    }

    /// Everything physically held right now, menu actions included.
    pub fn held(&self) -> Actions {
        let mut held = Actions::NONE;
        for holder in &self.holders {
            held |= holder.actions;
        }
        held
    }

    /// The device used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The mouse or newest finger in game coordinates, for drawing. The rules get theirs
    /// from `StepInput::pointer`.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// True in gameplay, once the screen has been touched.
    pub fn shows_touch_buttons(&self) -> bool {
        self.in_gameplay && self.device == Device::Touch
    }

    /// True with the touch buttons, and in gameplay while the mouse is in use in a game that
    /// plays with it.
    pub fn shows_pause_button(&self) -> bool {
        self.shows_touch_buttons() || (self.in_gameplay && self.mouse_is_in_use && self.mouse_plays)
    }

    /// The game calls it on a phone or a tablet: prompts say "tap" before the first touch, and
    /// the menus' rows are thumb-sized.
    pub fn expect_touch(&mut self) {
        self.is_handheld = true;
        self.device = Device::Touch;
        self.points_by_touch = true;
    }

    /// From when it moves until a finger is used, or a pad in a one-player game.
    pub(crate) fn mouse_is_in_use(&self) -> bool {
        self.mouse_is_in_use
    }

    pub(crate) fn thumb(&self, side: Side) -> Option<Thumb> {
        self.thumbs.on(side)
    }

    /// True while a gameplay scene is on top.
    pub(crate) fn in_gameplay(&self) -> bool {
        self.in_gameplay
    }

    pub(crate) fn set_in_gameplay(&mut self, in_gameplay: bool) {
        if self.in_gameplay && !in_gameplay {
            self.withhold_pointers();
        }
        self.in_gameplay = in_gameplay;
    }

    pub(crate) fn begin_frame(&mut self, dt: f64) {
        self.frames += 1;
        self.inviting = false;
        self.menus.begin_frame(dt, self.device, self.in_gameplay);
    }

    /// Frames so far, with or without steps.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    /// Takes the step's snapshot of every device. `view` places the pointers in the world.
    pub(crate) fn begin_step(
        &mut self,
        paused: bool,
        bindings: &Bindings,
        viewport: Viewport,
        view: View,
    ) {
        let mut held = Held {
            view,
            ..Held::default()
        };
        if !paused {
            self.pointers.take_into(&mut held.points);
            for (player, own) in held.players[..scheme().players].iter_mut().enumerate() {
                (own.down, own.again) = self.players[player].actions.take();
                if scheme().players > 1 && player > 0 {
                    self.read_seat(player, own);
                }
                self.read_analog(player, own, bindings, viewport);
            }
        }
        self.snapshot.follow_devices(&held);
    }

    /// While paused, presses are not saved up for the rules.
    pub(crate) fn suspend_world(&mut self) {
        self.pointers.cancel();
        for player in &mut self.players {
            player.actions.forget(own_actions());
            player.ways.forget(Actions(u32::MAX));
        }
    }

    /// It takes the place of what its source held before. Returns the actions that its player
    /// was not holding already.
    fn hold(&mut self, holder: Holder) -> Actions {
        let mut pressed = holder.actions;
        for other in self
            .holders
            .iter()
            .filter(|other| other.player == holder.player)
        {
            pressed = pressed - other.actions;
        }
        self.holders.retain(|other| other.source != holder.source);
        self.holders.push(holder);
        self.recount();
        pressed
    }

    fn let_go(&mut self, is_gone: impl Fn(Source) -> bool) {
        self.holders.retain(|holder| !is_gone(holder.source));
        self.recount();
    }

    fn recount(&mut self) {
        for (index, player) in self.players.iter_mut().enumerate() {
            let mut actions = Actions::NONE;
            let mut ways = Actions::NONE;
            for holder in self.holders.iter().filter(|own| own.player == Some(index)) {
                actions |= holder.actions;
                ways |= holder.ways;
            }
            player.actions.set(actions);
            player.ways.set(ways);
        }
    }

    fn tell_menus(&mut self, ui: UiInput) {
        self.menus.push(Press {
            ui,
            ..Press::default()
        });
    }
}
