//! The default sound device, fed from a thread of its own. Each system has a file whose `play`
//! returns when the device fails or is closed.
//!
//! kira's own device is cpal, which Cargo refuses beside quad-snd, as each links ALSA through a
//! crate of its own. miniaudio would need a C compiler.

#[cfg(not(any(windows, target_os = "macos")))]
mod alsa;
#[cfg(target_os = "macos")]
mod core_audio;
#[cfg(windows)]
mod wasapi;

#[cfg(not(any(windows, target_os = "macos")))]
use alsa as system;
#[cfg(target_os = "macos")]
use core_audio as system;
#[cfg(windows)]
use wasapi as system;

use super::super::convert::RATE;
use super::super::mixer::Status;
use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A device that asks for nothing for this long is taken to be lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Flags {
    has_asked: AtomicBool,
    has_moved: AtomicBool,
    is_closed: AtomicBool,
}

/// What a system takes its sound from.
struct Mix {
    renderer: Renderer,
    flags: Arc<Flags>,
}

impl Mix {
    /// Gives the left and the right in turn, at `RATE`.
    fn fill(&mut self, samples: &mut [f32]) {
        self.flags.has_asked.store(true, Relaxed);
        self.renderer.on_start_processing();
        self.renderer.process(samples, 2);
    }
}

impl Flags {
    fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }
}

pub struct Device {
    flags: Arc<Flags>,
    /// Never joined: a sound server that has died may hold it for ever.
    thread: Option<JoinHandle<()>>,
    last_asked: Instant,
}

impl Device {
    pub fn status(&mut self) -> Status {
        if self.flags.has_asked.swap(false, Relaxed) {
            self.last_asked = Instant::now();
        }
        let has_failed = self.thread.as_ref().is_none_or(JoinHandle::is_finished);
        if has_failed || self.last_asked.elapsed() > LONGEST_SILENCE {
            Status::Lost
        } else if self.flags.has_moved.swap(false, Relaxed) {
            Status::Moved
        } else {
            Status::Steady
        }
    }
}

impl Backend for Device {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        let device = Self {
            flags: Arc::default(),
            thread: None,
            last_asked: Instant::now(),
        };
        Ok((device, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        let flags = self.flags.clone();
        let play = move || _ = system::play(Mix { renderer, flags });
        self.thread = Some(thread::spawn(play));
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.flags.is_closed.store(true, Relaxed);
    }
}
