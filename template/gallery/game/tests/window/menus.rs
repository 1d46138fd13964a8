//! The stock screens at this size, in each language.

use base_checks::fit::{assert_every_screen_fits, assert_fits};
use game::app::Harness;
use game::gfx::{SCREEN, Style, measure};
use game::kernel::{Button, Key};
use game::keys::{Lang, Text, meta};

/// A word that is cut leaves every line narrower than it would be.
#[track_caller]
fn assert_reads_well(game: &Harness) {
    assert_fits(game);
    for text in game.texts() {
        for word in text.string.split([' ', '\n']) {
            let width = measure(word, Style::BODY).x;
            assert!(
                width <= text.bounds.w + 1.0,
                "{word:?} is cut in {}",
                game.scene()
            );
        }
    }
}

fn each_language_and_device(mut check: impl FnMut(&mut Harness)) {
    for &lang in Lang::ALL {
        for is_handheld in [false, true] {
            let mut game = Harness::at("title");
            game.cx.set_language(lang);
            if is_handheld {
                game.cx.input.expect_touch();
            }
            check(&mut game);
        }
    }
}

#[test]
fn nothing_overflows() {
    assert_every_screen_fits(&mut Harness::at("title"));
}

#[test]
fn no_word_is_cut_on_a_desktop_or_a_phone() {
    each_language_and_device(|game| {
        let stock = game.cx.scenes.routes()[game::scenes::ROUTES.len()..].to_vec();
        let stock = stock.iter().map(|route| route.name);
        for name in stock.chain(["title", "game_over", "form"]) {
            game.cx.scenes.go(name).unwrap();
            game.advance(1.0);
            for _ in 0..16 {
                assert_reads_well(game);
                game.key(Key::Down);
            }
        }
    });
}

#[test]
fn the_letter_picker_and_a_toast_fit() {
    each_language_and_device(|game| {
        game.cx.scenes.go("form").unwrap();
        game.advance(1.0).pad(Button::South).advance(1.0);
        assert!(game.find(Text::PickerDone).is_some());
        assert_reads_well(game);

        game.cx.scenes.go("edges").unwrap();
        game.cx.toasts.show(Text::ErrorScene);
        game.advance(1.0);
        assert!(game.find(Text::ErrorScene).is_some());
        assert_reads_well(game);
    });
}

#[test]
fn rows_are_thumb_sized_on_a_phone_and_a_tap_lands_on_its_row() {
    let mut game = Harness::at("pause");
    game.cx.input.expect_touch();
    game.advance(1.0);
    let mut middles: Vec<_> = game
        .texts()
        .iter()
        .map(|text| text.bounds.center().y)
        .collect();
    middles.reverse();
    let pitch = middles[0] - middles[1];
    // A phone is about 68 mm across.
    let millimetres = pitch / SCREEN.min_element() * 68.0;
    assert!(millimetres >= 8.0, "rows are {millimetres} mm apart");

    let settings = game.find(Text::MenuSettings).unwrap();
    assert!(settings.h >= 10.0 * meta::UI_SCALE.floor() - 0.1);
    assert_eq!(game.touch(settings.center()).scene(), "settings");
}
