use crate::devices::Devices;
use game::app::Harness;
use game::contract::Rumble;
use game::kernel::{Button, Key};
use game::keys::Text;
use game::services::input::touch_buttons;

fn shaken(game: &mut Harness) -> Vec<Option<usize>> {
    game.cx.rumble(Rumble::Hit);
    game.step().shakes().iter().map(|shake| shake.pad).collect()
}

#[test]
fn each_players_own_pad_or_phone_shakes_and_a_keyboard_does_not() {
    let mut game = Harness::at("play");
    game.click_button(3, Button::North).key(Key::RightShift);
    let swap = touch_buttons(game.cx.viewport).next().unwrap();
    game.touch(swap.centre).click_button(1, Button::North);
    assert_eq!(shaken(&mut game), [Some(3), None, Some(1)]);
    game.cx.rumble_player(3, Rumble::Hit);
    let shake = game.step().shakes()[3];
    assert_eq!(
        (shake.pad, shake.strength, shake.seconds),
        (Some(1), 0.75, 0.2)
    );
}

#[test]
fn the_setting_turns_it_off_for_good_and_outlives_a_reset_of_the_controls() {
    let mut game = Harness::at("settings");
    let row = game.find(Text::SettingsRumble).unwrap().center();
    game.click(row).cx.scenes.go("controls").unwrap();
    game.advance(1.0).key(Key::Up).key(Key::Up).key(Key::Enter);
    assert_eq!(game.scene(), "controls", "there is nothing to reset");

    let mut again = game.relaunch();
    again
        .key(Key::Enter)
        .advance(1.0)
        .click_button(0, Button::North);
    assert_eq!(shaken(&mut again), []);
}

#[test]
fn the_bot_shakes_nobodys_pad() {
    let mut game = Harness::at("play");
    game.click_button(0, Button::North).cx.run.bot = true;
    assert_eq!(shaken(game.advance(3.0)), []);
    assert!(game.cx.run.world().hits > 0);
}
