//! A small game with every kind of input, on the real base: up to four ships shoot at a
//! target, the pointer drags a crate, and a shop opens every ten seconds.

pub mod logic;
pub mod scenes;
pub mod wiring;

include!(concat!(env!("OUT_DIR"), "/base.rs"));

pub fn main() {
    app::run(app::Options::default(), platform::arguments());
}
