//! The colours of the menus. `cargo test` says if a text gets hard to read.

use crate::shell::theme::Theme;

pub const THEME: Theme = Theme::STOCK
    .ink(0x1a1230)
    .panel(0x252048)
    .focus(0x4c4d87)
    .border(0x6e76a8)
    .text(0xfff8ec)
    .quiet(0xcfdcec)
    .accent(0xffcb4a)
    .shadow(0xf2594e);
