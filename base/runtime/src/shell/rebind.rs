//! The prompt that waits for a key, a button or the wheel, and binds it.

use super::Menu;
use super::controls::{label, own_label};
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
        match bindings.bind(layout, self.target, control) {
            Ok(None) => {}
            Ok(Some(other)) => cx.toasts.show(Text::ControlsTakenFrom {
                control: cx.name_of(control),
                action: cx.i18n.plain(own_label(other)),
            }),
            Err(Unbindable::Pauses) => return Err(Text::ControlsRefusedPauses),
            Err(Unbindable::Needed) => return Err(Text::ControlsRefused),
        }
        Ok(())
    }
}

impl Scene for Rebind {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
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
            cx.sound.play(stock().back_sound);
            platform::announce(cx.i18n.plain(why));
            self.refusal = Some(why);
        } else {
            cx.sound.play(stock().confirm_sound);
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
