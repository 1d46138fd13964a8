//! Your game is [`logic`] and [`scenes`]. The other modules are the base that
//! they stand on, and [`prelude`] has the parts of it that most files need.

// The rules must replay alike everywhere, so all the bans in clippy.toml apply to them.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod logic;
pub mod scenes;
pub mod wiring;

mod base;
pub use base::{
    app, contract, gfx, kernel, keys, platform, prelude, services, shell, stage, tilemap,
};

/// Where every platform starts.
pub fn main() {
    app::run(app::Options::default(), platform::arguments());
}
