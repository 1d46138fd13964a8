use crate::devices::{Devices, STEP, assert_replays};
use game::app::Harness;
use game::kernel::Key;
use game::platform::{Event, Phase};
use game::prelude::scenes::*;
use game::scenes::Play;
use game::services::input::touch_buttons;

const CRATE: Vec2 = vec2(60.0, 140.0);
const ELSEWHERE: Vec2 = vec2(130.0, 20.0);

/// Both thumbs are on their sticks, so any other finger is a pointer.
fn with_thumbs_down() -> Harness {
    let mut game = Harness::at("play");
    game.finger(100, Phase::Began, vec2(20.0, 20.0));
    game.finger(101, Phase::Began, vec2(200.0, 20.0));
    game
}

#[test]
fn the_mouse_and_a_finger_drag_alike_at_any_window_size() {
    let mut by_mouse = Harness::at("play");
    by_mouse
        .send(Event::Resized(vec2(1001.0, 777.0)))
        .drag(CRATE, ELSEWHERE);
    let mut by_finger = with_thumbs_down();
    for (phase, at) in [
        (Phase::Began, CRATE),
        (Phase::Moved, ELSEWHERE),
        (Phase::Ended, ELSEWHERE),
    ] {
        by_finger.finger(7, phase, at).step();
    }
    for game in [by_mouse, by_finger] {
        let arena = game.cx.run.world();
        assert_eq!(
            (arena.crate_at, arena.taps, arena.dragged_by),
            (ELSEWHERE, 1, None)
        );
        assert_eq!(game.cx.run.input().pointer().drag(), ELSEWHERE - CRATE);
        assert_replays(&game);
    }
}

#[test]
fn each_finger_keeps_its_number_and_a_sixth_is_left_out() {
    let mut game = with_thumbs_down();
    for finger in 0..6 {
        game.finger(finger, Phase::Began, vec2(finger as f32 * 10.0, 90.0));
    }
    game.step()
        .finger(1, Phase::Ended, vec2(10.0, 90.0))
        .step()
        .step();
    let pointers = game.cx.run.input().pointers();
    let seen: Vec<_> = pointers
        .map(|finger| (finger.id(), finger.screen().x))
        .collect();
    assert_eq!(seen, [(0, 0.0), (2, 20.0), (3, 30.0), (4, 40.0)]);
}

#[test]
fn no_click_is_lost_or_doubled_at_any_frame_rate() {
    for hertz in [10, 30, 60, 144, 1000] {
        let mut game = Harness::at("play");
        let mut rng = Rng::new(hertz);
        for phase in [Phase::Began, Phase::Moved, Phase::Ended].repeat(20) {
            game.mouse(phase, ELSEWHERE);
            for _ in 0..rng.below(3) {
                game.frame(1.0 / hertz as f64);
            }
        }
        let arena = game.advance(1.0).cx.run.world();
        assert_eq!(
            (arena.taps, arena.ships[0].shots),
            (20, 20),
            "at {hertz} Hz"
        );
    }
}

#[test]
fn a_pause_cancels_a_drag_and_the_click_on_resume_is_not_the_rules() {
    let mut game = Harness::at("play");
    game.mouse(Phase::Began, CRATE)
        .step()
        .mouse(Phase::Moved, ELSEWHERE)
        .step();
    game.key(Key::Escape)
        .mouse(Phase::Ended, ELSEWHERE)
        .advance(1.0);
    let resume = game.find(Text::PauseResume).unwrap().center();
    assert_eq!(game.click(resume).advance(0.1).scene(), "play");
    let arena = game.cx.run.world();
    assert_eq!((arena.crate_at, arena.cancels), (CRATE, 1));
    assert_eq!((arena.taps, arena.ships[0].shots), (0, 1));
    assert_replays(&game);
}

#[test]
fn a_drag_that_was_under_way_is_cancelled_on_continue() {
    let mut game = Harness::at("play");
    game.mouse(Phase::Began, CRATE)
        .step()
        .mouse(Phase::Moved, ELSEWHERE)
        .step();
    let mut again = game.relaunch();
    let arena = again.key(Key::Enter).advance(0.1).cx.run.world();
    assert_eq!((arena.crate_at, arena.cancels, arena.taps), (CRATE, 1, 0));
}

#[test]
fn the_other_buttons_and_the_wheel_work_actions() {
    let mut game = Harness::at("play");
    for notches in [-1, -1, 1] {
        game.send(Event::Wheel { notches });
    }
    game.hold_key(Key::MouseRight, true).advance(STEP * 5.0);
    assert_eq!(game.cx.run.world().ships[0].swaps, 2);
    assert!(game.cx.run.input().down(Action::Boost));
}

#[test]
fn a_click_on_a_menu_inside_the_play_scene_is_not_the_rules() {
    struct WithAButton(Menu);

    impl Scene for WithAButton {
        const GAMEPLAY: bool = true;

        fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
            self.0.show(cx, None, |menu, cx| {
                if menu.button(Text::ShopUndo) {
                    cx.save.edit().name.push('x');
                }
            });
        }

        fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
            cx.run.step(cx.input.snapshot(), &mut cx.events);
        }
    }

    let mut game = Harness::start(WithAButton(Menu::within(Rect::new(0.0, 0.0, 80.0, 30.0))));
    game.click(vec2(40.0, 15.0)).click(ELSEWHERE);
    let arena = game.cx.run.world();
    assert_eq!((arena.taps, arena.ships[0].shots), (1, 1));
    assert_eq!(game.cx.save.load().name, "x");
}

#[test]
fn a_scenes_cursor_gives_way_to_the_systems_under_a_menu() {
    let mut game = Harness::at("play");
    assert_eq!(game.stack().cursor(), Play::CURSOR);
    assert_eq!(game.key(Key::Escape).stack().cursor(), Cursor::System);
}

#[test]
fn a_click_on_the_pause_button_pauses_and_is_not_the_rules() {
    let mut game = Harness::at("play");
    game.send(Event::Resized(vec2(1001.0, 777.0)));
    let pause = touch_buttons(game.cx.viewport).last().unwrap();
    let at = game.cx.viewport.to_game(pause.centre);
    assert!(!game.cx.input.shows_pause_button());
    assert!(game.point(at).cx.input.shows_pause_button());
    assert_eq!(game.click(at).scene(), "pause");
    assert!(!game.cx.input.shows_pause_button());

    let arena = game.key(Key::Escape).advance(0.1).cx.run.world();
    assert_eq!((arena.taps, arena.cancels, arena.ships[0].shots), (0, 0, 0));
    assert_eq!(game.drag(CRATE, at).scene(), "play", "a drag may end on it");
}

#[test]
fn clicks_that_go_on_after_play_soon_work_unless_they_are_still_firing_and_then_it_says_why() {
    for (gap, works) in [(0.4, true), (0.12, false)] {
        let mut game = Harness::at("play");
        for _ in 0..5 {
            game.click(vec2(200.0, 90.0)).advance(0.1);
        }
        game.cx.scenes.overlay(Credits::default());
        let back = game.advance(0.0).find(Text::MenuBack).unwrap().center();
        assert_eq!(game.click(back).scene(), "credits");
        for _ in 0..8 {
            game.advance(gap).click(back);
        }
        assert_eq!(game.scene() == "play", works);
        assert_eq!(game.find(Text::MenuLetGo).is_some(), !works);
    }
}
