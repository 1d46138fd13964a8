//! Conversations as the rules run them, and rich text.

extern crate arena as game;

mod running;
mod text;
