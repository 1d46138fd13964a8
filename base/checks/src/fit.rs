//! Checks that the texts of a frame are on the screen and clear of each other.

use base_runtime::app::Harness;
use base_runtime::kernel::Key;
use base_runtime::pack::{LangId, meta};
use base_runtime::shell::theme;
use macroquad::math::{Rect, Vec2};

/// Enough presses of Down to scroll through a long menu.
const ROWS: usize = 16;

#[track_caller]
pub fn assert_fits(game: &Harness) {
    let scene = game.scene();
    let lang = game.cx.i18n.lang_id().code();
    let cure =
        format!("shorten it in assets/lang/{lang}.toml, move it, or set `width` in its Style");
    for (index, text) in game.texts().iter().enumerate() {
        let string = &text.string;
        assert!(
            is_on_screen(text.bounds) || is_sliding_toast(game, string),
            "{string:?} runs off the screen in {scene}: {cure}"
        );
        let ink = theme::shrunk(text.bounds, Vec2::ONE);
        assert!(
            text.frame.is_none_or(|frame| is_inside(ink, frame)),
            "{string:?} runs out of its cell in {scene}: {cure}"
        );
        assert!(
            text.frame.is_none() || !text.is_cut,
            "{string:?} has a word that is wider than its cell in {scene}: {cure}"
        );
        for other in &game.texts()[..index] {
            let is_its_shadow = other.string == text.string;
            assert!(
                is_its_shadow || !other.bounds.overlaps(&ink),
                "{string:?} runs into {:?} in {scene}: {cure}",
                other.string
            );
        }
    }
}

/// Goes through every route in every language, down each menu to scroll it, and to each cell of a
/// layout and each line of a conversation.
pub fn assert_every_screen_fits(game: &mut Harness) {
    for lang in LangId::all() {
        game.cx.set_language(lang);
        for route in game.cx.scenes.routes().to_vec() {
            game.cx.scenes.go(route.name).unwrap();
            game.advance(0.0).advance(0.0);
            assert!(
                route.over != Some(game.scene()) || !game.cx.scenes.opens_a_scene(route.name),
                "the route {} closes at once, so its text is never seen: call scenes.set_up in its `open`",
                route.name
            );
            game.advance(1.0);
            while game.tour() {
                assert_fits(game);
            }
            for _ in 0..ROWS {
                assert_fits(game);
                game.key(Key::Down);
            }
        }
    }
}

/// A toast comes in from beyond the top of the screen, and leaves that way.
fn is_sliding_toast(game: &Harness, string: &str) -> bool {
    let toasts = &game.cx.toasts;
    toasts.words() == Some(string) && toasts.presence() < 1.0
}

fn is_on_screen(area: Rect) -> bool {
    is_inside(area, Rect::new(0.0, 0.0, meta().screen.x, meta().screen.y))
}

fn is_inside(area: Rect, frame: Rect) -> bool {
    area.x >= frame.x
        && area.y >= frame.y
        && area.right() <= frame.right()
        && area.bottom() <= frame.bottom()
}
