//! Plays samples faster or slower. The filter in `convert` sounds cleaner, but it keeps a table of
//! 260 KB or more for each ratio that it has ever met, and a spread of pitch meets many.

use super::super::convert::{Pcm, RATE, fit_loop};

/// `pcm` at the mixer's rate and `pitch` times as fast. A loop fills whole buffers.
pub fn shift(pcm: &Pcm, pitch: f32, looped: bool) -> Pcm {
    let length = pcm.length() / f64::from(pitch);
    let (repeats, length) = if looped {
        fit_loop(length)
    } else {
        (1, length.ceil() as usize)
    };
    let frames = pcm.frames() as i64;
    let sample = |frame: i64, channel: usize| {
        if looped || (0..frames).contains(&frame) {
            pcm.samples[frame.rem_euclid(frames) as usize * pcm.channels + channel]
        } else {
            0.0
        }
    };

    let step = (pcm.frames() * repeats) as f64 / length as f64;
    let mut samples = Vec::with_capacity(length * pcm.channels);
    for index in 0..length {
        let place = index as f64 * step;
        let frame = place as i64;
        for channel in 0..pcm.channels {
            let nearest = [
                sample(frame - 1, channel),
                sample(frame, channel),
                sample(frame + 1, channel),
                sample(frame + 2, channel),
            ];
            samples.push(between(nearest, (place - frame as f64) as f32));
        }
    }
    Pcm {
        samples,
        channels: pcm.channels,
        rate: RATE,
    }
}

/// A Catmull-Rom curve through four samples, `share` of the way from the second to the third.
fn between([before, from, to, after]: [f32; 4], share: f32) -> f32 {
    let slope = (to - before) / 2.0;
    let bend = before - 2.5 * from + 2.0 * to - after / 2.0;
    let twist = (after - before) / 2.0 + 1.5 * (from - to);
    from + share * (slope + share * (bend + share * twist))
}
