//! The services that scenes reach through `Ctx`, one file or folder each.

pub(crate) mod calendar;
pub mod events;
pub mod ghost;
pub mod i18n;
pub mod input;
pub mod options;
pub mod preferences;
pub mod recording;
pub mod requests;
pub mod run;
pub mod save;
#[cfg(feature = "online")]
pub(crate) mod scores;
pub mod scripts;
pub mod sound;
pub mod state;
pub mod telemetry;
pub mod toasts;
