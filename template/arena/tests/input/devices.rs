//! Works the devices one event at a time, where the harness presses and lets go in one call.

use game::app::Harness;
use game::kernel::{Button, Key, Side};
use game::keys::Text;
use game::platform::{Axis, Event, Phase};
use macroquad::math::Vec2;
use rig::process::{Outcome, run};

pub const STEP: f64 = 1.0 / 60.0;

pub trait Devices {
    fn step(&mut self) -> &mut Self;
    fn hold_key(&mut self, key: Key, down: bool) -> &mut Self;
    fn hold_button(&mut self, pad: usize, button: Button, down: bool) -> &mut Self;
    /// Presses and lets go, with a step after each.
    fn click_button(&mut self, pad: usize, button: Button) -> &mut Self;
    fn push_stick(&mut self, pad: usize, side: Side, tilt: Vec2) -> &mut Self;
    fn mouse(&mut self, phase: Phase, at: Vec2) -> &mut Self;
    fn finger(&mut self, finger: u64, phase: Phase, at: Vec2) -> &mut Self;
}

impl Devices for Harness {
    fn step(&mut self) -> &mut Self {
        self.advance(STEP)
    }

    fn hold_key(&mut self, key: Key, down: bool) -> &mut Self {
        self.send(Event::Key { key, down })
    }

    fn hold_button(&mut self, pad: usize, button: Button, down: bool) -> &mut Self {
        self.send(Event::Pad { pad, button, down })
    }

    fn click_button(&mut self, pad: usize, button: Button) -> &mut Self {
        self.hold_button(pad, button, true).step();
        self.hold_button(pad, button, false).step()
    }

    fn push_stick(&mut self, pad: usize, side: Side, tilt: Vec2) -> &mut Self {
        for (axis, value) in [(Axis::Right, tilt.x), (Axis::Down, tilt.y)] {
            self.handle(match side {
                Side::Left => Event::Stick { pad, axis, value },
                Side::Right => Event::RightStick { pad, axis, value },
            });
        }
        self
    }

    fn mouse(&mut self, phase: Phase, at: Vec2) -> &mut Self {
        self.send(Event::Mouse { phase, at })
    }

    fn finger(&mut self, finger: u64, phase: Phase, at: Vec2) -> &mut Self {
        self.send(Event::Touch { finger, phase, at })
    }
}

pub fn shows(game: &Harness, words: &str) -> bool {
    game.texts().iter().any(|text| text.string == words)
}

/// The middle of the text that reads `words`.
#[track_caller]
pub fn place_of(game: &Harness, words: &str) -> Vec2 {
    let place = game.find(Text::Verbatim(words));
    place.expect("it is on the screen").center()
}

/// Plays a replay's text in the real program.
pub fn play_text(text: &str) -> Outcome {
    let file = tempfile::Builder::new()
        .suffix(".replay")
        .tempfile()
        .unwrap();
    std::fs::write(&file, text).unwrap();
    run("--headless --replay", &[&file.path()])
}

#[track_caller]
pub fn assert_replays(game: &Harness) {
    let played = play_text(&game.cx.run.recording().to_text()).status();
    assert_eq!(played["world"], game.status()["world"]);
    assert_eq!(played["hash"], game.status()["hash"]);
}
