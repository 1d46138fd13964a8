//! What menus, layouts and the dialogue box are all made of.

mod announce;
mod mirror;
mod scroll;
mod steering;

pub(super) use announce::{Announcer, add_line, add_words};
pub(super) use mirror::Mirror;
pub(super) use scroll::{ScrollBar, Swipe};
pub(super) use steering::{Caution, Gesture, Steering};
