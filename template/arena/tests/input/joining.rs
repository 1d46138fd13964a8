//! Joining and leaving, in play and in the lobby.

use crate::devices::{Devices, assert_replays, place_of, shows};
use crate::players::{lobby, playing, shots};
use base_checks::fit::assert_fits;
use game::app::Harness;
use game::kernel::{Button, Device, Key, Side};
use game::keys::Lang;
use game::platform::Event;
use macroquad::math::{Vec2, vec2};

const UNPLUGGED: &str = "A pad has been unplugged.";

fn devices(game: &Harness) -> [Option<Device>; 2] {
    [0, 1].map(|player| game.cx.input.device_of(player))
}

/// Two pads have fired once each, and the second has left. The game is still paused.
fn after_leaving() -> Harness {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South)
        .click_button(1, Button::South);
    game.key(Key::Escape).advance(1.0);
    let row = place_of(&game, "Player 2: leave");
    game.click(row).advance(1.0);
    assert!(!shows(&game, "Player 2: leave"));
    game
}

#[test]
fn a_stray_click_touch_or_nudge_adds_no_player() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South);
    game.click(vec2(100.0, 100.0))
        .key(Key::MouseRight)
        .send(Event::Wheel { notches: -1 })
        .touch(vec2(100.0, 100.0));
    game.push_stick(1, Side::Left, Vec2::X)
        .push_stick(1, Side::Right, Vec2::X)
        .advance(0.5);
    assert_eq!((playing(&game), shots(&game)), (1, [1, 0, 0, 0]));
    assert_eq!(playing(game.click_button(1, Button::South)), 2);
}

#[test]
fn a_player_leaves_from_the_pause_menu_and_can_come_back() {
    let mut game = after_leaving();
    assert_eq!(playing(game.key(Key::Escape)), 1);
    assert!(!game.cx.run.world().ships[1].playing);
    assert_replays(&game);

    game.advance(1.0).hold_button(1, Button::South, true).step();
    let second = game.cx.run.input().player(1);
    assert!(second.just_returned() && !second.just_joined());
    assert_eq!((playing(&game), shots(&game)), (2, [1, 2, 0, 0]));
    assert_replays(&game);
}

#[test]
fn a_player_who_has_left_is_not_brought_back_by_continue() {
    let mut game = after_leaving();
    game.cx.scenes.clear();
    game.advance(1.0).key(Key::Enter).advance(1.0);
    assert_eq!((game.scene(), playing(&game)), ("play", 1));

    let mut game = game.relaunch();
    game.key(Key::Enter).advance(1.0);
    assert_eq!((game.scene(), playing(&game)), ("play", 1));
    assert_replays(&game);
}

#[test]
fn a_player_who_is_missing_from_a_continued_run_can_be_taken_out() {
    let mut game = Harness::at("play");
    game.key(Key::Space).key(Key::RightShift);
    let mut game = game.relaunch();
    game.key(Key::Enter).advance(1.0);
    assert_eq!(playing(game.key(Key::Escape).advance(1.0)), 2);
    game.key(Key::Up).key(Key::Enter).key(Key::Escape);
    assert_eq!((game.scene(), playing(&game)), ("play", 1));
}

#[test]
fn a_nudge_is_enough_for_a_player_whom_a_continued_run_has_already() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South)
        .click_button(1, Button::South);
    let mut game = game.relaunch();
    game.click_button(0, Button::South).advance(1.0);
    game.touch(vec2(100.0, 100.0));
    assert_eq!(devices(&game), [Device::Pad, Device::Touch].map(Some));
}

#[test]
fn the_pause_menu_of_a_full_game_fits() {
    let mut game = Harness::at("play");
    for pad in 0..4 {
        game.click_button(pad, Button::South);
    }
    game.send(Event::PadUnplugged { pad: 3 }).advance(1.0);
    assert!(shows(&game, "Player 2: leave"));
    for &lang in Lang::ALL {
        game.cx.set_language(lang);
        assert_fits(game.step());
    }
}

#[test]
fn a_pad_unplugged_on_a_menu_is_reported_and_gives_up_its_place_in_the_lobby() {
    let mut game = Harness::at("settings");
    game.send(Event::PadUnplugged { pad: 0 }).advance(0.5);
    assert!(shows(&game, UNPLUGGED));

    let mut game = lobby();
    game.click_button(0, Button::South)
        .click_button(1, Button::South);
    game.send(Event::PadUnplugged { pad: 1 }).advance(0.5);
    assert!(shows(&game, UNPLUGGED));
    assert_eq!(devices(&game), [Some(Device::Pad), None]);
}

#[test]
fn the_lobby_names_what_to_press() {
    let mut game = lobby();
    for words in ["Space / (A)", "R Shift / (A)", "(A)"] {
        assert!(shows(&game, words), "{words}");
    }
    game.key(Key::RightShift);
    assert!(!shows(&game, "R Shift / (A)"));
}

#[test]
fn a_click_or_a_tap_joins_the_lobby_and_another_leaves_it() {
    for device in [Device::Keyboard, Device::Touch] {
        let mut game = lobby();
        let press = |game: &mut Harness, words| {
            let at = place_of(game, words);
            match device {
                Device::Touch => game.touch(at).touch(at),
                _ => game.click(at).click(at),
            };
            devices(game.advance(1.0))
        };
        let joined = press(&mut game, "Player 1: press to join");
        assert_eq!(joined, [Some(device), None], "a double press counts once");
        assert_eq!(press(&mut game, "leave"), [None, None]);
    }
}

#[test]
fn a_click_on_play_joins_nobody() {
    let mut game = lobby();
    game.click_button(0, Button::South);
    let play = place_of(&game, "Play");
    game.click(play).step();
    assert_eq!((game.scene(), playing(&game)), ("play", 1));
}

#[test]
fn back_takes_a_pad_out_of_the_lobby_before_it_closes_it() {
    let mut game = lobby();
    game.click_button(0, Button::South)
        .click_button(1, Button::South)
        .click_button(1, Button::East);
    assert_eq!(game.scene(), "join");
    assert_eq!(devices(&game), [Some(Device::Pad), None]);
    assert_eq!(game.click_button(1, Button::East).scene(), "title");
}
