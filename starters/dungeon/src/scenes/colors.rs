//! The colours of the menus. `cargo test` says if a text gets hard to read.

use crate::shell::theme::Theme;

pub const THEME: Theme = Theme::STOCK
    .ink(0x120e1c)
    .panel(0x241c33)
    .focus(0x473554)
    .border(0xa8794a)
    .text(0xf6ecd8)
    .quiet(0xcfc2c8)
    .accent(0xffd45e)
    .shadow(0xb8442e);
