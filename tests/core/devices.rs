//! Pads, fingers and the mouse.

use crate::probe::STEP;
use game::app::Harness;
use game::kernel::{Button, Key, Viewport};
use game::keys::Text;
use game::logic::Action;
use game::platform::{Axis, Event, Phase};
use game::services::input::{TouchButton, touch_buttons};
use macroquad::math::{Rect, Vec2, vec2};

const PHONE: Vec2 = vec2(2400.0, 1080.0);

fn finger(finger: u64, phase: Phase, at: Vec2) -> Event {
    Event::Touch { finger, phase, at }
}

fn on_a_phone() -> (Harness, Vec<TouchButton>) {
    let mut game = Harness::at("play");
    let buttons = touch_buttons(game.send(Event::Resized(PHONE)).cx.viewport).collect();
    (game, buttons)
}

#[test]
fn the_stick_has_a_dead_zone_and_does_not_chatter() {
    let mut game = Harness::at("title");
    let held = [0.2, 0.45, 0.6, 0.45, 0.2, -0.9].map(|value| {
        let held = game
            .send(Event::Stick {
                pad: 0,
                axis: Axis::Right,
                value,
            })
            .cx
            .input
            .held();
        i32::from(held.has(Action::MenuRight)) - i32::from(held.has(Action::MenuLeft))
    });
    assert_eq!(held, [0, 0, 1, 1, 0, -1]);
}

#[test]
fn unplugging_a_pad_lets_go_and_pauses_and_another_can_resume() {
    let mut game = Harness::at("play");
    game.send(Event::Pad {
        pad: 3,
        button: Button::DpadLeft,
        down: true,
    })
    .advance(STEP);
    assert_eq!(
        game.send(Event::PadUnplugged { pad: 3 })
            .advance(STEP)
            .scene(),
        "pause"
    );
    assert!(!game.cx.input.held().has(Action::MenuLeft));
    assert_eq!(game.pad(Button::Start).scene(), "play");
}

#[test]
fn losing_focus_comes_back_to_the_pause_menu_even_with_no_frame_between() {
    let mut game = Harness::at("play");
    game.send(Event::Focus(false))
        .send(Event::Focus(true))
        .frame(5.0)
        .frame(STEP);
    assert_eq!((game.scene(), game.cx.run.steps()), ("pause", 0));
}

#[test]
fn androids_back_closes_a_menu_pauses_play_and_leaves_from_the_title() {
    let mut game = Harness::at("settings");
    assert_eq!(game.key(Key::Back).scene(), "title");
    assert!(!game.cx.scenes.quitting() && game.key(Key::Back).cx.scenes.quitting());
    assert_eq!(Harness::at("play").key(Key::Back).scene(), "pause");
}

#[test]
fn touch_buttons_appear_on_the_first_touch_and_leave_on_a_key() {
    let (mut game, _) = on_a_phone();
    assert!(!game.cx.input.shows_touch_buttons());
    assert!(game.touch(vec2(160.0, 60.0)).cx.input.shows_touch_buttons());
    assert!(!game.key(Key::Q).cx.input.shows_touch_buttons());
}

#[test]
fn fingers_hold_together_slide_between_buttons_and_let_go_when_cancelled() {
    let (mut game, buttons) = on_a_phone();
    let mut after = |event| {
        let input = &game.send(event).advance(STEP).cx.input;
        [0, 1].map(|index| input.down(buttons[index].action))
    };
    assert_eq!(
        after(finger(7, Phase::Began, buttons[0].centre)),
        [true, false]
    );
    assert_eq!(
        after(finger(7, Phase::Moved, buttons[1].centre)),
        [false, true]
    );
    assert_eq!(
        after(finger(8, Phase::Began, buttons[0].centre)),
        [true, true]
    );
    assert_eq!(
        after(finger(7, Phase::Cancelled, buttons[1].centre)),
        [true, false]
    );
    assert_eq!(
        after(finger(8, Phase::Ended, buttons[0].centre)),
        [false, false]
    );
}

#[test]
fn touch_buttons_are_thumb_sized_apart_and_on_screen() {
    for window in [PHONE, vec2(1080.0, 2400.0), vec2(1920.0, 1080.0)] {
        let buttons: Vec<_> = touch_buttons(Viewport {
            screen: game::gfx::SCREEN,
            window,
        })
        .collect();
        for (index, button) in buttons.iter().enumerate() {
            // A phone is about 68 mm across its 1,080 pixels.
            assert!(
                button.size / 1080.0 * 68.0 > 8.0,
                "{:?} is under 8 mm",
                button.action
            );
            let bounds = Rect::new(0.0, 0.0, window.x, window.y);
            assert!(
                [-0.5, 0.5]
                    .iter()
                    .all(|side| bounds.contains(button.centre + button.size * side))
            );
            let clear_of = |other: &TouchButton| {
                other.centre.distance(button.centre) >= (other.size + button.size) / 2.0
            };
            assert!(
                buttons[..index].iter().all(clear_of),
                "{:?} overlaps another button",
                button.action
            );
        }
    }
}

#[test]
fn the_pointer_is_in_game_pixels_at_any_size() {
    for window in [PHONE, vec2(333.0, 777.0), vec2(5120.0, 2880.0)] {
        let mut game = Harness::at("title");
        game.send(Event::Resized(window)).send(Event::Mouse {
            phase: Phase::Moved,
            at: window / 2.0,
        });
        assert!(
            game.cx.input.pointer().distance(game::gfx::SCREEN / 2.0) < 1.0,
            "in {window}"
        );
    }
}

#[test]
fn prompts_follow_the_device_used_last() {
    let mut game = Harness::at("play");
    assert_eq!(game.cx.prompt(Action::Confirm), "Enter");
    assert_eq!(game.pad(Button::North).cx.prompt(Action::Confirm), "(A)");
    assert_eq!(
        game.touch(vec2(160.0, 60.0)).cx.prompt(Action::Confirm),
        game.cx.i18n.plain(Text::ControlTap)
    );
}
