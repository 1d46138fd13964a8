use crate::devices::{Devices, STEP};
use game::app::Harness;
use game::contract::Stick;
use game::kernel::{Button, Key, Side};
use game::keys::Text;
use game::logic::Action;
use game::platform::{Event, Phase};
use macroquad::math::{Vec2, vec2};

fn moving(game: &mut Harness) -> Vec2 {
    game.step().cx.run.input().stick(Stick::Move)
}

fn on_a_pad() -> Harness {
    let mut game = Harness::at("play");
    game.click_button(0, Button::North);
    game
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(
        found.distance(expected) < 0.015,
        "{found} is not {expected}"
    );
}

#[test]
fn the_dead_zone_is_round_and_the_tilt_grows_from_its_edge() {
    let mut game = on_a_pad();
    for degrees in (0..360).step_by(5) {
        let way = Vec2::from_angle((degrees as f32).to_radians());
        for (pushed, tilt) in [(0.19, 0.0), (0.35, 0.2), (0.575, 0.5), (0.95, 1.0)] {
            assert_near(
                moving(game.push_stick(0, Side::Left, way * pushed)),
                way * tilt,
            );
        }
    }
}

#[test]
fn a_diagonal_is_no_faster_on_any_device() {
    let diagonal = Vec2::ONE.normalize();
    let mut keys = Harness::at("play");
    keys.hold_key(Key::S, true).hold_key(Key::D, true);
    let mut dpad = on_a_pad();
    dpad.hold_button(0, Button::DpadDown, true)
        .hold_button(0, Button::DpadRight, true);
    let mut square_gate = on_a_pad();
    square_gate.push_stick(0, Side::Left, Vec2::ONE);
    let mut script = Harness::at("play");
    script.tilt(Stick::Move, Vec2::ONE);
    for mut game in [keys, dpad, square_gate, script] {
        assert_near(moving(&mut game), diagonal);
        assert!(moving(&mut game).length() <= 1.0 + f32::EPSILON);
    }
}

#[test]
fn a_key_tapped_inside_one_frame_tilts_for_one_step() {
    let mut game = Harness::at("play");
    game.hold_key(Key::A, true).hold_key(Key::A, false);
    assert_eq!(
        [moving(&mut game), moving(&mut game)],
        [Vec2::NEG_X, Vec2::ZERO]
    );
}

#[test]
fn a_broken_pad_tilts_nothing_out_of_range() {
    let mut game = on_a_pad();
    assert_eq!(
        moving(game.push_stick(0, Side::Left, Vec2::NAN)),
        Vec2::ZERO
    );
    let wild = vec2(f32::INFINITY, 0.0);
    assert_eq!(moving(game.push_stick(0, Side::Left, wild)), Vec2::X);
}

#[test]
fn the_mouse_aims_from_the_ship_in_a_view_that_scrolls() {
    let mut game = Harness::at("play");
    game.hold_key(Key::D, true)
        .advance(3.0)
        .hold_key(Key::D, false)
        .step();
    assert_eq!(game.cx.run.world().corner(), vec2(120.0, 0.0));
    game.point(vec2(160.0, 160.0)).step();
    let input = game.cx.run.input();
    assert!(input.follows_pointer(Stick::Aim) && !input.follows_pointer(Stick::Move));
    assert_eq!(input.pointer().screen(), vec2(160.0, 160.0));
    assert_eq!(input.pointer().world(), vec2(280.0, 160.0));
    assert_eq!(game.cx.run.world().ships[0].aim, Vec2::Y);
}

#[test]
fn two_thumbs_each_get_a_stick_where_they_land() {
    let mut game = Harness::at("play");
    game.send(Event::Resized(vec2(2400.0, 1000.0)));
    let [left, right] = [vec2(700.0, 300.0), vec2(1500.0, 600.0)];
    game.finger(4, Phase::Began, left)
        .finger(9, Phase::Began, right);
    assert_eq!(moving(&mut game), Vec2::ZERO);

    game.finger(4, Phase::Moved, left + vec2(69.0, 0.0));
    game.finger(9, Phase::Moved, right - vec2(0.0, 400.0));
    assert_near(moving(&mut game), vec2(0.5, 0.0));
    assert_eq!(game.cx.run.world().ships[0].aim, Vec2::NEG_Y);

    // The stick has come along, so a short way back is enough to turn round.
    game.finger(9, Phase::Moved, right - vec2(0.0, 160.0))
        .finger(4, Phase::Ended, left);
    assert_eq!(moving(&mut game), Vec2::ZERO);
    assert_eq!(game.cx.run.world().ships[0].aim, Vec2::Y);
    assert_eq!(
        game.cx.run.world().taps,
        0,
        "a thumb on a stick is no pointer"
    );
}

#[test]
fn a_blur_lets_go_of_a_thumb() {
    let mut game = Harness::at("play");
    game.finger(1, Phase::Began, vec2(50.0, 90.0))
        .finger(1, Phase::Moved, vec2(90.0, 90.0));
    assert_eq!(moving(&mut game), Vec2::X);
    game.send(Event::Focus(false))
        .send(Event::Focus(true))
        .frame(STEP);
    assert_eq!(moving(game.key(Key::Escape)), Vec2::ZERO);
}

#[test]
fn a_trigger_is_analog_and_a_key_pulls_all_the_way() {
    let pull = |game: &mut Harness| game.step().cx.run.input().pull(Action::Boost);
    let mut game = on_a_pad();
    let pulls = [0.03, 0.25, 1.0, 0.0].map(|value| {
        let side = Side::Right;
        game.handle(Event::Trigger {
            pad: 0,
            side,
            value,
        });
        (pull(&mut game) * 100.0).round()
    });
    assert_eq!(pulls, [0.0, 25.0, 100.0, 0.0]);
    assert_eq!(
        pull(Harness::at("play").hold_key(Key::LeftShift, true)),
        1.0
    );
}

#[test]
fn a_sticks_prompt_follows_the_device() {
    let prompts = |game: &mut Harness| {
        [Stick::Move, Stick::Aim].map(|stick| game.cx.i18n.string(game.cx.stick_prompt(0, stick)))
    };
    assert_eq!(prompts(&mut Harness::at("play")), ["W A S D", "Mouse"]);
    assert_eq!(prompts(&mut on_a_pad()), ["Left stick", "Right stick"]);
    let mut phone = Harness::at("play");
    assert_eq!(
        prompts(phone.touch(vec2(50.0, 50.0))),
        ["Left thumb", "Right thumb"]
    );
    assert_eq!(
        Harness::at("play").cx.stick_prompt(1, Stick::Move),
        Text::ControlArrows
    );
}

#[test]
fn the_slightest_pull_is_not_taken_for_a_key() {
    let mut game = Harness::at("play");
    game.pull(Action::Boost, 0.001).step();
    assert!(game.cx.run.input().pull(Action::Boost) < 0.01);
}
