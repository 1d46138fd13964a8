//! The prompt that waits for a key, a button or the wheel, and binds it.

use super::Menu;
use super::controls::label;
use crate::gfx::Canvas;
use crate::kernel::{Button, Control, Device, Key};
use crate::pack::stock;
use crate::platform;
use crate::services::input::{Target, Unbindable};
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

const WAYS_OUT: [Control; 3] = [
    Control::Key(Key::Escape),
    Control::Pad(Button::Start),
    Control::Key(Key::Back),
];

pub(super) struct Rebind {
    player: usize,
    target: Target,
    /// Why the last try was refused.
    refusal: Option<Text<'static>>,
    menu: Menu,
}

impl Rebind {
    pub fn new(player: usize, target: Target) -> Self {
        Self {
            player,
            target,
            refusal: None,
            menu: Menu::for_pointer_only(),
        }
    }

    /// Gives the left button if its row is clicked. A click anywhere else could be a slip.
    fn show(&mut self, cx: &mut Ctx) -> Option<Control> {
        let mut clicked = None;
        self.menu
            .show_words(cx, Some(label(cx, self.target)), |menu, cx| {
                menu.label(self.refusal.unwrap_or(Text::ControlsPrompt));
                menu.highlight();
                let [key, button, _] = WAYS_OUT.map(|control| cx.name_of(control));
                menu.label(Text::ControlsWayOut { key, button });
                if menu.back(Text::ControlsCancel) {
                    cx.scenes.pop();
                }
                if cx.input.device() == Device::Keyboard && menu.button(Text::ControlsUseLeftClick)
                {
                    clicked = Some(Control::Key(Key::MouseLeft));
                }
            });
        clicked
    }

    fn bind(&self, cx: &mut Ctx, control: Control) -> Result<(), Text<'static>> {
        let is_control = matches!(control, Control::Key(Key::LeftControl | Key::RightControl));
        if is_control && !platform::CAN_BIND_CONTROL {
            return Err(Text::ControlsRefusedBrowser);
        }
        let layout = cx.input.layout(self.player, control.device());
        let layout = layout.ok_or(Text::ControlsRefusedDevice)?;
        let bindings = &mut cx.preferences.edit().bindings;
        let old = bindings.first(layout, self.target, control.device());
        let answer = match bindings.bind(layout, self.target, control) {
            Ok(None) => String::new(),
            Ok(Some(other)) => {
                let given = old.filter(|old| bindings.bound(layout, other).contains(old));
                what_became_of(cx, other, control, given)
            }
            Err(Unbindable::Pauses) => return Err(Text::ControlsRefusedPauses),
            Err(Unbindable::Needed) => return Err(Text::ControlsRefused),
        };
        cx.toasts.answer(answer);
        Ok(())
    }

    fn refuse(&mut self, cx: &mut Ctx, why: Text<'static>) {
        cx.sound.play(stock().back_sound);
        platform::announce(cx.i18n.plain(why));
        self.refusal = Some(why);
    }
}

/// `other` has lost the control `taken`, and may have been `given` one in exchange.
fn what_became_of(cx: &Ctx, other: Target, taken: Control, given: Option<Control>) -> String {
    let action = &cx.i18n.string(label(cx, other));
    let control = cx.name_of(given.unwrap_or(taken));
    cx.i18n.string(match given {
        Some(_) => Text::ControlsSwapped { control, action },
        None => Text::ControlsTakenFrom { control, action },
    })
}

impl Scene for Rebind {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        // One that was pressed before the prompt is no answer to it.
        cx.input.take_unknown_key();
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.input.take_unknown_key() {
            self.refuse(cx, Text::ControlsRefusedUnknown);
        }
        let ui = cx.input.ui();
        let offered = match ui.scroll.signum() {
            -1 => Some(Control::Key(Key::WheelUp)),
            1 => Some(Control::Key(Key::WheelDown)),
            _ => ui.control,
        };
        let Some(control) = offered.or_else(|| self.show(cx)) else {
            return;
        };
        if WAYS_OUT.contains(&control) {
            cx.sound.play(stock().back_sound);
            cx.scenes.pop();
        } else if let Err(why) = self.bind(cx, control) {
            self.refuse(cx, why);
        } else {
            cx.sound.play(stock().confirm_sound);
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
