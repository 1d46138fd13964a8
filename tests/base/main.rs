//! Checks that hold for any game. They know yours only through `game::contract`.
//! `cargo xtask update` merges this folder, so put your own tests beside it.

mod budgets;
mod counting;
mod example_runs;
mod examples;
mod fit;
mod leaks;
mod patches;
mod player;
mod random_input;
mod readable;
mod restoring;
mod saves;
mod shape;
mod sources;
mod window;
