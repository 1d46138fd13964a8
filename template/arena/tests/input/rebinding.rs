use crate::devices::Devices;
use base_checks::fit::{assert_every_screen_fits, assert_fits};
use game::app::Harness;
use game::kernel::{Button, Control, Key, Side, decode};
use game::keys::{Lang, Text};
use game::logic::Action;
use game::platform::Event;
use game::services::preferences::Preferences;
use macroquad::math::{Vec2, vec2};

const MOVE_UP: usize = 1;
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
