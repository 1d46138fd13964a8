use crate::devices::{Devices, shows};
use base_checks::fit::{assert_every_screen_fits, assert_fits};
use game::app::Harness;
use game::contract::Stick;
use game::kernel::{Button, Control, Key, Side, decode};
use game::keys::{Lang, Text};
use game::logic::Action;
use game::platform::Event;
use game::services::preferences::Preferences;
use macroquad::math::{Rect, Vec2, vec2};

const MOVE_UP: usize = 1;
const AIM_UP: usize = 5;
const FIRE: usize = 9;

/// Opens the prompt of a row of the controls screen, for a player counting from 0.
fn prompt(player: usize, row: usize) -> Harness {
    let mut game = Harness::at("controls");
    for key in [[Key::Right].repeat(player), [Key::Down].repeat(row)].concat() {
        game.key(key);
    }
    assert_eq!(game.key(Key::Enter).advance(1.0).scene(), "rebind");
    game
}

fn playing_after_a_relaunch(game: Harness) -> Harness {
    let mut again = game.relaunch();
    again.key(Key::Enter).advance(1.0);
    again
}

#[test]
fn a_way_of_a_stick_is_rebound_like_an_action() {
    let mut game = prompt(0, MOVE_UP);
    game.key(Key::Z);
    let mut game = playing_after_a_relaunch(game);
    game.key(Key::W).key(Key::Z);
    assert_eq!(game.cx.run.world().ships[0].at, vec2(100.0, 59.0));
    assert!(
        game.find(Text::ArenaHelp {
            run: "Z A S D",
            aim: "Mouse"
        })
        .is_some()
    );
}

#[test]
fn a_way_bound_to_the_other_pad_stick_is_still_analog() {
    let mut game = prompt(0, MOVE_UP);
    game.push_stick(0, Side::Right, Vec2::NEG_Y).step();
    let mut game = playing_after_a_relaunch(game);
    game.push_stick(0, Side::Right, vec2(0.0, -0.575))
        .advance(1.0);
    assert_eq!(game.cx.run.world().ships[0].at.round(), vec2(100.0, 30.0));
}

#[test]
fn each_player_has_bindings_of_their_own() {
    let mut game = prompt(1, FIRE);
    game.click_button(0, Button::West)
        .advance(1.0)
        .key(Key::Enter)
        .key(Key::M);
    let mut game = playing_after_a_relaunch(game);
    game.click_button(0, Button::South)
        .click_button(1, Button::West);
    game.click_button(0, Button::West)
        .click_button(1, Button::South);
    game.key(Key::RightShift).key(Key::M);
    assert_eq!(
        game.cx.run.world().ships.map(|ship| ship.shots),
        [1, 1, 1, 0]
    );
}

#[test]
fn another_players_key_is_refused_and_so_is_a_key_for_a_player_with_no_keyboard() {
    for (player, key, why) in [
        (1, Key::W, Text::ControlsRefused),
        (0, Key::Up, Text::ControlsRefused),
        (3, Key::M, Text::ControlsRefusedDevice),
    ] {
        let mut game = prompt(player, FIRE);
        assert!(game.key(key).find(why).is_some(), "{key:?}");
        assert_eq!(game.cx.preferences.load(), &Preferences::default());
    }
}

#[test]
fn the_mouses_buttons_and_wheel_can_be_bound() {
    let first = |game: &mut Harness| game.cx.preferences.load().bindings.controls(Action::Swap)[0];
    let swap = || prompt(0, FIRE + 2);
    assert_eq!(
        first(swap().key(Key::MouseMiddle)),
        Control::Key(Key::MouseMiddle)
    );
    let wheel = Event::Wheel { notches: 1 };
    assert_eq!(
        first(swap().send(wheel).step()),
        Control::Key(Key::WheelDown)
    );

    let mut game = swap();
    assert_eq!(first(game.click(vec2(5.0, 5.0))), Control::Key(Key::Q));
    let row = game.find(Text::ControlsUseLeftClick).unwrap().center();
    assert_eq!(first(game.click(row)), Control::Key(Key::MouseLeft));
}

#[test]
fn released_preferences_open_unchanged() {
    let stored = r#"{"version":1,"bindings":{"Fire":[{"key":"J"},{"pad":"West"}]}}"#;
    let preferences: Preferences = decode(stored).unwrap();
    let expected = [Control::Key(Key::J), Control::Pad(Button::West)];
    assert_eq!(preferences.bindings.controls(Action::Fire), expected);
    assert!(preferences.bindings.rumbles());
}

#[test]
fn every_screen_fits_in_every_language() {
    assert_every_screen_fits(&mut Harness::at("title"));
    for &lang in Lang::ALL {
        let mut game = prompt(0, MOVE_UP);
        game.cx.set_language(lang);
        assert_fits(game.step());
        assert_fits(game.key(Key::P));
    }
}

#[test]
fn a_swap_is_told_with_the_way_and_the_newest_message_replaces_the_last() {
    let mut game = prompt(0, MOVE_UP);
    game.key(Key::S).advance(0.5);
    assert!(shows(&game, "Swapped. W is now for Move: Down."));
    game.key(Key::Enter).key(Key::D).advance(0.5);
    assert!(shows(&game, "Swapped. S is now for Move: Right."));
    for &lang in Lang::ALL {
        game.cx.set_language(lang);
        assert_fits(game.key(Key::Enter).key(Key::A).advance(0.5));
        assert_fits(game.key(Key::Enter).key(Key::W).advance(0.5));
    }
    game.key(Key::Enter).key(Key::M).advance(0.5);
    assert_eq!(game.cx.toasts.words(), None);
}

#[test]
fn taking_a_second_binding_names_the_way_that_lost_it() {
    let mut game = prompt(0, FIRE);
    game.click_button(0, Button::DpadLeft).advance(0.5);
    assert!(shows(&game, "D-pad left is no longer for Move: Left."));
}

#[test]
fn an_inverted_stick_keeps_its_name() {
    let mut game = prompt(0, AIM_UP);
    game.push_stick(0, Side::Right, Vec2::Y).step();
    assert_eq!(game.scene(), "controls");
    let hint = game.cx.stick_prompt(0, Stick::Aim);
    assert_eq!(hint, Text::ControlRightStick);
}

#[test]
fn a_key_that_the_game_cannot_read_is_refused_with_the_reason() {
    let mut game = Harness::at("controls");
    game.send(Event::UnknownKey).key(Key::Down).key(Key::Enter);
    assert!(game.find(Text::ControlsPrompt).is_some());
    game.send(Event::UnknownKey).step();
    assert!(game.find(Text::ControlsRefusedUnknown).is_some());
}

#[test]
fn each_rows_controls_are_on_the_line_of_its_label() {
    let mut game = Harness::at("controls");
    let assert_beside = |game: &Harness, controls| {
        let [label, value] = ["Move: Left", controls].map(|words| game.find(Text::Verbatim(words)));
        let lines = |area: Rect| (area.y, area.h);
        assert_eq!(value.map(lines), Some(lines(label.unwrap())), "{controls}");
    };
    assert_beside(&game, "A / Stick left");
    assert_beside(game.pad(Button::DpadDown), "Stick left, D-pad left");
}
