//! Lines break only where Unicode allows, and in Thai only between words.

use crate::{glyphs, words};
use game::keys::Lang;
use game::prelude::scenes::*;
use std::collections::BTreeSet;
use unicode_linebreak::linebreaks;

/// The glyphs on each line but the last, added up, at every width that holds `longest`.
fn line_starts(lang: Lang, longest: f32) -> BTreeSet<usize> {
    let mut starts = BTreeSet::new();
    for width in longest as u32..400 {
        let style = Style {
            width: width as f32,
            ..Style::BODY
        };
        let found = glyphs(lang, Text::SampleLong, style);
        let line = f32::from(Font::Body.line_height());
        let is_lower = |&place: &usize| found[place].pen.y - found[place - 1].pen.y > line * 0.8;
        starts.extend((1..found.len()).filter(is_lower));
    }
    starts
}

#[test]
fn chinese_and_japanese_break_between_letters_but_not_before_closing_punctuation() {
    for lang in [Lang::Ja, Lang::Zh] {
        let sentence = words(lang, Text::SampleLong);
        let allowed = linebreaks(&sentence).map(|(at, _)| sentence[..at].chars().count());
        let allowed = BTreeSet::from_iter(allowed);
        let used = line_starts(lang, f32::from(Font::Body.line_height()) * 9.0);
        assert!(used.is_subset(&allowed), "{used:?} against {allowed:?}");
        assert!(used.len() > allowed.len() / 2 && allowed.len() < sentence.chars().count() - 5);
    }
}

#[test]
fn thai_breaks_between_its_words() {
    let thai = [
        "อย่า",
        "ลืม",
        "ดาบ",
        "เพราะ",
        "ถนน",
        "ไป",
        "ปราสาท",
        "ยาว",
        "และ",
        "มืด",
    ];
    assert_eq!(thai.concat(), words(Lang::Th, Text::SampleLong));
    let allowed = (1..thai.len()).map(|count| thai[..count].concat().chars().count());
    let used = line_starts(Lang::Th, f32::from(Font::Body.line_height()) * 5.0);
    assert!(
        used.is_subset(&allowed.collect()) && used.len() > 5,
        "{used:?}"
    );
}

#[test]
fn the_first_words_of_wrapped_hebrew_are_on_the_first_line_at_its_right() {
    let style = Style {
        width: f32::from(Font::Body.line_height()) * 9.0,
        ..Style::BODY
    };
    let found = glyphs(Lang::He, Text::SampleLong, style);
    let first_line = found
        .iter()
        .take_while(|glyph| glyph.pen.y == found[0].pen.y);
    let mut letters = Vec::from_iter(first_line.map(|glyph| glyph.letter));
    letters.reverse();
    assert!(letters.len() < found.len() && String::from_iter(letters).starts_with("אלתשכח"));
}

#[test]
fn lines_grow_to_hold_the_japanese_that_a_font_borrows() {
    let mut canvas = Canvas::headless();
    canvas.set_language(Lang::Ja);
    let height = canvas.measure(Text::SampleLong, Style::BODY).y;
    let found = glyphs(Lang::Ja, Text::SampleLong, Style::BODY);
    // A distance field's picture has a margin, and is not in game pixels.
    if !meta::SMOOTH {
        for placed in &found {
            let top = placed.pen.y + f32::from(placed.glyph.top);
            let bottom = top + placed.glyph.region.size().y;
            assert!(top >= 0.0 && bottom <= height, "{placed:?} in {height}");
        }
    }
    assert!(height >= f32::from(Font::Body.line_height()));
}
