//! Checks that hold for any game.

mod examples;
mod random_input;
mod saves;
mod shape;
