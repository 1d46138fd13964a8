//! A player who presses anything at any moment, on a machine with uneven frames.

use base_runtime::app::{Harness, Options};
use base_runtime::kernel::{Control, Key, Rng, Side};
use base_runtime::pack::meta;
use base_runtime::platform::{Axis, Event, Phase};
use base_runtime::rules::{ActionId, scheme};
use base_runtime::services::recording::Recording;
use base_runtime::shell::front;
use macroquad::math::vec2;

const SEEDS: u64 = 10;
/// About half a minute.
const FRAMES: u32 = 600;
const LONGEST_FRAME: f32 = 0.1;
/// No action lists these, but sticks and second players often have them.
const STICK_KEYS: &[Key] = &[Key::I, Key::J, Key::K, Key::L, Key::RightShift];

pub fn random_input_raises_no_error() {
    for route in [front().home(), front().play] {
        for seed in 0..SEEDS {
            let errors = play_at_random(route, seed).errors;
            assert!(
                errors.is_empty(),
                "random input from {route} with seed {seed} raised {errors:?}: \
                 a player can reach this too, so mend what the error names"
            );
        }
    }
}

pub fn random_input_replays_alike() {
    let play = front().play;
    let mut steps = 0;
    for seed in 0..SEEDS {
        let replay = play_at_random(play, seed).longest_run;
        steps += replay.steps();
        if let Err(why) = play_back(replay) {
            panic!(
                "a run with seed {seed} went another way when replayed ({why}). \
                 The rules depend on more than their Start and their input: \
                 look for a HashMap, a static, the time, or an Rng that is not seeded from Start"
            );
        }
    }
    assert!(
        steps > 0,
        "{play} never stepped the rules: call cx.run.start in its create and cx.run.step \
         in its step, or name another route as PLAY in src/wiring.rs"
    );
}

struct Outcome {
    errors: Vec<String>,
    longest_run: Recording,
}

fn play_at_random(route: &str, seed: u64) -> Outcome {
    // Shown only if the game panics or the test fails.
    println!("random input from {route} with seed {seed}");
    let mut rng = Rng::new(seed);
    let mut game = Harness::with(Options {
        seed: Some(seed),
        ..Options::default()
    });
    game.cx.scenes.go(route).unwrap_or_else(|why| {
        panic!("{why}: name the route that starts a run as PLAY in src/wiring.rs")
    });
    game.advance(0.0);

    let mut longest_run = game.cx.run.recording();
    for frame in 1..=FRAMES {
        game.send(random_event(&mut rng));
        if rng.chance(0.2) {
            game.handle(random_analog(&mut rng));
        }
        game.frame(rng.between(0.0, LONGEST_FRAME).into());
        // A replay is a copy of the whole run, so it is taken only now and then.
        if frame % 10 == 0 && u64::from(game.cx.run.steps()) > longest_run.steps() {
            longest_run = game.cx.run.recording();
        }
    }
    Outcome {
        errors: game.errors(),
        longest_run,
    }
}

/// Steps the rules directly, so that it does not matter which scene ran them.
fn play_back(replay: Recording) -> Result<(), String> {
    let steps = replay.steps();
    let mut game = Harness::at(front().home());
    let cx = &mut game.cx;
    cx.run.play_recording(replay);
    cx.run.start_queued();
    // The call after the last step gives the commands that followed it.
    for _ in 0..=steps {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }
    cx.run.verdict().expect("every step has been played")
}

fn random_event(rng: &mut Rng) -> Event {
    let at = vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)) * meta().screen;
    let phase = rng.pick(&[Phase::Began, Phase::Moved, Phase::Ended, Phase::Cancelled]);
    match rng.below(100) {
        0 => Event::Focus(rng.chance(0.8)),
        1 => Event::Resized(at.max(vec2(0.0, 0.0)) * 4.0),
        2 => Event::PadUnplugged {
            pad: random_pad(rng),
        },
        3..6 => Event::Wheel {
            notches: rng.pick(&[-1, 1]),
        },
        6..16 => Event::Mouse { phase, at },
        16..26 => Event::Touch {
            finger: rng.below(3).into(),
            phase,
            at,
        },
        26..32 => Event::Key {
            key: rng.pick(STICK_KEYS),
            down: rng.chance(0.5),
        },
        32..60 if ActionId::own().count() > 0 => random_control(rng, ActionId::own()),
        _ => random_control(rng, ActionId::all()),
    }
}

fn random_analog(rng: &mut Rng) -> Event {
    let pad = random_pad(rng);
    let axis = rng.pick(&[Axis::Right, Axis::Down]);
    let side = rng.pick(&[Side::Left, Side::Right]);
    let value = if rng.chance(0.5) {
        rng.between(-1.0, 1.0)
    } else {
        0.0
    };
    match rng.below(4) {
        0 => Event::Stick { pad, axis, value },
        1 => Event::RightStick { pad, axis, value },
        2 => Event::Trigger { pad, side, value },
        _ => Event::Typed(rng.pick(&['a', 'Z', ' ', 'é', '語'])),
    }
}

fn random_pad(rng: &mut Rng) -> usize {
    rng.below(scheme().players as u32) as usize
}

/// Presses or lets go of a key or button of one of `actions`.
fn random_control(rng: &mut Rng, actions: impl Iterator<Item = ActionId>) -> Event {
    let down = rng.chance(0.5);
    let control = match rng.pick(&Vec::from_iter(actions)).spec().controls {
        [] => Control::Key(Key::Q),
        controls => rng.pick(controls),
    };
    match control {
        Control::Key(key) => Event::Key { key, down },
        Control::Pad(button) => Event::Pad {
            pad: random_pad(rng),
            button,
            down,
        },
    }
}
