//! Rebinding. Only the game's own actions are listed: the menu's never change, so nobody
//! is locked out.

use super::{Confirm, Menu};
use crate::contract::Action;
use crate::gfx::Canvas;
use crate::kernel::Device;
use crate::keys::{Sfx, Text};
use crate::services::input::Bindings;
use crate::stage::{Ctx, Scene, Scope};

/// Lists the game's actions, and rebinds the one chosen.
#[derive(Default)]
pub struct Controls(Menu);

impl Scene for Controls {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::ControlsTitle), |menu, cx| {
            for &action in Action::GAME {
                let Some(label) = action.spec().label else {
                    continue;
                };
                let [key, button] =
                    [Device::Keyboard, Device::Pad].map(|device| cx.binding(action, device));
                if menu.entry(None, label, Some(Text::ControlsBoth { key, button })) {
                    cx.scenes.overlay(Rebind {
                        action,
                        menu: Menu::default(),
                    });
                }
            }
            if menu.button(Text::ControlsReset) {
                offer_reset(cx);
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn offer_reset(cx: &mut Ctx) {
    if cx.preferences.load().bindings != Bindings::default() {
        Confirm::ask(cx, Text::ControlsResetQuestion, |cx| {
            cx.preferences.edit().bindings = Bindings::default();
        });
    }
}

/// Waits for the next key or button. One that pauses cancels.
struct Rebind {
    action: Action,
    menu: Menu,
}

impl Scene for Rebind {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let Some(control) = cx.input.ui().control else {
            return self.menu.show(cx, self.action.spec().label, |menu, cx| {
                menu.label(Text::ControlsPrompt);
                if menu.back(Text::ControlsCancel) {
                    cx.scenes.pop();
                }
            });
        };
        let bound = cx.preferences.edit().bindings.rebind(self.action, control);
        if !bound && !cx.input.ui().pressed.has(Action::Pause) {
            cx.toasts.show(Text::ControlsRefused);
        }
        cx.sound
            .play(if bound { Sfx::UiConfirm } else { Sfx::UiBack });
        cx.scenes.pop();
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
