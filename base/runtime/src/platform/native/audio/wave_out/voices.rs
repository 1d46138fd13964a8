//! Adds up the sounds that are playing, into a buffer of any length.

use super::super::convert::{Pcm, RATE};
use super::super::mixer::GLIDE;
use std::collections::HashMap;
use std::sync::Arc;

/// The left and the right.
pub type Frame = [f32; 2];

pub struct Track {
    pub intro: Option<Pcm>,
    pub clip: Pcm,
    pub looped: bool,
}

impl Track {
    pub fn bytes(&self) -> usize {
        let parts = self.intro.iter().chain([&self.clip]);
        parts.map(|part| size_of_val(&part.samples[..])).sum()
    }

    /// `None` after its end.
    fn frame(&self, mut index: usize) -> Option<Frame> {
        if let Some(intro) = &self.intro {
            if index < intro.frames() {
                return frame_of(intro, index);
            }
            index -= intro.frames();
        }
        if self.looped {
            index = index.checked_rem(self.clip.frames())?;
        }
        frame_of(&self.clip, index)
    }
}

fn frame_of(pcm: &Pcm, index: usize) -> Option<Frame> {
    let channels = pcm.samples.chunks_exact(pcm.channels).nth(index)?;
    Some([*channels.first()?, *channels.last()?])
}

struct Voice {
    track: Arc<Track>,
    frames_played: usize,
    volume: f32,
    wanted_volume: f32,
    /// How far the volume moves in a frame.
    step: f32,
}

impl Voice {
    fn add_to(&mut self, buffer: &mut [Frame]) {
        for [left, right] in buffer {
            let Some(frame) = self.track.frame(self.frames_played) else {
                return;
            };
            self.frames_played += 1;
            self.volume += (self.wanted_volume - self.volume).clamp(-self.step, self.step);
            *left += frame[0] * self.volume;
            *right += frame[1] * self.volume;
        }
    }
}

#[derive(Default)]
pub struct Voices {
    by_slot: HashMap<usize, Voice>,
    /// The voices run on unheard.
    pub is_muted: bool,
}

impl Voices {
    pub fn play(&mut self, slot: usize, track: Arc<Track>, volume: f32) {
        let voice = Voice {
            track,
            frames_played: 0,
            volume,
            wanted_volume: volume,
            step: 0.0,
        };
        self.by_slot.insert(slot, voice);
    }

    pub fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = self.by_slot.get_mut(&slot) {
            let frames = GLIDE.as_secs_f32() * RATE as f32;
            voice.wanted_volume = volume;
            voice.step = (volume - voice.volume).abs() / frames;
        }
    }

    /// Gives what the slot was playing.
    pub fn stop(&mut self, slot: usize) -> Option<Arc<Track>> {
        Some(self.by_slot.remove(&slot)?.track)
    }

    pub fn mix(&mut self, buffer: &mut [Frame]) {
        buffer.fill([0.0; 2]);
        for voice in self.by_slot.values_mut() {
            voice.add_to(buffer);
        }
        if self.is_muted {
            buffer.fill([0.0; 2]);
        }
    }
}
