use crate::devices::{Devices, assert_replays};
use base_checks::fit::assert_fits;
use game::app::Harness;
use game::kernel::{Button, Device, Key, Side};
use game::keys::{Lang, Text};
use game::logic::Action;
use game::platform::Event;
use macroquad::math::{Vec2, vec2};

pub fn shots(game: &Harness) -> [u32; 4] {
    game.cx.run.world().ships.map(|ship| ship.shots)
}

pub fn playing(game: &Harness) -> usize {
    game.cx.run.input().players().count()
}

pub fn lobby() -> Harness {
    let mut game = Harness::at("title");
    game.key(Key::Down)
        .key(Key::Down)
        .key(Key::Enter)
        .advance(1.0);
    assert_eq!(game.scene(), "join");
    game
}

#[test]
fn two_pads_move_two_players() {
    let mut game = Harness::at("play");
    game.push_stick(5, Side::Left, Vec2::X)
        .hold_button(2, Button::South, true)
        .push_stick(2, Side::Left, Vec2::NEG_X);
    game.push_stick(2, Side::Right, Vec2::Y).advance(0.5);
    let [first, second, third, _] = game.cx.run.world().ships;
    assert_eq!((first.at, first.aim), (vec2(130.0, 60.0), Vec2::ZERO));
    assert_eq!((second.at, second.aim), (vec2(70.0, 80.0), Vec2::Y));
    assert!(!third.playing);
    assert_replays(&game);
}

#[test]
fn two_share_the_keyboard_and_a_fifth_device_gets_no_player() {
    let mut game = Harness::at("play");
    game.key(Key::RightShift).key(Key::Space).key(Key::Space);
    for pad in 0..3 {
        game.click_button(pad, Button::South);
    }
    assert_eq!(shots(&game), [2, 1, 1, 1], "whichever half presses first");
    game.key(Key::Up).point(vec2(100.0, 170.0)).step();
    let [first, second, ..] = game.cx.run.world().ships;
    assert_eq!((first.at.y, first.aim.round()), (60.0, Vec2::Y));
    assert_eq!((second.at.y, second.aim), (79.0, Vec2::ZERO));
    let prompts = [0, 1, 2].map(|player| game.cx.prompt_for(player, Action::Fire));
    assert_eq!(prompts, ["Space", "R Shift", "(A)"]);
    assert_replays(&game);
}

#[test]
fn working_the_menus_joins_nobody() {
    let mut game = Harness::at("title");
    game.key(Key::Enter)
        .advance(1.0)
        .click_button(3, Button::South);
    game.key(Key::Escape)
        .key(Key::Down)
        .key(Key::Up)
        .key(Key::Escape)
        .step();
    assert_eq!((playing(&game), shots(&game)), (1, [1, 0, 0, 0]));
}

#[test]
fn an_unplugged_pad_pauses_and_gets_its_player_back_under_any_number() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South)
        .click_button(1, Button::South);
    game.push_stick(0, Side::Left, Vec2::X)
        .send(Event::PadUnplugged { pad: 0 })
        .step();
    let notice = Text::PauseUnplugged { player: 1 };
    assert!(game.scene() == "pause" && game.find(notice).is_some());
    assert_fits(&game);

    game.advance(1.0).click_button(6, Button::North);
    assert!(game.find(notice).is_none());
    game.click_button(6, Button::Start)
        .click_button(6, Button::South);
    assert_eq!((playing(&game), shots(&game)), (2, [2, 1, 0, 0]));
    assert_eq!(
        game.cx.run.world().ships[0].at.x,
        100.0,
        "the stick was let go"
    );
}

#[test]
fn the_keyboard_can_stand_in_until_a_pad_comes_back() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South)
        .send(Event::PadUnplugged { pad: 0 })
        .step();
    game.key(Key::Escape).key(Key::Space);
    assert_eq!((playing(&game), shots(&game)), (1, [2, 0, 0, 0]));
    game.click_button(0, Button::South);
    assert_eq!((playing(&game), shots(&game)), (1, [3, 0, 0, 0]));
}

#[test]
fn the_press_that_joins_the_lobby_does_not_start_the_game() {
    let mut game = lobby();
    game.click_button(1, Button::South)
        .key(Key::Space)
        .key(Key::Down);
    let devices = [0, 1, 2, 3].map(|player| game.cx.input.device_of(player));
    let [pad, keys] = [Device::Pad, Device::Keyboard].map(Some);
    assert_eq!((game.scene(), devices), ("join", [pad, keys, keys, None]));
    for &lang in Lang::ALL {
        game.cx.set_language(lang);
        assert_fits(game.step());
    }

    game.hold_button(1, Button::South, true).advance(0.0).step();
    assert_eq!(
        (game.scene(), playing(&game), shots(&game)),
        ("play", 3, [0; 4])
    );
    assert!(game.cx.run.input().player(2).just_joined());
    assert!(!game.step().cx.run.input().player(2).just_joined());
}

#[test]
fn the_title_frees_the_devices_and_a_continued_run_gives_each_its_player_back() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::South)
        .click_button(1, Button::South);
    game.cx.scenes.clear();
    assert_eq!(game.advance(1.0).cx.input.device_of(0), None);
    assert_eq!(playing(game.key(Key::Enter).advance(1.0)), 2);
    assert_eq!(shots(game.click_button(1, Button::South)), [1, 2, 0, 0]);

    let mut game = game.relaunch();
    game.click_button(4, Button::South).advance(1.0);
    let shots = shots(game.click_button(3, Button::South));
    assert_eq!(
        shots,
        [1, 3, 0, 0],
        "the pad that chose Continue is the first"
    );
}

#[test]
fn one_players_held_key_does_not_keep_another_from_the_menus() {
    let mut game = Harness::at("play");
    game.key(Key::Down).hold_key(Key::S, true).step();
    game.key(Key::Escape).advance(1.0).key(Key::Down);
    assert_eq!(game.key(Key::Enter).scene(), "confirm");
}

#[test]
fn the_harness_speaks_for_any_player() {
    let mut game = Harness::at("play");
    game.player(2)
        .tap(Action::Fire)
        .player(0)
        .tap(Action::Fire)
        .tap(Action::Fire);
    assert_eq!((playing(&game), shots(&game)), (2, [2, 0, 1, 0]));
}
