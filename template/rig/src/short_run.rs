//! A whole run of the sample with real keys, for a window on Linux or under Wine.

use crate::desk::{Desk, replay, xdotool};

pub const FLAGS: &str = "--seed 2 --record run.replay";

/// From the title to game over and out again. Linux's build must then replay it.
pub fn play_and_replay(desk: &mut Desk) {
    desk.reaches("title").keys("Return").reaches("play");
    xdotool("keydown x keydown Left sleep 0.4 key space keyup Left sleep 0.4 keyup x");
    desk.reaches("game_over");
    // The menu ignores keys until it has appeared, however slowly this machine draws.
    for _ in 0..10 {
        xdotool("sleep 0.3 key BackSpace");
    }
    desk.reaches("title").quit();
    assert_eq!(replay(desk)["world"]["hero"]["health"], 0);
}
