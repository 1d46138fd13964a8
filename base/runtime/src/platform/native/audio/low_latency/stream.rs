//! A sound that is decoded as it plays. kira has such sounds too, but each one's thread wakes a
//! thousand times a second, and never ends if the device is lost.

use super::super::convert::RATE;
use super::super::mixer::GLIDE;
use super::super::shape::Shape;
use super::feeder;
use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread::{self, JoinHandle};
use std::vec;

/// About a second, at the usual rates.
const BLOCKS_AHEAD: usize = 5;
const GLIDE_FRAMES: f32 = GLIDE.as_secs_f32() * RATE as f32;

pub struct Stream {
    pub shape: Shape,
    pub volume: f32,
}

/// Dropping it fades the sound out.
pub struct StreamHandle {
    shape: Shape,
    /// The bits of an `f32`.
    volume: Arc<AtomicU32>,
    feeder: Option<JoinHandle<Result<(), String>>>,
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = StreamHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, StreamHandle), Infallible> {
        let Self { shape, volume } = self;
        let (sender, blocks) = sync_channel(BLOCKS_AHEAD);
        let feed = move || feeder::feed(&shape, sender).map_err(|error| error.to_string());
        let handle = StreamHandle {
            shape,
            volume: Arc::new(AtomicU32::new(volume.to_bits())),
            feeder: Some(thread::spawn(feed)),
        };
        let playback = Playback {
            blocks: Some(blocks),
            block: vec::IntoIter::default(),
            asked_volume: handle.volume.clone(),
            volume,
            target: volume,
            slope: 0.0,
        };
        Ok((Box::new(playback), handle))
    }
}

impl StreamHandle {
    pub fn set_volume(&self, volume: f32) {
        self.volume.store(volume.to_bits(), Relaxed);
    }

    /// Why the file could not be decoded to its end, once.
    pub fn take_failure(&mut self) -> Option<(Shape, String)> {
        let feeder = self.feeder.take_if(|feeder| feeder.is_finished())?;
        let why = feeder.join().ok()?.err()?;
        Some((self.shape, why))
    }
}

impl Drop for StreamHandle {
    fn drop(&mut self) {
        self.set_volume(0.0);
    }
}

/// The mixer's side.
struct Playback {
    /// `None` once it has ended, which also ends the feeder.
    blocks: Option<Receiver<Vec<Frame>>>,
    block: vec::IntoIter<Frame>,
    asked_volume: Arc<AtomicU32>,
    volume: f32,
    target: f32,
    /// How far the volume moves towards its target at each frame.
    slope: f32,
}

impl Playback {
    /// `None` at the end, or if the feeder is late.
    fn next_frame(&mut self) -> Option<Frame> {
        if self.block.len() == 0 {
            match self.blocks.as_ref()?.try_recv() {
                Ok(block) => self.block = block.into_iter(),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => self.blocks = None,
            }
        }
        self.block.next()
    }
}

impl Sound for Playback {
    fn on_start_processing(&mut self) {
        let asked = f32::from_bits(self.asked_volume.load(Relaxed));
        if asked != self.target {
            self.target = asked;
            self.slope = (asked - self.volume).abs() / GLIDE_FRAMES;
        }
        let has_a_handle = Arc::strong_count(&self.asked_volume) > 1;
        if !has_a_handle && self.volume == 0.0 {
            self.blocks = None;
        }
    }

    fn process(&mut self, out: &mut [Frame], _: f64, _: &Info) {
        for frame in out {
            self.volume += (self.target - self.volume).clamp(-self.slope, self.slope);
            *frame = self.next_frame().unwrap_or(Frame::ZERO) * self.volume;
        }
    }

    fn finished(&self) -> bool {
        self.blocks.is_none()
    }
}
