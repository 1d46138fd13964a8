//! The base: all that is not your game. `cargo xtask update` merges newer
//! versions of it. It knows the game only through `src/wiring.rs`.

pub mod app;
// It makes the rules' input, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod contract;
pub mod gfx;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod kernel;
pub mod keys;
#[allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types
)]
pub mod platform;
pub mod prelude;
#[allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types
)]
pub mod services;
pub mod shell;
pub mod stage;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod tilemap;
