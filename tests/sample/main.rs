//! The sample game's own tests. Change or delete them as the game becomes yours.

mod mashing;
mod rules;
mod saves;
mod scenes;
mod slips;
mod telling;
