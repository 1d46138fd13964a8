//! The sample game's own tests. Change or delete them as the game becomes yours.

#[path = "../base/fit.rs"]
mod fit;

mod hand;
mod mashing;
mod rules;
mod saves;
mod scenes;
mod slips;
mod sweep;
mod telling;
