//! The front end that every game needs: menus, the stock screens and what is drawn over all scenes.

mod claims;
mod confirm;
mod controls;
mod cursor;
mod dialogs;
mod dialogue;
mod front;
mod join;
mod layout;
mod menu;
mod notices;
mod online;
mod palette;
mod pause;
mod pieces;
mod rebind;
mod saves;
mod settings;
pub mod theme;
mod title;
mod touch;
mod units;

pub(crate) use claims::claim_keys;
pub use confirm::Confirm;
pub use controls::Controls;
pub(crate) use cursor::draw_cursor;
pub use dialogs::{Credits, Error};
pub use dialogue::DialogueBox;
pub use front::{Front, front};
pub use join::Join;
pub use layout::{Cell, Cells, Layout};
pub use menu::Menu;
pub use notices::{draw_notices, toast_bottom};
pub use pause::Pause;
pub use saves::SavedProgress;
pub(crate) use saves::TwoSaves;
pub use settings::Settings;
pub use title::TitleMenu;
#[cfg_attr(not(debug_assertions), allow(unused_imports))]
pub(crate) use touch::run_view;
pub use touch::{draw_touch_buttons, touch_button_opacity};
