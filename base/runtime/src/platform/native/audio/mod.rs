//! Sound on desktop and Android. Nothing here makes a frame wait: the speaker only sends messages
//! to the engine's thread, which owns the mixer, and other threads decode the clips.
//!
//! On a desktop, sounds run on unheard while the game is suspended.

mod cache;
#[allow(missing_docs, reason = "it is public only for its tests")]
pub mod convert;
mod converters;
#[allow(missing_docs, reason = "it is public only for its tests")]
pub mod decoder;
mod engine;
#[cfg(all(feature = "low-latency", not(target_os = "android")))]
mod low_latency;
mod mixer;
#[cfg(any(not(feature = "low-latency"), target_os = "android"))]
mod quad;
mod session;
mod shape;
mod speaker;

use crate::platform::Audio;
use mixer::Mixer;
use speaker::Speaker;
use std::panic::PanicHookInfo;

#[cfg(all(feature = "low-latency", not(target_os = "android")))]
use low_latency::Kira as Chosen;
#[cfg(any(not(feature = "low-latency"), target_os = "android"))]
use quad::QuadSnd as Chosen;

/// The real sound back end.
pub fn speaker() -> Box<dyn Audio> {
    Box::new(Speaker::<Chosen>::open())
}

/// For the panic hook to call first. True if this is only the sound device failing: the game goes
/// on, and the hook should say nothing.
pub fn claims_panic(info: &PanicHookInfo) -> bool {
    Chosen::claims_panic(info)
}
