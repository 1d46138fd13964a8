//! What the events of the mouse and the fingers mean.

use super::devices::KEYBOARD;
use super::menu_queue::Press;
use super::pointers::Pointing;
use super::seats::Station;
use super::thumbs::Thumbs;
use super::{Bindings, Holder, Input, Source, UiInput, touch};
use crate::kernel::{Actions, Control, Device, Key, Viewport};
use crate::platform::Phase;
use crate::rules::{MenuAction, own_actions, scheme};
use macroquad::math::Vec2;

const LEFT_BUTTON: Control = Control::Key(Key::MouseLeft);

fn reads_pointers() -> bool {
    scheme().pointers != 0
}

impl Input {
    pub(super) fn mouse(
        &mut self,
        phase: Phase,
        in_window: Vec2,
        bindings: &Bindings,
        viewport: Viewport,
    ) {
        let at = viewport.to_game(in_window);
        let is_bound = bindings.plays_with(Key::MouseLeft);
        self.mouse_is_in_use = true;
        self.mouse_plays = reads_pointers() || is_bound || bindings.plays_with(Key::MouseRight);
        if phase == Phase::Began {
            self.device = Device::Keyboard;
            self.points_by_touch = false;
            if self.shows_pause_button() && touch::is_on_pause(viewport, self.insets, in_window) {
                self.click_pause();
                return;
            }
        }
        self.point_in_menus(phase, at, is_bound || reads_pointers());

        // A click on a menu only moves the rules' pointer.
        let on_a_menu = phase == Phase::Began && !self.in_gameplay;
        let phase = if on_a_menu { Phase::Moved } else { phase };
        self.point_in_play(Pointing::Mouse, phase, at);
        match phase {
            Phase::Began if is_bound => self.control(KEYBOARD, LEFT_BUTTON, true, bindings),
            Phase::Began | Phase::Moved => {}
            Phase::Ended | Phase::Cancelled => self.control(KEYBOARD, LEFT_BUTTON, false, bindings),
        }
    }

    /// In play a finger is on a button, or else on a stick, or else it is a pointer.
    pub(super) fn touch(&mut self, finger: u64, phase: Phase, at: Vec2, viewport: Viewport) {
        if phase == Phase::Began {
            self.device = Device::Touch;
            self.points_by_touch = true;
            self.mouse_is_in_use = false;
            // The newest finger works the menus, so that a resting thumb cannot block them.
            self.pointing_finger = Some(finger);
        }
        let touching = matches!(phase, Phase::Began | Phase::Moved);
        if self.pointing_finger == Some(finger) {
            self.point_in_menus(phase, viewport.to_game(at), false);
            if !touching {
                self.pointing_finger = None;
            }
        }

        let mut actions = Actions::NONE;
        if touching
            && self.in_gameplay
            && let Some(action) = touch::action_at(viewport, self.insets, at)
        {
            actions |= action;
        }
        let lands_clear = phase == Phase::Began && self.in_gameplay && actions == Actions::NONE;
        if !scheme().sticks.is_empty()
            && self.work_a_stick(finger, phase, at, lands_clear, viewport)
        {
            return;
        }
        let by = Pointing::Finger(finger);
        if reads_pointers() && (lands_clear || self.pointers.follows(by)) {
            self.point_in_play(by, phase, viewport.to_game(at));
        } else {
            self.work_buttons(finger, actions);
        }
    }

    /// A menu has taken the press, or covers the play.
    pub(crate) fn withhold_pointers(&mut self) {
        self.pointers.cancel();
        let is_the_button = |source| {
            matches!(
                source,
                Source::Control {
                    control: LEFT_BUTTON,
                    ..
                }
            )
        };
        for holder in self
            .holders
            .iter()
            .filter(|holder| is_the_button(holder.source))
        {
            if let Some(player) = holder.player {
                self.players[player].actions.spend(holder.actions);
            }
        }
    }

    pub(super) fn lift_every_pointer(&mut self) {
        self.pointers.cancel();
        self.thumbs = Thumbs::default();
        self.pointing_finger = None;
        self.point_in_menus(Phase::Cancelled, self.pointer, false);
    }

    /// To the menus it is like the key that pauses. The rules get none of the click.
    fn click_pause(&mut self) {
        self.tell_menus(UiInput {
            pressed: MenuAction::Pause.into(),
            control: Some(LEFT_BUTTON),
            ..UiInput::default()
        });
    }

    /// False if the finger is on no stick.
    fn work_a_stick(
        &mut self,
        finger: u64,
        phase: Phase,
        at: Vec2,
        may_land: bool,
        viewport: Viewport,
    ) -> bool {
        let has_landed = may_land && self.thumbs.land(finger, at, viewport);
        // It may be only a hand that holds the screen.
        if has_landed && !self.would_add_a_player(Station::POINTING) {
            self.join(Station::POINTING);
        }
        if !self.thumbs.follows(finger) {
            return false;
        }
        match phase {
            Phase::Began | Phase::Moved => self.thumbs.slide(finger, at, viewport),
            Phase::Ended | Phase::Cancelled => self.thumbs.lift(finger),
        }
        if self.in_gameplay && phase == Phase::Moved {
            self.menus.guard.still_playing();
        }
        true
    }

    fn work_buttons(&mut self, finger: u64, actions: Actions) {
        let source = Source::Finger(finger);
        if actions == Actions::NONE {
            self.let_go(|own| own == source);
            return;
        }
        let plays = actions.has(own_actions());
        let player = if plays {
            self.join(Station::POINTING)
        } else {
            None
        };
        let pressed = self.hold(Holder {
            source,
            player,
            actions,
            ways: Actions::NONE,
        });
        let ui = UiInput {
            pressed,
            ..UiInput::default()
        };
        self.menus.push(Press {
            ui,
            plays,
            ..Press::default()
        });
    }

    fn point_in_play(&mut self, by: Pointing, phase: Phase, at: Vec2) {
        if reads_pointers() && self.pointers.handle(by, phase, at) == Some(0) {
            let is_there = by == Pointing::Mouse || matches!(phase, Phase::Began | Phase::Moved);
            self.aim_at_pointer(is_there);
        }
    }

    fn point_in_menus(&mut self, phase: Phase, at: Vec2, plays: bool) {
        self.pointer = at;
        let ui = UiInput {
            pointer: Some((phase, at)),
            ..UiInput::default()
        };
        self.menus.push(Press {
            ui,
            plays,
            ..Press::default()
        });
    }
}
