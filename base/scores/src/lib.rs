#![doc = include_str!("../README.md")]

mod clients;
mod game;
mod names;
mod refusal;
mod routes;
pub mod store;

pub use game::Game;
pub use routes::serve;
