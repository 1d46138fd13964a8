//! Makes the files that quad-snd plays. It has only a volume, so a pitch and a pan are worked into
//! a copy of the clip.
//!
//! It cannot queue one sound after another either. But sounds that start together stay in step
//! to the sample, so an intro is a layer of the intro minus the loop, which cancels the loop for
//! as long as it lasts.

use super::super::convert::{Pcm, Result};
use super::super::shape::Shape;
use super::headroom::Peaks;
use super::pitch;
use crate::platform::PlayParams;

/// Pitches and pans are rounded, too finely to hear, so that a copy can serve again.
const PITCHES_AN_OCTAVE: f32 = 240.0;
const PANS_A_SIDE: f32 = 20.0;

pub struct Rendered {
    pub layers: Vec<Layer>,
    pub peaks: Peaks,
}

pub struct Layer {
    pub looped: bool,
    pub frames: usize,
    /// quad-snd loads only files.
    pub wav: Vec<u8>,
}

pub fn shape_of(params: &PlayParams) -> Shape {
    let round = |value: f32, steps: f32| (value * steps).round() / steps;
    let (pitch, sides) = params.pitch_and_sides();
    Shape {
        looped: params.looped,
        pitch: round(pitch.log2(), PITCHES_AN_OCTAVE).exp2(),
        sides: sides.map(|gain| round(gain, PANS_A_SIDE)),
        ..Shape::recorded(params)
    }
}

pub fn render(shape: &Shape, rest: &dyn Fn()) -> Result<Rendered> {
    let clip = Pcm::decode(shape.clip.bytes, rest)?;
    if let Some(intro) = shape.intro {
        return with_intro(Pcm::decode(intro.bytes, rest)?, clip, rest);
    }
    let clip = panned(pitched(clip, shape)?, shape.sides);
    let peaks = if shape.looped {
        Peaks::of_a_loop(&[&clip])
    } else {
        Peaks::of_one_play(&clip)
    };
    let layers = vec![layer(&clip, shape.looped, rest)?];
    Ok(Rendered { layers, peaks })
}

fn with_intro(intro: Pcm, clip: Pcm, rest: &dyn Fn()) -> Result<Rendered> {
    let clip = clip.into_stereo();
    let mut intro = intro.into_stereo().leading_into(&clip)?;
    let mut clip = clip.for_a_loop()?;
    let peaks = Peaks::of_a_loop(&[&intro, &clip]);

    // The loop runs from the first, and has to come round to its start as the intro ends.
    let head_start = intro.samples.len() % clip.samples.len();
    clip.samples.rotate_right(head_start);
    for (sample, under) in intro.samples.iter_mut().zip(clip.samples.iter().cycle()) {
        *sample -= under;
    }
    let layers = vec![layer(&clip, true, rest)?, layer(&intro, false, rest)?];
    Ok(Rendered { layers, peaks })
}

fn pitched(mut pcm: Pcm, shape: &Shape) -> Result<Pcm> {
    if shape.pitch == 1.0 && shape.looped {
        return pcm.for_a_loop();
    }
    if shape.pitch == 1.0 {
        return pcm.for_one_play();
    }
    // The better filter does what it can, but it would leave a seam in a loop.
    if !shape.looped && pcm.length() >= 1.0 {
        pcm = pcm.for_one_play()?;
    }
    Ok(pitch::shift(&pcm, shape.pitch, shape.looped))
}

fn panned(pcm: Pcm, sides: [f32; 2]) -> Pcm {
    if sides == [1.0; 2] {
        return pcm;
    }
    let mut pcm = pcm.into_stereo();
    for [left, right] in pcm.samples.as_chunks_mut().0 {
        *left *= sides[0];
        *right *= sides[1];
    }
    pcm
}

fn layer(pcm: &Pcm, looped: bool, rest: &dyn Fn()) -> Result<Layer> {
    Ok(Layer {
        looped,
        frames: pcm.frames(),
        wav: pcm.to_wav(rest)?,
    })
}
