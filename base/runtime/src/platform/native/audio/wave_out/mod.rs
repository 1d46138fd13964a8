//! The mixer on Windows. There quad-snd's buffers vary in length, so it garbles the seam of every
//! loop, and it does not notice a lost device.

mod device;
mod voices;

use super::convert::Result;
use super::mixer::{Mixer, Status};
use super::shape::Shape;
use crate::platform::PlayParams;
use device::Device;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use voices::{Track, Voices};
use windows_sys::Win32::System::Threading::{
    GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_TIME_CRITICAL,
};

pub struct WaveOut {
    voices: Arc<Mutex<Voices>>,
    /// It ends when the device is lost, or the voices are dropped.
    feeder: JoinHandle<()>,
}

fn lock(voices: &Mutex<Voices>) -> MutexGuard<'_, Voices> {
    voices.lock().unwrap_or_else(PoisonError::into_inner)
}

fn feed(mut device: Device, voices: &Weak<Mutex<Voices>>) {
    while let Some(voices) = voices.upgrade() {
        let played = device.play(|buffer| lock(&voices).mix(buffer));
        if played.is_err() {
            return;
        }
    }
}

impl Mixer for WaveOut {
    type Converted = Track;
    type Sound = Arc<Track>;

    fn open() -> Option<Self> {
        let device = Device::open()?;
        let voices = Arc::default();
        let borrowed = Arc::downgrade(&voices);
        let feeder = thread::spawn(move || {
            // A busy game must not starve the device.
            // SAFETY: it is given no pointer.
            unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL) };
            feed(device, &borrowed);
        });
        Some(Self { voices, feeder })
    }

    fn shape(params: &PlayParams) -> Shape {
        Shape::as_heard(params)
    }

    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<Track> {
        let (intro, clip) = shape.render(rest)?;
        Ok(Track {
            intro,
            clip,
            looped: shape.looped,
        })
    }

    fn load(&mut self, track: Track) -> (Arc<Track>, usize) {
        let bytes = track.bytes();
        (Arc::new(track), bytes)
    }

    fn play(&mut self, slot: usize, track: Arc<Track>, params: &PlayParams) {
        lock(&self.voices).play(slot, track, params.volume);
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        lock(&self.voices).set_volume(slot, volume);
    }

    fn stop(&mut self, slot: usize) {
        // Freeing a long track takes a while, so that waits until the lock is released.
        let stopped = lock(&self.voices).stop(slot);
        drop(stopped);
    }

    fn suspend(&mut self, suspended: bool) {
        lock(&self.voices).is_muted = suspended;
    }

    fn tick(&mut self) -> Status {
        if self.feeder.is_finished() {
            Status::Lost
        } else {
            Status::Steady
        }
    }
}
