//! Names for a prompt such as "Press X to fire", on the device that the player is using.

use super::Ctx;
use crate::kernel::{Control, Device, Feed};
use crate::pack::{KeyOf, Prompts, pack};
use crate::rules::{ActionId, Prompted, StickId, scheme};
use crate::services::input::{Target, control_name};
use crate::stock_text::Text;
use crate::typed::{Has, Keys, Program};

const UNBOUND: &str = "-";

impl Ctx {
    /// What to press for `action` on the device used last, to put in a prompt.
    pub fn prompt(&self, action: impl KeyOf<ActionId>) -> &'static str {
        self.binding(action, self.input.device())
    }

    /// The name of the first key or button bound to `action`.
    pub fn binding(&self, action: impl KeyOf<ActionId>, device: Device) -> &'static str {
        let control = self.preferences.load().bindings.primary(action, device);
        self.name_on(device, control)
    }

    /// Like `prompt`, for one of several players, counting from 0.
    pub fn prompt_for(&self, player: usize, action: impl KeyOf<ActionId>) -> &'static str {
        let device = self.likely_device(player);
        self.name_on(
            device,
            self.control_of(player, Target::Action(ActionId::of(action)), device),
        )
    }

    /// What tilts `stick` for a player, such as "W A S D", "Right stick" or "Mouse".
    pub fn stick_prompt<G: Keys>(
        &self,
        player: usize,
        stick: impl KeyOf<StickId>,
    ) -> G::Text<'static>
    where
        Program: Has<G>,
    {
        let text = self.stick_words(player, StickId::of(stick).index());
        text.words().into()
    }

    /// `stick` is a place in `STICKS`.
    pub(crate) fn stick_words(&self, player: usize, stick: usize) -> Text<'static> {
        let device = self.likely_device(player);
        let ways: [_; 4] =
            std::array::from_fn(|way| self.control_of(player, Target::Way { stick, way }, device));
        let has = |feed| scheme().sticks[stick].feeds.contains(&feed);
        // In any order, so that an inverted stick keeps its name.
        let is_a_way = |control| ways.contains(&Some(control));
        let are = |feed: Feed| {
            feed.controls()
                .is_some_and(|own| own.into_iter().all(is_a_way))
        };
        let has_the_mouse = self.input.layout(player, device) == Some(0);
        match device {
            Device::Touch if has(Feed::LeftThumb) => Text::ControlLeftThumb,
            Device::Touch if has(Feed::RightThumb) => Text::ControlRightThumb,
            Device::Touch if has(Feed::Pointer) => Text::ControlTap,
            Device::Keyboard if has(Feed::Pointer) && has_the_mouse => Text::ControlMouse,
            _ if ways == [None; 4] => Text::Verbatim(UNBOUND),
            _ if are(Feed::Arrows) => Text::ControlArrows,
            _ if are(Feed::LeftStick) => Text::ControlLeftStick,
            _ if are(Feed::RightStick) => Text::ControlRightStick,
            _ if are(Feed::Dpad) => Text::ControlDpad,
            _ => {
                let [up, left, down, right] = ways.map(|control| self.name_on(device, control));
                Text::ControlFour {
                    up,
                    left,
                    down,
                    right,
                }
            }
        }
    }

    /// Brings the names that `prompt` tags stand for up to date. `scratch` keeps its memory.
    pub(crate) fn name_prompts(&mut self, scratch: &mut String) {
        if !Prompts::are_used() {
            return;
        }
        for (index, name) in pack().markup.prompts.iter().enumerate() {
            let prompted = scheme().prompted(name);
            if let Some(Prompted::Action(action)) = prompted
                && let Some((_, icon)) = ActionId::at(action).spec().touch
                && self.input.device() == Device::Touch
            {
                self.i18n.prompts.set_button(index, icon);
                continue;
            }
            let text = match prompted {
                Some(Prompted::Action(action)) => Text::Verbatim(self.prompt(ActionId::at(action))),
                Some(Prompted::Stick(stick)) => self.stick_words(0, stick),
                None => Text::Verbatim(UNBOUND),
            };
            scratch.clear();
            text.words().write(self.i18n.lang, scratch);
            self.i18n.prompts.set(index, scratch);
        }
    }

    pub(crate) fn name_of(&self, control: Control) -> &'static str {
        match control_name(control) {
            Text::Verbatim(cap) => cap,
            words => self.i18n.plain(words),
        }
    }

    fn name_on(&self, device: Device, control: Option<Control>) -> &'static str {
        match control {
            Some(control) => self.name_of(control),
            None if device == Device::Touch => self.i18n.plain(Text::ControlTap),
            None => UNBOUND,
        }
    }

    fn control_of(&self, player: usize, target: Target, device: Device) -> Option<Control> {
        let layout = self.input.layout(player, device)?;
        self.preferences
            .load()
            .bindings
            .first(layout, target, device)
    }

    /// A player who has yet to join is told of the device used last, or else of a pad.
    fn likely_device(&self, player: usize) -> Device {
        let last = self.input.device();
        match self.input.device_of(player) {
            Some(own) => own,
            None if player == 0 => last,
            None if last == Device::Keyboard && self.input.layout(player, last).is_some() => last,
            None => Device::Pad,
        }
    }
}
