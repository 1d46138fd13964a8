//! The game's own rows on the settings screen. See `docs/menus.md`.

use crate::prelude::scenes::*;

#[allow(unused_variables, reason = "there are no rows yet")]
pub fn settings_rows(menu: &mut Menu, cx: &mut Ctx) {
    // menu.toggle(Text::SettingsHints, &mut cx.settings.edit().hints);
}
