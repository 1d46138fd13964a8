//! Decodes a stream a little ahead of the mixer, on a thread of its own.

use super::super::convert::{self, Pcm, RATE, Result};
use super::super::decoder::decode;
use super::super::shape::Shape;
use super::frames_of;
use kira::Frame;
use resampler::ResamplerFir;
use std::mem;
use std::sync::mpsc::{SendError, SyncSender};

/// A very short loop is sent several turns at a time.
const FEWEST_FRAMES_SENT: usize = 4096;

/// Returns when the clip has ended, or nobody is listening any more.
pub fn feed(shape: &Shape, blocks: SyncSender<Vec<Frame>>) -> Result<()> {
    let mut feeder = Feeder {
        blocks,
        unsent: Vec::new(),
        filter: None,
    };
    match feeder.run(shape) {
        Err(error) if error.is::<SendError<Vec<Frame>>>() => Ok(()),
        result => result,
    }
}

struct Feeder {
    blocks: SyncSender<Vec<Frame>>,
    unsent: Vec<Frame>,
    /// With the rate that it takes. It runs on from an intro into its loop, and round the loop.
    filter: Option<(u32, ResamplerFir)>,
}

impl Feeder {
    fn run(&mut self, shape: &Shape) -> Result<()> {
        if let Some(intro) = shape.intro {
            decode(intro.bytes, &mut |block| self.take(block))?;
        }
        loop {
            decode(shape.clip.bytes, &mut |block| self.take(block))?;
            if !shape.looped {
                self.drain_filter()?;
                return self.send();
            }
        }
    }

    fn take(&mut self, block: Pcm) -> Result<()> {
        if matches!(self.filter, Some((rate, _)) if rate != block.rate) {
            self.drain_filter()?;
        }
        if block.rate == RATE {
            self.unsent.extend(frames_of(&block));
        } else {
            let (_, filter) = self.filter.get_or_insert_with(|| start_filter(block.rate));
            resample(filter, &block.into_stereo().samples, &mut self.unsent)?;
        }
        if self.unsent.len() >= FEWEST_FRAMES_SENT {
            self.send()?;
        }
        Ok(())
    }

    /// Pushes out the frames that the filter still holds.
    fn drain_filter(&mut self) -> Result<()> {
        if let Some((_, mut filter)) = self.filter.take() {
            let silence = vec![0.0; filter.delay() * 2];
            resample(&mut filter, &silence, &mut self.unsent)?;
        }
        Ok(())
    }

    /// Waits while the mixer has enough.
    fn send(&mut self) -> Result<()> {
        self.blocks.send(mem::take(&mut self.unsent))?;
        Ok(())
    }
}

/// It has had silence up to its middle tap, so that the clip's first frame is not lost.
fn start_filter(rate: u32) -> (u32, ResamplerFir) {
    let mut filter = convert::filter(2, rate, RATE);
    let silence = vec![0.0; (filter.delay() - 1) * 2];
    _ = resample(&mut filter, &silence, &mut Vec::new());
    (rate, filter)
}

fn resample(filter: &mut ResamplerFir, mut stereo: &[f32], frames: &mut Vec<Frame>) -> Result<()> {
    let mut output = [0.0; 2048];
    loop {
        let (taken, made) = filter.resample(stereo, &mut output)?;
        if taken == 0 && made == 0 {
            return Ok(());
        }
        stereo = &stereo[taken..];
        for &[left, right] in output[..made].as_chunks().0 {
            frames.push(Frame::new(left, right));
        }
    }
}
