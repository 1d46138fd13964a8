//! From keys to the snapshots that the rules see, and rebinding.

use crate::probe::{Log, Probe, STEP, stepping};
use game::kernel::{Button, Control, Device, Key, Rng, Snapshot};
use game::logic::Action;
use game::platform::Event;
use game::services::input::Bindings;

const ACTION: Action = Action::GAME[0];

pub fn default_key(action: Action) -> Key {
    let Some(Control::Key(key)) = Bindings::default().primary(action, Device::Keyboard) else {
        panic!("{action:?}")
    };
    key
}

fn key(down: bool) -> Event {
    Event::Key {
        key: default_key(ACTION),
        down,
    }
}

fn presses(steps: &Log<Snapshot>) -> usize {
    steps
        .take()
        .iter()
        .filter(|input| input.pressed(ACTION))
        .count()
}

#[test]
fn no_press_is_lost_or_doubled_at_any_frame_rate() {
    for hertz in [10, 30, 59, 60, 144, 240, 1000] {
        let ((mut game, steps), mut rng) = (stepping(), Rng::new(hertz));
        for _ in 0..50 {
            for down in [true, false] {
                game.send(key(down));
                (0..rng.below(4)).for_each(|_| _ = game.frame(1.0 / hertz as f64));
            }
        }
        game.advance(1.0);
        assert_eq!(presses(&steps), 50, "at {hertz} Hz");
    }
}

#[test]
fn a_tap_inside_one_frame_is_pressed_down_and_then_released() {
    let (mut game, steps) = stepping();
    game.send(key(true)).send(key(false)).frame(STEP * 3.0);
    let seen = steps.take().into_iter().map(|input| {
        [
            input.pressed(ACTION),
            input.down(ACTION),
            input.released(ACTION),
        ]
    });
    assert_eq!(
        seen.collect::<Vec<_>>(),
        [[true, true, false], [false, false, true], [false; 3]]
    );
}

#[test]
fn the_systems_key_repeat_is_not_a_press() {
    let (mut game, steps) = stepping();
    (0..5).for_each(|_| _ = game.send(key(true)).frame(STEP));
    assert_eq!(presses(&steps), 1);
}

#[test]
fn no_key_sticks_after_a_blur() {
    let (mut game, steps) = stepping();
    game.send(key(true))
        .frame(STEP)
        .send(Event::Focus(false))
        .send(Event::Focus(true))
        .advance(STEP);
    assert!(
        steps
            .take()
            .last()
            .is_some_and(|input| input.released(ACTION) && !input.down(ACTION))
    );
    game.send(key(true)).advance(STEP);
    assert_eq!(presses(&steps), 1);
}

#[test]
fn while_paused_menus_hear_presses_and_the_rules_do_not() {
    let log = Log::new();
    let mut game = game::app::Harness::start(Probe {
        frame: |cx, _, log| {
            if cx.input.ui().pressed.has(Action::Confirm) {
                log.add("menu");
            }
        },
        step: |cx, _, log| {
            if cx.input.down(ACTION) {
                log.add("rules");
            }
        },
        ..Probe::new(&log)
    });
    game.cx.clock.pause();
    game.key(Key::Enter)
        .key(default_key(ACTION))
        .cx
        .clock
        .resume();
    game.advance(0.1);
    assert_eq!(log.take(), ["menu"]);
}

#[test]
fn taking_another_actions_key_swaps_the_two() {
    let (mut bindings, other) = (Bindings::default(), Action::GAME[1]);
    let [mine, theirs] = [ACTION, other].map(|action| Control::Key(default_key(action)));
    assert!(bindings.rebind(ACTION, theirs));
    assert_eq!(
        [ACTION, other].map(|action| bindings.primary(action, Device::Keyboard)),
        [Some(theirs), Some(mine)]
    );
}

#[test]
fn no_rebinding_shares_a_control_empties_an_action_or_touches_the_menus() {
    let defaults = Bindings::default();
    let mut controls: Vec<_> = Action::ALL
        .iter()
        .flat_map(|&action| defaults.controls(action))
        .copied()
        .collect();
    controls.extend([Control::Key(Key::Q), Control::Pad(Button::North)]);
    let (mut bindings, mut rng) = (defaults.clone(), Rng::new(1));
    for _ in 0..2000 {
        let control = rng.pick(&controls);
        if bindings.rebind(rng.pick(Action::ALL), control) {
            assert_eq!(
                Action::GAME
                    .iter()
                    .filter(|&&action| bindings.actions(control).has(action))
                    .count(),
                1
            );
        }
        for &action in Action::ALL {
            assert!(
                Action::GAME.contains(&action)
                    || bindings.controls(action) == defaults.controls(action)
            );
            for device in [Device::Keyboard, Device::Pad] {
                assert!(
                    bindings.primary(action, device).is_some()
                        || defaults.primary(action, device).is_none()
                );
            }
        }
    }
    assert_ne!(bindings, defaults);
}
