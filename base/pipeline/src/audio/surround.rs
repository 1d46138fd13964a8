//! Mixes more than two channels down to stereo, as ITU-R BS.775 does.

use std::f32::consts::FRAC_1_SQRT_2;
use symphonia::core::audio::{Channels, Position};

/// How much of a channel goes to the left, and how much to the right.
type Share = [f32; 2];

const LEFT: Share = [1.0, 0.0];
const RIGHT: Share = [0.0, 1.0];
const CENTRE: Share = [FRAC_1_SQRT_2, FRAC_1_SQRT_2];
const FAR_LEFT: Share = [FRAC_1_SQRT_2, 0.0];
const FAR_RIGHT: Share = [0.0, FRAC_1_SQRT_2];
const SUBWOOFER: Share = [0.0, 0.0];

pub fn shares_by_position(channels: &Channels) -> Vec<Share> {
    let Channels::Positioned(positions) = channels else {
        return vec![CENTRE; channels.count()];
    };
    let share = |(name, position): (&str, Position)| match position {
        Position::FRONT_LEFT => LEFT,
        Position::FRONT_RIGHT => RIGHT,
        Position::LFE1 | Position::LFE2 => SUBWOOFER,
        _ if name.contains("LEFT") => FAR_LEFT,
        _ if name.contains("RIGHT") => FAR_RIGHT,
        _ => CENTRE,
    };
    positions.iter_names().map(share).collect()
}

/// In the order of section 4.3.9 of the Vorbis specification.
pub fn vorbis_shares(channels: usize) -> Vec<Share> {
    let five = [LEFT, CENTRE, RIGHT, FAR_LEFT, FAR_RIGHT];
    match channels {
        3 | 5 => five[..channels].to_vec(),
        4 => vec![LEFT, RIGHT, FAR_LEFT, FAR_RIGHT],
        6 => [&five[..], &[SUBWOOFER]].concat(),
        7 => [&five[..], &[CENTRE, SUBWOOFER]].concat(),
        8 => [&five[..], &[FAR_LEFT, FAR_RIGHT, SUBWOOFER]].concat(),
        _ => vec![CENTRE; channels],
    }
}

/// It is turned down so that it cannot clip.
pub fn mix_down(samples: &[f32], shares: &[Share]) -> Vec<f32> {
    let total = |side: usize| shares.iter().map(|share| share[side]).sum::<f32>();
    let loudest = total(0).max(total(1));
    let mut stereo = Vec::new();
    for frame in samples.chunks(shares.len()) {
        for side in [0, 1] {
            let parts = frame.iter().zip(shares);
            let sum: f32 = parts.map(|(sample, share)| sample * share[side]).sum();
            stereo.push(sum / loudest);
        }
    }
    stereo
}
