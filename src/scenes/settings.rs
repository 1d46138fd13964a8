//! The game's own rows on the settings screen.

use crate::prelude::scenes::*;

pub fn settings_rows(menu: &mut Menu, cx: &mut Ctx) {
    menu.toggle(Text::HudTips, &mut cx.settings.edit().tips);
}
