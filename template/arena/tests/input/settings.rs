//! The arena has no music and no spoken lines.

use game::app::Harness;
use game::keys::Text;

#[test]
fn there_is_no_slider_for_a_kind_of_sound_that_the_game_lacks() {
    let game = Harness::at("settings");
    let sliders = [
        Text::SettingsEffects,
        Text::SettingsMusic,
        Text::SettingsDialog,
    ];
    let shown = sliders.map(|slider| game.find(slider).is_some());
    assert_eq!(shown, [true, false, false]);
}
