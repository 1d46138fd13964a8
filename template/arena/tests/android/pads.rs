//! Android's key codes and axes in, events out. The numbers are those of its reference.

use arena::app::Harness;
use arena::contract::Stick;
use arena::kernel::{Button, Button::*, Side};
use arena::platform::android_parts::layout::Axes;
use arena::platform::android_parts::tracker::Tracker;
use arena::platform::{Axis, Event};
use macroquad::math::Vec2;

const DEVICE: i32 = 14;
const KEYCODE_DPAD_LEFT: i32 = 21;
const KEYCODE_BUTTON_A: i32 = 96;
const KEYCODE_BUTTON_R2: i32 = 105;

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 11;
const RX: usize = 12;
const RY: usize = 13;
const RZ: usize = 14;
const HAT_X: usize = 15;
const HAT_Y: usize = 16;
const LTRIGGER: usize = 17;
const RTRIGGER: usize = 18;
const GAS: usize = 22;
const BRAKE: usize = 23;

const STANDARD: &[usize] = &[X, Y, Z, RZ, HAT_X, HAT_Y, LTRIGGER, RTRIGGER, GAS, BRAKE];
const LINUX: &[usize] = &[X, Y, Z, RX, RY, RZ, HAT_X, HAT_Y];

fn events(tracker: &mut Tracker) -> Vec<Event> {
    std::iter::from_fn(|| tracker.next_event()).collect()
}

fn press(tracker: &mut Tracker, key_code: i32, down: bool) -> Vec<Event> {
    assert!(tracker.press(DEVICE, key_code, down));
    events(tracker)
}

/// Every axis of `present` that is not among `moved` reads 0.
fn tilt(tracker: &mut Tracker, present: &[usize], moved: &[(usize, f32)]) -> Vec<Event> {
    let mut axes: Axes = [f32::NAN; _];
    for &axis in present {
        axes[axis] = 0.0;
    }
    for &(axis, level) in moved {
        axes[axis] = level;
    }
    tracker.move_to(DEVICE, &axes);
    events(tracker)
}

fn button(button: Button, down: bool) -> Event {
    let pad = 0;
    Event::Pad { pad, button, down }
}

fn left(axis: Axis, value: f32) -> Event {
    let pad = 0;
    Event::Stick { pad, axis, value }
}

fn right(axis: Axis, value: f32) -> Event {
    let pad = 0;
    Event::RightStick { pad, axis, value }
}

fn trigger(side: Side, value: f32) -> Event {
    let pad = 0;
    Event::Trigger { pad, side, value }
}

#[test]
fn each_button_goes_down_once_however_often_it_repeats() {
    #[rustfmt::skip]
    let buttons = [
        (96, South), (97, East), (99, West), (100, North), (102, LeftBumper), (103, RightBumper),
        (106, LeftStickClick), (107, RightStickClick), (108, Start), (82, Start), (109, Select),
        (19, DpadUp), (20, DpadDown), (21, DpadLeft), (22, DpadRight),
    ];
    let pads = &mut Tracker::new();
    for (code, wanted) in buttons {
        assert_eq!(press(pads, code, true), [button(wanted, true)]);
        assert_eq!(press(pads, code, true), []);
        assert_eq!(press(pads, code, false), [button(wanted, false)]);
    }
}

#[test]
fn back_and_enter_are_left_for_the_keyboard_and_make_no_pad() {
    let pads = &mut Tracker::new();
    for code in [4, 23, 66] {
        assert!(!pads.press(DEVICE, code, true));
    }
    pads.remove(DEVICE);
    assert_eq!(events(pads), []);
}

#[test]
fn sticks_report_only_the_axes_that_moved() {
    let pads = &mut Tracker::new();
    assert_eq!(
        tilt(pads, STANDARD, &[(X, 0.5), (RZ, -1.0)]),
        [left(Axis::Right, 0.5), right(Axis::Down, -1.0)]
    );
    assert_eq!(
        tilt(pads, STANDARD, &[(X, 0.5), (Y, 1.0), (Z, 0.2), (RZ, -1.0)]),
        [right(Axis::Right, 0.2), left(Axis::Down, 1.0)]
    );
}

#[test]
fn the_hat_is_the_dpad() {
    let pads = &mut Tracker::new();
    assert_eq!(
        tilt(pads, STANDARD, &[(HAT_X, 1.0), (HAT_Y, -1.0)]),
        [button(DpadUp, true), button(DpadRight, true)]
    );
    assert_eq!(
        tilt(pads, STANDARD, &[(HAT_X, 1.0), (HAT_Y, 1.0)]),
        [button(DpadUp, false), button(DpadDown, true)]
    );
}

