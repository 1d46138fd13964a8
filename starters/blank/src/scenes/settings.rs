//! The game's own rows on the settings screen. See `docs/recipes.md`.

use crate::prelude::scenes::*;

pub fn settings_rows(_menu: &mut Menu, _cx: &mut Ctx) {}
