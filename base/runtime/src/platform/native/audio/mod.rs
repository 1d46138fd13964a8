//! Sound on desktop and Android. Nothing here makes a frame wait: the speaker only sends messages
//! to the engine's thread, which owns the mixer, and other threads convert the clips.
//!
//! Effects and dialog stay decoded from launch, and music only while it is wanted, all at 21 MB a
//! minute. On a desktop, sounds run on unheard while the game is suspended.

mod cache;
#[allow(missing_docs, reason = "it is public only for its tests")]
pub mod convert;
mod converters;
mod engine;
#[cfg(all(feature = "low-latency", not(target_os = "android")))]
mod low_latency;
mod mixer;
mod pitch;
mod quad;
mod session;
mod shape;
mod speaker;
#[cfg(all(windows, not(feature = "low-latency")))]
mod wave_out;

use crate::platform::Audio;
use speaker::Speaker;

pub use quad::claims_panic;

#[cfg(all(feature = "low-latency", not(target_os = "android")))]
use low_latency::Kira as Chosen;
#[cfg(any(target_os = "android", not(any(windows, feature = "low-latency"))))]
use quad::QuadSnd as Chosen;
#[cfg(all(windows, not(feature = "low-latency")))]
use wave_out::WaveOut as Chosen;

/// The real sound back end.
pub fn speaker() -> Box<dyn Audio> {
    Box::new(Speaker::<Chosen>::open())
}

/// Like `speaker`, through quad-snd even on Windows or with the feature `low-latency`.
pub fn quad_snd_speaker() -> Box<dyn Audio> {
    Box::new(Speaker::<quad::QuadSnd>::open())
}
