//! The colours of the menus. `cargo test` says if a text gets hard to read.

use crate::shell::theme::Theme;

pub const THEME: Theme = Theme::STOCK
    .ink(0x2a1f3d)
    .panel(0x3b2d52)
    .focus(0x62456e)
    .border(0xc98d58)
    .text(0xfff8ec)
    .quiet(0xead9d0)
    .accent(0xffe066)
    .shadow(0xf2703c);
