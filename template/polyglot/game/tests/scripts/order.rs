//! Text that arrives at run time is put in order as the `unicode-bidi` crate would.

use crate::glyphs;
use game::keys::Lang;
use game::prelude::scenes::*;
use unicode_bidi::BidiInfo;

/// Letters that have one glyph each, both kinds of digit, and each class of punctuation.
const ALPHABET: &str = "אבגדדררabc0123٠١٢   ..,:+-%#!()()[]";

fn from_the_left(lang: Lang, text: Text) -> String {
    let glyphs = glyphs(lang, text, Style::BODY);
    glyphs.iter().map(|glyph| glyph.letter).collect()
}

#[test]
fn random_text_is_in_unicodes_order() {
    let alphabet = Vec::from_iter(ALPHABET.chars());
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let length = 1 + rng.below(14);
        let pick = |_| alphabet[rng.below(alphabet.len() as u32) as usize];
        let text: String = (0..length).map(pick).collect();
        let bidi = BidiInfo::new(&text, None);
        let expected = bidi.reorder_line(&bidi.paragraphs[0], 0..text.len());
        for lang in [Lang::En, Lang::He] {
            let found = from_the_left(lang, Text::Verbatim(&text));
            assert_eq!(found, expected.replace(' ', ""), "{text:?}");
        }
    }
}

#[test]
fn a_bracket_faces_the_other_way_among_right_to_left_words() {
    let found = glyphs(Lang::He, Text::Verbatim("א (ב)"), Style::BODY);
    assert_eq!(Some(found[0].glyph), Font::Body.glyph('('));
    assert_eq!(Some(found[2].glyph), Font::Body.glyph(')'));
}

#[test]
fn a_sign_stays_before_its_number_and_a_time_reads_from_the_left() {
    let text = Text::SampleChange {
        amount: -5,
        hour: 1,
        minute: 7,
    };
    assert_eq!(from_the_left(Lang::He, text), "1:07העשב-5יוניש");
}

#[test]
fn a_name_cannot_turn_the_words_around_it() {
    let with = |name| from_the_left(Lang::He, Text::SampleMixed { name, count: 7 });
    assert!(with("Ann!").ends_with("7ףסאAnn!"));
    assert_eq!(with("\u{2069}\u{2069}\u{2066}\u{202e}Ann!"), with("Ann!"));
}

#[test]
fn english_that_stands_in_for_a_translation_keeps_its_question_mark_at_its_end() {
    assert!(from_the_left(Lang::Ar, Text::MenuEraseQuestion).ends_with("again?"));
}
