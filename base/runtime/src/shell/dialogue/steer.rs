//! What each gesture does in the dialogue box.

use super::{Button, DialogueBox, FindTalk};
use crate::kernel::Device;
use crate::pack::stock;
use crate::shell::pieces::Gesture;
use crate::shell::units;
use crate::stage::Ctx;
use crate::story::Reply;
use macroquad::math::Vec2;

impl DialogueBox {
    /// Gives any reply, and what is left of the gesture for the choices.
    pub(super) fn steer(
        &mut self,
        cx: &mut Ctx,
        gesture: Gesture,
        talk: FindTalk,
    ) -> (Option<Reply>, Gesture) {
        if let Gesture::Press(_) = gesture {
            cx.input.withhold_pointers();
        }
        if self.log.is_open {
            self.log.steer(gesture);
            if !self.log.is_open {
                cx.sound.play(stock().back_sound);
                self.steering.begin(cx, Default::default());
            }
            return (None, Gesture::Nothing);
        }
        let mut reply = None;
        match gesture {
            Gesture::Step { way, is_a_repeat } if way.x != 0 => {
                if !is_a_repeat {
                    self.step_among_buttons(cx, way.x);
                }
            }
            Gesture::Step { .. } | Gesture::Back if self.focused_button.is_some() => {
                self.focused_button = None;
            }
            Gesture::Hover(at) | Gesture::Press(at) => {
                self.focused_button = self.button_at(at);
                if self.focused_button.is_none() {
                    return (None, gesture);
                }
            }
            Gesture::Wheel(..0) if !self.is_offering() => reply = self.press(cx, Button::Log, talk),
            Gesture::Confirm | Gesture::Release { .. } => match self.focused_button {
                Some(button) if self.is_still_on(button, gesture) => {
                    reply = self.press(cx, button, talk)
                }
                Some(_) => self.focused_button = None,
                None if self.is_offering() => return (None, gesture),
                None => reply = self.page.read_on().then_some(Reply::Next),
            },
            _ => return (None, gesture),
        }
        (reply, Gesture::Nothing)
    }

    pub(super) fn offer_choices(
        &mut self,
        cx: &mut Ctx,
        gesture: Gesture,
        talk: FindTalk,
    ) -> Option<Reply> {
        let mut menu = std::mem::take(&mut self.choices);
        menu.hides_focus = self.focused_button.is_some();
        let (area, is_above_the_box) = self.frame.choices();
        menu.place(area);
        menu.ground(is_above_the_box);
        menu.begin_rows(cx, gesture, None);
        let mut reply = None;
        if let Some((said, line)) = self.current(talk(cx)) {
            for (place, choice) in (0..).zip(line.choices) {
                let is_allowed = said.allows(choice);
                if (is_allowed || choice.is_always_shown)
                    && menu.answer(said.words(&choice.phrase), is_allowed)
                {
                    reply = Some(Reply::Choose(place));
                }
            }
        }
        menu.end_rows(cx);
        self.choices = menu;
        reply
    }

    /// The words, and then each button in turn.
    fn step_among_buttons(&mut self, cx: &mut Ctx, way: i32) {
        let stops = [None, Some(Button::Log), Some(Button::Skip)];
        let stops = &stops[..stops.len() - usize::from(!self.can_press(Button::Skip))];
        let now = stops.iter().position(|&stop| stop == self.focused_button);
        let next = now.unwrap_or(0) as i32 + self.frame.mirror.way(way);
        self.focused_button = stops[next.rem_euclid(stops.len() as i32) as usize];
        cx.sound.play(stock().move_sound);
    }

    /// Choices cannot be skipped.
    pub(super) fn can_press(&self, button: Button) -> bool {
        button == Button::Log || !self.is_offering()
    }

    fn button_at(&self, at: Vec2) -> Option<Button> {
        if self.is_offering() && self.choices.covers(at) {
            return None;
        }
        let at = at / units::unit();
        let is_under =
            |&button: &Button| self.can_press(button) && self.frame.reach(button).contains(at);
        Button::ALL.into_iter().find(is_under)
    }

    fn is_still_on(&self, button: Button, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Release { at, .. } => self.button_at(at) == Some(button),
            _ => true,
        }
    }

    fn press(&mut self, cx: &mut Ctx, button: Button, talk: FindTalk) -> Option<Reply> {
        cx.sound.play(stock().confirm_sound);
        if !self.steering.is_pointing || cx.input.device() == Device::Touch || button == Button::Log
        {
            self.focused_button = None;
        }
        self.steering.begin(cx, Default::default());
        match button {
            Button::Log => self.log.open(cx, talk(cx), self.frame.room),
            Button::Skip if self.has_choices => self.page.skip_to_the_end(),
            Button::Skip => return Some(Reply::Skip),
        }
        None
    }
}
