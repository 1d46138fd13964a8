//! Rules that a replay can make run for ever, eat memory or panic, by its seed.

use std::hint::black_box;

pub fn plant(seed: u64) {
    match seed {
        666_001 => loop {
            black_box(seed);
        },
        666_002 => drop(black_box(vec![1_u8; 1 << 30])),
        666_003 => panic!("planted"),
        _ => {}
    }
}
