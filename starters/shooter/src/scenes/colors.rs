//! The colours of the menus. `cargo test` says if a text gets hard to read.

use crate::shell::theme::Theme;

pub const THEME: Theme = Theme::STOCK
    .ink(0x0b0a20)
    .panel(0x16143f)
    .focus(0x2f2c80)
    .border(0x22a8e0)
    .text(0xffffff)
    .quiet(0xbcc8f0)
    .accent(0x7af0ff)
    .shadow(0xe83a9a);
