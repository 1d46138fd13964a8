//! Keeps a screen that has just opened from taking presses that were meant for
//! the one before: the second half of a double click, or a mashed key.
//!
//! It holds back only repeats, and only until they stop for a moment. Another key
//! or another place works at once, and so does an action sent by a test or `--drive`.

use super::menu_queue::Press;
use crate::kernel::{Actions, Device};
use crate::pack::meta;
use crate::platform::Phase;
use crate::rules::MenuAction;
use macroquad::math::Vec2;

/// The longest that systems allow between the halves of a double click, by default.
const DOUBLE_PRESS_SECONDS: f64 = 0.5;
/// A player in the thick of it takes longer to see that play has ended.
const AFTER_PLAY_SECONDS: f64 = 0.8;
/// Someone who is still firing presses more often than this. A slower click is a try at the menu.
const FIRING_GAP_SECONDS: f64 = 0.3;
/// How far, in game pixels, a finger or the mouse may drift between two taps.
pub(crate) fn same_place() -> f32 {
    8.0 * meta().ui_scale
}

/// Presses that could be repeated by accident.
#[derive(Clone, Copy, Default)]
struct Presses {
    confirm: bool,
    /// Anything that the rules take, in play.
    play: bool,
    place: Option<Vec2>,
}

#[derive(Default)]
pub(super) struct Guard {
    recent: Presses,
    /// What was recent when the screen opened.
    stale: Presses,
    /// Play has just ended by itself, so even a first press may have been meant for it.
    play_just_ended: bool,
    quiet_seconds: f64,
    /// Since the pointer last went down.
    unclicked_seconds: f64,
    /// The pointer is down on such a try, which does not keep the guard up.
    is_trying: bool,
    refusals: u32,
}

impl Guard {
    pub fn tick(&mut self, dt: f64) {
        self.quiet_seconds += dt;
        self.unclicked_seconds += dt;
        let after_play = self.recent.play || self.stale.play || self.play_just_ended;
        let enough = if after_play {
            AFTER_PLAY_SECONDS
        } else {
            DOUBLE_PRESS_SECONDS
        };
        if self.quiet_seconds > enough {
            *self = Self::default();
        }
    }

    pub fn screen_opened(&mut self) {
        self.stale.confirm |= self.recent.confirm;
        self.stale.play |= self.recent.play;
        self.stale.place = self.recent.place;
        self.refusals = 0;
    }

    /// One refusal is the second half of a double click. After more, the player needs telling.
    pub fn keeps_refusing(&self) -> bool {
        self.refusals > 1
    }

    /// A thumb is on a stick, which presses nothing.
    pub fn still_playing(&mut self) {
        self.recent.play = true;
        self.quiet_seconds = 0.0;
    }

    pub fn play_ended(&mut self) {
        self.play_just_ended = true;
        self.quiet_seconds = 0.0;
    }

    /// Whether the screen may have `press`. `device` is the one used last.
    pub fn admits(&mut self, press: Press, device: Device, in_gameplay: bool) -> bool {
        let input = press.ui;
        let by_finger = device == Device::Touch;
        let actions = if input.control.is_some() || by_finger {
            input.pressed
        } else {
            Actions::NONE
        };
        let is_repeat = match input.pointer {
            Some((Phase::Began, at)) => {
                self.is_stale_place(at) || ((by_finger || press.plays) && self.stale.play)
            }
            Some((Phase::Ended, at)) => {
                self.recent.place = Some(at);
                if !self.is_trying {
                    self.quiet_seconds = 0.0;
                }
                return true;
            }
            None if input.control.is_some() || actions != Actions::NONE => {
                self.is_stale(actions, press.plays)
            }
            None if press.plays => return !(self.stale.play || self.play_just_ended),
            _ => return true,
        };
        self.is_trying = false;
        if input.pointer.is_some() {
            let gap = std::mem::take(&mut self.unclicked_seconds);
            self.is_trying = is_repeat && self.stale.play && !by_finger && gap > FIRING_GAP_SECONDS;
        }
        // Moving the focus does no harm, so it cannot keep the guard up.
        if !(is_repeat && only_steers(actions)) {
            self.refusals += 1;
            if !self.is_trying {
                self.quiet_seconds = 0.0;
            }
        }
        if !is_repeat {
            self.refusals = 0;
            self.stale = Presses::default();
            self.play_just_ended = false;
            if !in_gameplay || actions.has(MenuAction::Pause) {
                self.recent = Presses::default();
            }
        }
        self.recent.confirm |= input.control.is_some() && actions.has(MenuAction::Confirm);
        self.recent.play |= in_gameplay && press.plays;
        if let Some((_, at)) = input.pointer {
            self.recent.place = Some(at);
        }
        !is_repeat
    }

    fn is_stale_place(&self, at: Vec2) -> bool {
        self.stale
            .place
            .is_some_and(|place| place.distance(at) <= same_place())
    }

    fn is_stale(&self, actions: Actions, plays: bool) -> bool {
        let confirms_again = self.stale.confirm && actions.has(MenuAction::Confirm);
        let too_late = self.play_just_ended && !only_steers(actions);
        let plays_on = (self.stale.play || too_late) && plays;
        (confirms_again || plays_on) && !actions.has(MenuAction::Pause)
    }
}

fn only_steers(actions: Actions) -> bool {
    let directions =
        MenuAction::MenuUp | MenuAction::MenuDown | MenuAction::MenuLeft | MenuAction::MenuRight;
    actions.has(directions) && !actions.has(MenuAction::Confirm | MenuAction::Back)
}
