//! Markup, values, missing glyphs and line breaks.

use game::app::Harness;
use game::gfx::measure;
use game::kernel::{Button, Key};
use game::prelude::scenes::*;

struct Hints(Menu);

impl Scene for Hints {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, _| menu.label(Text::RichHint));
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
        canvas.text(Text::RichHint, Vec2::ZERO, Style::BODY);
    }
}

fn lines(text: Text, width: f32) -> Vec<String> {
    let glyphs = Canvas::headless().glyphs(
        text,
        Style {
            width,
            ..Style::BODY
        },
    );
    let lines = glyphs.chunk_by(|a, b| a.pen.y == b.pen.y);
    lines
        .map(|line| line.iter().map(|glyph| glyph.letter).collect())
        .collect()
}

#[test]
fn a_prompt_follows_the_device_on_the_canvas_in_a_menu_and_in_a_toast() {
    let mut game = Harness::start(Hints(Menu::default()));
    game.cx.toasts.show(Text::RichHint);
    let shown = |game: &mut Harness| {
        let texts = game.advance(0.1).texts().iter();
        Vec::from_iter(texts.map(|text| text.string.clone()))
    };
    assert_eq!(shown(game.key(Key::X)), ["Space fires, W A S D moves"; 3]);
    assert_eq!(
        shown(game.pad(Button::West)),
        ["(A) fires, Left stick moves"; 3]
    );
    assert!(game.find(Text::RichHint).is_some());
}

#[test]
fn under_a_finger_a_prompt_is_its_buttons_picture() {
    struct Swap;
    impl Scene for Swap {
        fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
            canvas.text(Text::RichSwap, Vec2::ZERO, Style::BODY);
        }
    }
    let mut game = Harness::start(Swap);
    let by_key = game.key(Key::X).advance(0.1).texts()[0].clone();
    let by_touch = &game.touch(Vec2::ONE).advance(0.1).texts()[0];
    assert_eq!(by_key.string, "Q swaps");
    assert_eq!(by_touch.string.trim_start(), "swaps");
    assert!(by_touch.bounds.h > by_key.bounds.h);
}

#[test]
fn a_value_is_never_markup() {
    let mut canvas = Canvas::headless();
    let mut width = |name| canvas.measure(Text::RichHello { name }, Style::BODY).x;
    let plain = |words| measure(words, Style::BODY).x;
    let bold = 2.0;
    assert_eq!(width("{#b}x{/b}"), plain("Hi {#b}x{/b}!") + bold);
    // These are what the build makes of a look, a sprite and a prompt.
    assert_eq!(width("\u{40001}\u{50000}\u{60000}x"), plain("Hi x!") + bold);
}

#[test]
fn a_picture_takes_its_room_in_the_line() {
    let size = Canvas::headless().measure(Text::RichPicture, Style::BODY);
    let picture = Sprite::UiTouchFire.size();
    assert_eq!(
        size,
        vec2(measure("ab", Style::BODY).x + picture.x + 1.0, picture.y)
    );
}

#[test]
fn a_missing_glyph_takes_room_for_its_box() {
    assert_eq!(measure("日本", Style::BODY).x, 12.0);
}

#[test]
fn a_figure_stays_with_its_label_at_every_width() {
    for width in 50..150 {
        let lines = lines(
            Text::RichSummary {
                wave: 12,
                coins: 345,
            },
            width as f32,
        );
        for pair in ["wave12", "345coins"] {
            assert!(lines.iter().any(|line| line.contains(pair)), "{lines:?}");
        }
    }
}

#[test]
fn a_line_breaks_after_a_hyphen_and_cuts_only_a_word_that_is_too_long() {
    assert_eq!(
        lines(Text::Verbatim("so well-known"), 60.0),
        ["sowell-", "known"]
    );
    assert_eq!(lines(Text::Verbatim("0 000000"), 25.0), ["0", "0000", "00"]);
    assert_eq!(lines(Text::Verbatim("00\n\n0"), 0.0), ["0", "0", "0"]);
}
