//! The lobby, for a game whose players should all be in before it starts.

use super::Menu;
use crate::gfx::Canvas;
use crate::kernel::{Button, Control, Device};
use crate::pack::stock;
use crate::platform::Phase;
use crate::rules::scheme;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// Shows who has joined, while each player presses something of their own, clicks or taps.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn gather(cx: &mut Ctx) {
///     cx.scenes.overlay(Join::then(|cx| cx.scenes.go("play").expect("it is a route")));
/// }
/// ```
pub struct Join {
    start: fn(&mut Ctx),
    joined: usize,
    /// The mouse's button or a finger is down.
    is_pressed: bool,
    menu: Menu,
}

impl Join {
    /// On Play, it closes and calls `start`.
    pub fn then(start: fn(&mut Ctx)) -> Self {
        Self {
            start,
            joined: 0,
            is_pressed: false,
            menu: Menu::default(),
        }
    }

    /// True if a row was chosen.
    fn show(&mut self, cx: &mut Ctx) -> bool {
        let mut was_chosen = false;
        self.menu
            .show_words(cx, Some(Text::LobbyTitle.words()), |menu, cx| {
                for player in 0..scheme().players {
                    was_chosen |= seat(menu, cx, player);
                }
                if menu.button(Text::MenuPlay) {
                    was_chosen = true;
                    cx.scenes.pop();
                    (self.start)(cx);
                }
                if menu.back(Text::MenuBack) {
                    was_chosen = true;
                    cx.scenes.pop();
                }
            });
        was_chosen
    }

    /// True as a click or a tap ends, if it began on this screen.
    fn is_clicked(&mut self, cx: &Ctx) -> bool {
        match cx.input.ui().pointer {
            Some((Phase::Began, _)) => self.is_pressed = true,
            Some((Phase::Cancelled, _)) => self.is_pressed = false,
            Some((Phase::Ended, _)) => return std::mem::take(&mut self.is_pressed),
            _ => {}
        }
        false
    }

    fn sound_changes(&mut self, cx: &mut Ctx) {
        let joined = (0..scheme().players)
            .filter_map(|player| cx.input.device_of(player))
            .count();
        if joined > self.joined {
            cx.sound.play(stock().confirm_sound);
        } else if joined < self.joined {
            cx.sound.play(stock().back_sound);
        }
        self.joined = joined;
    }
}

impl Scene for Join {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.input.dismiss_players();
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.input.invite_players();
        while let Some(player) = cx.input.unplugged_player() {
            cx.input.free_seat(player);
        }
        let is_clicked = self.is_clicked(cx);
        let was_a_row = self.show(cx);
        if is_clicked && !was_a_row {
            cx.input.join_by_pointer();
            // Its row is now a way out, which a double click must not take.
            cx.input.screen_opened();
        }
        self.sound_changes(cx);
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

/// A vacant seat says what to press, and a taken one is the way out. True if it was chosen.
fn seat(menu: &mut Menu, cx: &mut Ctx, player: usize) -> bool {
    let device = cx.input.device_of(player);
    let label = Text::LobbySeat {
        player: player as u32 + 1,
        device: &describe(cx, player, device),
    };
    if device.is_none() {
        menu.figure(label, Text::Verbatim(&ways_in(cx, player)));
        return false;
    }
    let leaves = menu.entry_words(None, label.words(), Some(Text::LobbyLeave.words()));
    menu.highlight();
    if leaves {
        cx.input.free_seat(player);
        cx.input.screen_opened();
    }
    leaves
}

fn ways_in(cx: &Ctx, player: usize) -> String {
    let bindings = &cx.preferences.load().bindings;
    let button = cx.name_of(Control::Pad(Button::South));
    let key = match cx.input.key_to_join(player, bindings) {
        _ if cx.input.device() == Device::Touch && cx.input.pointer_would_be(player) => {
            cx.i18n.plain(Text::ControlTap)
        }
        Some(key) => cx.name_of(key),
        None => return button.into(),
    };
    cx.i18n.string(Text::ControlsBoth { key, button })
}

/// Two may share the keyboard, so its part is told by the keys of the first stick.
fn describe(cx: &Ctx, player: usize, device: Option<Device>) -> String {
    cx.i18n.string(match device {
        None => Text::LobbyVacant,
        Some(Device::Keyboard) if !scheme().sticks.is_empty() => cx.stick_words(player, 0),
        Some(Device::Keyboard) => Text::LobbyKeyboard,
        Some(Device::Pad) => Text::LobbyPad,
        Some(Device::Touch) => Text::LobbyTouch,
    })
}
