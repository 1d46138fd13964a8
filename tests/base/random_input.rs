use game::app::{Harness, Options};
use game::gfx::SCREEN;
use game::kernel::{Control, Key, Rng};
use game::logic::Action;
use game::platform::{Event, Phase};
use macroquad::math::vec2;

const STEP: f64 = 1.0 / 60.0;

fn random_event(rng: &mut Rng) -> Event {
    let at = vec2(rng.between(-0.1, 1.1), rng.between(-0.1, 1.1)) * SCREEN;
    let phase = rng.pick(&[Phase::Began, Phase::Moved, Phase::Ended, Phase::Cancelled]);
    let down = rng.chance(0.5);
    match rng.below(100) {
        0 => Event::Focus(rng.chance(0.8)),
        1 => Event::Resized(at.max(vec2(0.0, 0.0)) * 4.0),
        2 => Event::PadUnplugged { pad: 0 },
        3..6 => Event::Wheel {
            notches: rng.pick(&[-1, 1]),
        },
        6..16 => Event::Mouse { phase, at },
        16..26 => Event::Touch {
            finger: rng.below(3).into(),
            phase,
            at,
        },
        _ => {
            let controls = rng.pick(Action::ALL).spec().controls;
            match if controls.is_empty() {
                Control::Key(Key::Q)
            } else {
                rng.pick(controls)
            } {
                Control::Key(key) => Event::Key { key, down },
                Control::Pad(button) => Event::Pad {
                    pad: 0,
                    button,
                    down,
                },
            }
        }
    }
}

#[test]
fn thirty_seconds_of_random_input_raise_no_error_and_leave_the_title() {
    for seed in 0..50 {
        let (mut game, mut rng) = (
            Harness::with(Options {
                seed: Some(seed),
                ..Options::default()
            }),
            Rng::new(seed),
        );
        let (mut seconds, mut left_the_title) = (0.0, false);
        while seconds < 30.0 {
            let dt = STEP * f64::from(rng.between(0.0, 6.0));
            game.send(random_event(&mut rng)).frame(dt);
            seconds += dt;
            left_the_title |= game.scene() != "title";
        }
        assert!(
            left_the_title && game.errors().is_empty(),
            "seed {seed}: {:?}",
            game.errors()
        );
    }
}
