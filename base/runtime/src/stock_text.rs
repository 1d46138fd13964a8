//! A key for each string in `base/assets/lang/en.toml`. The words themselves come from the game's
//! pack, as a game may translate or replace them.

use crate::pack::{Argument, Words};

include!(concat!(env!("OUT_DIR"), "/stock_text.rs"));
