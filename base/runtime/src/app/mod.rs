//! The main loop, the command line and the test harness. Only `main` and the tests use this.

mod autoplay;
mod boot;
#[cfg(feature = "online")]
mod checking;
#[cfg(debug_assertions)]
mod debug;
mod drive;
mod flags;
mod frame;
mod harness;
mod messages;
mod painter;
#[cfg(debug_assertions)]
mod resume;
mod saving;
mod services;
mod session;
mod shortcuts;
mod sound_log;
mod storage;
mod transfer;
mod upkeep;
#[cfg(feature = "online")]
mod watching;
mod window_size;
mod windowed;

pub use crate::services::options::Options;
pub use boot::run;
pub use frame::App;
pub use harness::{Harness, Recorder};
