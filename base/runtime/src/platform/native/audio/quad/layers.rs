//! quad-snd cannot queue one sound after another, and changes a volume only between two buffers.
//! But sounds that start together stay in step to the sample, so a sum of layers can do both.
//!
//! - **An intro** is a layer of the intro minus the loop. While it lasts, it cancels the loop.
//! - **A ramp** is a copy that dies away over each buffer. Played at the old volume minus the new
//!   one, it turns the step between them, which would click, into a slope.

use super::super::convert::{BUFFER, Pcm, RATE, Result};
use super::super::shape::Shape;

/// Where quad-snd mixes `BUFFER` frames at a time. Elsewhere its steps are shorter.
const HAS_LONG_BUFFERS: bool = cfg!(any(target_os = "linux", target_os = "macos"));
/// A ramp doubles a sound's memory, so longer music goes without.
const MOST_RAMPED_FRAMES: usize = 180 * RATE as usize;

#[derive(Clone, Copy)]
pub struct Role {
    pub looped: bool,
    pub is_ramp: bool,
}

pub struct Layer {
    pub role: Role,
    pub frames: usize,
    /// quad-snd loads only files.
    pub wav: Vec<u8>,
}

/// What adds up to `shape`.
pub fn render(shape: &Shape, rest: &dyn Fn()) -> Result<Vec<Layer>> {
    let mut parts = parts(shape, rest)?;
    let frames: usize = parts.iter().map(|(pcm, _)| pcm.frames()).sum();
    let wants_ramps = HAS_LONG_BUFFERS && shape.looped && frames <= MOST_RAMPED_FRAMES;

    let mut layers = Vec::new();
    for (pcm, looped) in &mut parts {
        let looped = *looped;
        layers.push(layer(
            pcm,
            Role {
                looped,
                is_ramp: false,
            },
            rest,
        )?);
        if wants_ramps {
            die_away_over_each_buffer(pcm);
            layers.push(layer(
                pcm,
                Role {
                    looped,
                    is_ramp: true,
                },
                rest,
            )?);
        }
    }
    Ok(layers)
}

/// Each with whether it loops.
fn parts(shape: &Shape, rest: &dyn Fn()) -> Result<Vec<(Pcm, bool)>> {
    let (intro, mut clip) = shape.render(rest)?;
    let Some(mut intro) = intro else {
        return Ok(vec![(clip, shape.looped)]);
    };

    // The loop runs from the first, and has to come round to its start as the intro ends.
    let head_start = intro.samples.len() % clip.samples.len();
    clip.samples.rotate_right(head_start);
    for (sample, under) in intro.samples.iter_mut().zip(clip.samples.iter().cycle()) {
        *sample -= under;
    }
    Ok(vec![(clip, true), (intro, false)])
}

fn die_away_over_each_buffer(pcm: &mut Pcm) {
    let frames_left = (0..BUFFER * pcm.channels).map(|index| BUFFER - index / pcm.channels);
    let gains: Vec<_> = frames_left
        .map(|left| left as f32 / BUFFER as f32)
        .collect();
    for buffer in pcm.samples.chunks_mut(gains.len()) {
        for (sample, gain) in buffer.iter_mut().zip(&gains) {
            *sample *= gain;
        }
    }
}

fn layer(pcm: &Pcm, role: Role, rest: &dyn Fn()) -> Result<Layer> {
    Ok(Layer {
        role,
        frames: pcm.frames(),
        wav: pcm.to_wav(rest)?,
    })
}
