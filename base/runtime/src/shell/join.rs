//! The lobby, for a game whose players should all be in before it starts.

use super::Menu;
use crate::gfx::Canvas;
use crate::kernel::Device;
use crate::pack::stock;
use crate::rules::scheme;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

/// Shows who has joined, while each player presses something of their own.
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
    menu: Menu,
}

impl Join {
    /// On Play, it closes and calls `start`.
    pub fn then(start: fn(&mut Ctx)) -> Self {
        Self {
            start,
            joined: 0,
            menu: Menu::default(),
        }
    }
}

impl Scene for Join {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.input.dismiss_players();
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.input.invite_players();
        let joined = (0..scheme().players)
            .filter_map(|player| cx.input.device_of(player))
            .count();
        if joined > self.joined {
            cx.sound.play(stock().confirm_sound);
        }
        self.joined = joined;

        self.menu
            .show_words(cx, Some(Text::LobbyTitle.words()), |menu, cx| {
                for player in 0..scheme().players {
                    let device = cx.input.device_of(player);
                    menu.label(Text::LobbySeat {
                        player: player as u32 + 1,
                        device: &describe(cx, player, device),
                    });
                    if device.is_some() {
                        menu.highlight();
                    }
                }
                if menu.button(Text::MenuPlay) {
                    cx.scenes.pop();
                    (self.start)(cx);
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
