#![doc = include_str!(concat!(env!("OUT_DIR"), "/quick_start.md"))]

// The rules must replay alike everywhere, so all the bans in clippy.toml apply to them.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod logic;
pub mod scenes;
pub mod wiring;

// The base's modules, with this game's types in them.
include!(concat!(env!("OUT_DIR"), "/base.rs"));

/// Where every platform starts.
pub fn main() {
    app::run(app::Options::default(), platform::arguments());
}
