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
/// Past this many letters, the pad's buttons go on a line of their own.
const LONGEST_LINE: usize = 20;

/// Lists the game's sticks and actions with all their controls, and rebinds the one chosen.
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
        Target::Action(_) => own_label(target),
        Target::Way { way, .. } => Text::ControlsWay {
            stick: cx.i18n.plain(own_label(target)),
            way: cx.i18n.plain(WAY_NAMES[way]),
        }
        .words(),
    }
}

/// The action's label, or the stick's.
pub(super) fn own_label(target: Target) -> Words<'static> {
    match target {
        Target::Action(action) => action.spec().label.unwrap_or(Text::Verbatim("").words()),
        Target::Way { stick, .. } => scheme().sticks[stick].label,
    }
}

fn controls(cx: &Ctx, player: usize, target: Target) -> String {
    let keys = names(cx, player, target, Device::Keyboard);
    let buttons = names(cx, player, target, Device::Pad);
    match (keys.as_str(), buttons.as_str()) {
        ("", "") => "-".into(),
        (only, "") | ("", only) => only.into(),
        (key, button) if key.chars().chain(button.chars()).count() > LONGEST_LINE => {
            format!("{key}\n{button}")
        }
        (key, button) => cx.i18n.string(Text::ControlsBoth { key, button }),
    }
}

fn names(cx: &Ctx, player: usize, target: Target, device: Device) -> String {
    let mut names = String::new();
    let Some(layout) = cx.input.layout(player, device) else {
        return names;
    };
    for &control in cx.preferences.load().bindings.bound(layout, target) {
        if control.device() == device {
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
