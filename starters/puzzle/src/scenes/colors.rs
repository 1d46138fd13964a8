//! The colours of the menus. `cargo test` says if a text gets hard to read.

use crate::shell::theme::Theme;

pub const THEME: Theme = Theme::STOCK
    .ink(0x181240)
    .panel(0x2b2463)
    .focus(0x4a3fa0)
    .border(0x6f6aa8)
    .text(0xffffff)
    .quiet(0xd6d2f5)
    .accent(0xffd84a)
    .shadow(0xe0558f);
