#![doc = include_str!("../README.md")]
#![cfg_attr(target_os = "linux", warn(missing_docs))] // template only

pub mod app;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod collision;
pub mod contract;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod geometry;
pub mod gfx;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod kernel;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod navigation;
pub mod overlay;
pub mod pack;
pub mod platform;
// It makes the rules' input, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod rules;
pub mod services;
pub mod shell;
pub mod stage;
mod stock_text;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod story;
// The rules are built on it, so their bans apply.
#[warn(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod tilemap;
pub mod typed;