#[test]
fn a_dpad_sent_as_both_a_hat_and_keys_arrives_once() {
    let pads = &mut Tracker::new();
    let pressed = tilt(pads, STANDARD, &[(HAT_X, -1.0)]);
    assert_eq!(pressed, [button(DpadLeft, true)]);
    assert_eq!(press(pads, KEYCODE_DPAD_LEFT, true), []);
    assert_eq!(tilt(pads, STANDARD, &[]), []);
    let released = press(pads, KEYCODE_DPAD_LEFT, false);
    assert_eq!(released, [button(DpadLeft, false)]);
}

#[test]
fn a_trigger_under_either_name_is_a_level_and_a_button_that_does_not_chatter() {
    for (axis, side, own) in [
        (LTRIGGER, Side::Left, LeftTrigger),
        (BRAKE, Side::Left, LeftTrigger),
        (RTRIGGER, Side::Right, RightTrigger),
        (GAS, Side::Right, RightTrigger),
    ] {
        let pads = &mut Tracker::new();
        let mut pull = |level| tilt(pads, STANDARD, &[(axis, level)]);
        assert_eq!(pull(0.45), [trigger(side, 0.45)]);
        assert_eq!(pull(0.55), [trigger(side, 0.55), button(own, true)]);
        assert_eq!(pull(0.45), [trigger(side, 0.45)]);
        assert_eq!(pull(0.0), [trigger(side, 0.0), button(own, false)]);
    }
}

#[test]
fn a_triggers_key_pulls_it_all_the_way_only_if_it_has_no_axis() {
    let pressed = button(RightTrigger, true);
    let digital = &mut Tracker::new();
    tilt(digital, &[X, Y, Z, RZ], &[]);
    assert_eq!(
        press(digital, KEYCODE_BUTTON_R2, true),
        [trigger(Side::Right, 1.0), pressed.clone()]
    );
    assert_eq!(tilt(digital, &[X, Y, Z, RZ], &[]), []);

    let analog = &mut Tracker::new();
    tilt(analog, STANDARD, &[(GAS, 0.1)]);
    assert_eq!(press(analog, KEYCODE_BUTTON_R2, true), [pressed]);
    let pulled = tilt(analog, STANDARD, &[(GAS, 0.9)]);
    assert_eq!(pulled, [trigger(Side::Right, 0.9)]);
}

#[test]
fn with_linuxs_layout_triggers_at_rest_do_not_tilt_the_right_stick() {
    let pads = &mut Tracker::new();
    assert_eq!(tilt(pads, LINUX, &[]), []);
    assert_eq!(tilt(pads, LINUX, &[(Z, -1.0), (RZ, -1.0)]), []);
    assert_eq!(
        tilt(pads, LINUX, &[(RY, 1.0), (Z, -0.5), (RZ, -1.0)]),
        [right(Axis::Down, 1.0), trigger(Side::Left, 0.25)]
    );
}

#[test]
fn rx_and_ry_are_the_right_stick_unless_the_pad_is_standard() {
    let moved = [(RX, 1.0)];
    let without_z = tilt(&mut Tracker::new(), &[X, Y, RY, GAS, BRAKE], &moved);
    assert_eq!(without_z, [right(Axis::Right, 1.0)]);
    let standard = [STANDARD, &[RY]].concat();
    assert_eq!(tilt(&mut Tracker::new(), &standard, &moved), []);
}

#[test]
fn pads_keep_their_numbers_and_a_new_one_takes_the_first_free() {
    let pads = &mut Tracker::new();
    pads.press(7, KEYCODE_BUTTON_A, true);
    pads.press(-1, KEYCODE_BUTTON_A, true);
    pads.remove(7);
    pads.press(-1, KEYCODE_BUTTON_A, false);
    pads.press(9, KEYCODE_BUTTON_A, true);
    let button = South;
    let south = |pad, down| Event::Pad { pad, button, down };
    let wanted = [
        south(0, true),
        south(1, true),
        Event::PadUnplugged { pad: 0 },
        south(1, false),
        south(0, true),
    ];
    assert_eq!(events(pads), wanted);
}

#[test]
fn what_was_held_at_a_pause_can_be_pressed_again() {
    let pads = &mut Tracker::new();
    let held = [(X, 1.0), (HAT_Y, 1.0)];
    let pressed = tilt(pads, STANDARD, &held);
    pads.let_go();
    let released = [left(Axis::Right, 0.0), button(DpadDown, false)];
    assert_eq!(events(pads), released);
    assert_eq!(tilt(pads, STANDARD, &held), pressed);
}

#[test]
fn both_sticks_steer_a_real_game() {
    let mut game = Harness::at("play");
    let moved = [(X, 1.0), (RZ, -1.0)];
    for event in tilt(&mut Tracker::new(), STANDARD, &moved) {
        game.handle(event);
    }
    let input = game.advance(0.1).cx.run.input();
    assert_eq!(input.stick(Stick::Move), Vec2::X);
    assert_eq!(input.stick(Stick::Aim), Vec2::NEG_Y);
}
