//! Every screen can be read: in each language its texts fit, and they stand out from what is behind them.

use game::app::Harness;
use game::gfx::SCREEN;
use game::kernel::Key;
use game::keys::{Lang, Text};
use game::shell::{Confirm, theme};
use macroquad::prelude::{Color, Rect, Vec2};

#[track_caller]
pub fn assert_fits(game: &Harness) {
    let place = format!("on {} in {}", game.scene(), game.cx.i18n.lang().code());
    for (index, text) in game.texts().iter().enumerate() {
        let inside = text.bounds.point().cmpge(Vec2::ZERO).all()
            && (text.bounds.point() + text.bounds.size())
                .cmple(SCREEN)
                .all();
        assert!(inside, "{:?} runs off the screen {place}", text.string);
        let ink: Rect = theme::shrunk(text.bounds, Vec2::ONE);
        // A text over itself is a shadow.
        let under = game.texts()[..index]
            .iter()
            .find(|other| other.string != text.string && other.bounds.overlaps(&ink));
        assert!(
            under.is_none(),
            "{:?} runs into {under:?} {place}",
            text.string
        );
    }
}

/// Goes through every route in every language, and down each menu to scroll it.
pub fn assert_every_screen_fits(game: &mut Harness) {
    for &lang in Lang::ALL {
        game.cx.set_language(lang);
        for route in game.cx.scenes.routes().to_vec() {
            game.cx.scenes.go(route.name).unwrap();
            game.advance(1.0);
            (0..16).for_each(|_| assert_fits(game.key(Key::Down)));
        }
    }
}

#[test]
fn no_screen_overflows_in_any_language() {
    assert_every_screen_fits(&mut Harness::at("title"));
}

#[test]
fn no_dialog_or_notice_overflows_in_any_language() {
    for &lang in Lang::ALL {
        let mut game = Harness::at("controls");
        game.cx.set_language(lang);
        assert_fits(game.key(Key::Enter));
        Confirm::ask(&mut game.cx, Text::MenuEraseQuestion, |_| {});
        assert_fits(game.advance(0.0));
        for toast in [
            Text::StorageInUse,
            Text::StorageNewer,
            Text::StorageStartedFresh,
            Text::StorageUnreadable,
        ] {
            game.cx.toasts.show(toast);
            assert!(game.advance(1.0).find(toast).is_some());
            assert_fits(&game);
            game.advance(4.0);
        }
    }
}

/// As WCAG 2 defines it.
fn luminance(color: Color) -> f32 {
    let linear = |value: f32| {
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

#[test]
fn every_text_colour_has_a_contrast_of_4_5_on_every_backing() {
    for text in [theme::TEXT, theme::QUIET, theme::ACCENT] {
        for backing in [theme::INK, theme::PANEL, theme::FOCUS] {
            let [a, b] = [text, backing].map(|color| luminance(color) + 0.05);
            assert!(
                a.max(b) / a.min(b) >= 4.5,
                "{text:?} on {backing:?} has {}",
                a.max(b) / a.min(b)
            );
        }
    }
}
