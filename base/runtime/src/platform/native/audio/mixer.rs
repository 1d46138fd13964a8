//! What the engine asks of a sound library.

use super::convert::Result;
use super::shape::Shape;
use crate::platform::PlayParams;
use std::panic::PanicHookInfo;
use std::time::Duration;

/// How long a change of volume takes, so that it does not click. It is longer than a frame, so
/// that the changes of a fade join up.
pub const GLIDE: Duration = Duration::from_millis(25);

/// A mixer with an open device. Dropping it stops every sound.
pub trait Mixer: Sized + 'static {
    /// A sound on its way from a converter's thread.
    type Converted: Send;
    /// A sound that can be played. Its memory is freed once every clone has gone, and its voices.
    type Sound: Clone;

    /// `None` if there is no device.
    fn open() -> Option<Self>;
    /// True if the panic is this library's way to say that the device has failed.
    fn claims_panic(_: &PanicHookInfo) -> bool {
        false
    }
    /// What has to be worked into the samples, because `play` cannot do it.
    fn shape(params: &PlayParams) -> Shape;
    /// The slow part of loading, for any thread. It calls `rest` often.
    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<Self::Converted>;
    /// Gives the sound, and the bytes that it takes.
    fn load(&mut self, converted: Self::Converted) -> (Self::Sound, usize);
    /// The slot is empty, unless `set_pitch` has refused and this is the copy at the new pitch.
    fn play(&mut self, slot: usize, sound: Self::Sound, params: &PlayParams);
    fn set_volume(&mut self, slot: usize, volume: f32);
    /// False if that takes another copy of the sound.
    fn set_pitch(&mut self, slot: usize, pitch: f32) -> bool;
    fn stop(&mut self, slot: usize);
    fn suspend(&mut self, suspended: bool);
    /// Called after each command, and otherwise twice a second.
    fn tick(&mut self) -> Status;
}

#[allow(dead_code, reason = "each mixer has only some of these")]
pub enum Status {
    Steady,
    /// It wants another `tick` in a moment.
    Gliding,
    /// It plays on, through another device.
    Moved,
    /// A sound has ended early, for this reason.
    Unplayable(Shape, String),
    Lost,
}
