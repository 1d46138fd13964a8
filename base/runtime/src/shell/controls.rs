//! The list of what can be rebound. The menus' own controls never change, so nobody is locked out.

use super::rebind::Rebind;
use super::{Confirm, Menu};
use crate::gfx::Canvas;
use crate::kernel::Device;
use crate::pack::Words;
use crate::rules::scheme;
use crate::services::input::Target;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// In the order of a stick's four keys.
const WAY_NAMES: [Text; 4] = [
    Text::ControlUp,
    Text::ControlLeft,
    Text::ControlDown,
    Text::ControlRight,
];

/// Lists the game's sticks and actions with their controls, and rebinds the one chosen.
#[derive(Default)]
pub struct Controls {
    menu: Menu,
    player: usize,
}

impl Controls {
    /// False in a game with no action and no stick.
    pub(super) fn has_rows() -> bool {
        Target::rebindable().next().is_some()
    }
}

impl Scene for Controls {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu
            .show_words(cx, Some(Text::ControlsTitle.words()), |menu, cx| {
                if scheme().players > 1 {
                    let players = &[0, 1, 2, 3][..scheme().players];
                    let number = |player| Text::Number(player as u32 + 1);
                    menu.choice(Text::ControlsPlayer, &mut self.player, players, number);
                }
                for target in Target::rebindable() {
                    let label = label(cx, target);
                    let controls = controls(cx, self.player, target);
                    if menu.entry_words(None, label, Some(Text::Verbatim(&controls).words())) {
                        cx.scenes.overlay(Rebind::new(self.player, target));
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
        self.menu.draw(canvas);
    }
}

pub(super) fn label(cx: &Ctx, target: Target) -> Words<'static> {
    match target {
        Target::Action(action) => action.spec().label.unwrap_or(Text::Verbatim("").words()),
        Target::Way { stick, way } => Text::ControlsWay {
            stick: cx.i18n.plain(scheme().sticks[stick].label),
            way: cx.i18n.plain(WAY_NAMES[way]),
        }
        .words(),
    }
}

/// A second line would seem to belong to another row, so only the device in use is listed in full.
fn controls(cx: &Ctx, player: usize, target: Target) -> String {
    let keys = names(cx, player, target, Device::Keyboard, true);
    let is_on_a_pad = cx.input.device() == Device::Pad;
    let buttons = names(
        cx,
        player,
        target,
        Device::Pad,
        is_on_a_pad || keys.is_empty(),
    );
    match (keys.as_str(), buttons.as_str()) {
        ("", "") => "-".into(),
        (only, "") | ("", only) => only.into(),
        _ if is_on_a_pad => buttons,
        (key, button) => cx.i18n.string(Text::ControlsBoth { key, button }),
    }
}

fn names(cx: &Ctx, player: usize, target: Target, device: Device, in_full: bool) -> String {
    let mut names = String::new();
    let Some(layout) = cx.input.layout(player, device) else {
        return names;
    };
    for &control in cx.preferences.load().bindings.bound(layout, target) {
        if control.device() == device && (in_full || names.is_empty()) {
            if !names.is_empty() {
                names += ", ";
            }
            names += cx.name_of(control);
        }
    }
    names
}

fn offer_reset(cx: &mut Ctx) {
    let bindings = &cx.preferences.load().bindings;
    if *bindings != bindings.reset() {
        Confirm::ask(cx, Text::ControlsResetQuestion, |cx| {
            let bindings = &mut cx.preferences.edit().bindings;
            *bindings = bindings.reset();
        });
    }
}
