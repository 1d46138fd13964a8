//! Glyphs and their places are those that `hb-shape` gives.

use crate::{glyphs, words};
use game::keys::{Lang, meta};
use game::prelude::scenes::*;
use serde::Deserialize;
use std::process::Command;
use unicode_bidi::{BidiInfo, Level};

const SIZE: f32 = 40.0;
const UNITS_AN_EM: f32 = 1000.0;
const FONTS: [(Lang, Font, &str); 4] = [
    (Lang::Ar, Font::Arabic, "arabic"),
    (Lang::He, Font::Hebrew, "hebrew"),
    (Lang::Hi, Font::Devanagari, "devanagari"),
    (Lang::Th, Font::Thai, "thai"),
];

#[derive(Deserialize)]
struct Shaped {
    g: u16,
    cl: usize,
    dx: f32,
    dy: f32,
    ax: f32,
}

/// Each glyph but the spaces, from the left, with its first character and its place in pixels.
fn hb_shape(font: &str, text: &str) -> Vec<(u16, char, Vec2)> {
    let shaped = Command::new("hb-shape")
        .args([
            "--output-format=json",
            "--no-glyph-names",
            "--font-size=1000",
        ])
        .args([&format!("assets/fonts/{font}@40.ttf"), "--text", text])
        .env("LC_ALL", "C.UTF-8")
        .output()
        .expect("hb-shape is installed");
    let mut pen = 0.0;
    let mut glyphs = Vec::new();
    for Shaped { g, cl, dx, dy, ax } in serde_json::from_slice::<Vec<_>>(&shaped.stdout).unwrap() {
        let letter = text.chars().nth(cl).unwrap();
        if letter != ' ' {
            glyphs.push((g, letter, vec2(pen + dx, -dy) * SIZE / UNITS_AN_EM));
        }
        pen += ax;
    }
    glyphs
}

#[test]
fn sentences_have_harfbuzzs_glyphs_in_its_places() {
    for (lang, font, file) in FONTS {
        for text in [Text::SampleShort, Text::SampleLong, Text::SampleMarks] {
            let sentence = words(lang, text);
            let expected = hb_shape(file, &sentence);
            let found = glyphs(
                lang,
                text,
                Style {
                    font,
                    ..Style::BODY
                },
            );
            assert_eq!(found.len(), expected.len(), "in {sentence}");
            // A tall script lowers the whole line.
            let top = vec2(0.0, found[0].pen.y - expected[0].2.y);
            for (glyph, (id, letter, place)) in found.iter().zip(expected) {
                let is_punctuation = !letter.is_alphabetic() && glyph.id.is_none();
                assert!(
                    is_punctuation || glyph.id == Some(id),
                    "{letter} in {sentence}"
                );
                // In pixel art, the width of each space has been rounded.
                let spaces = sentence.matches([' ', ',']).count() as f32;
                let tolerance = if meta::SMOOTH {
                    0.1
                } else {
                    0.1 + spaces / 2.0
                };
                let error = (glyph.pen - top).distance(place);
                assert!(
                    error <= tolerance,
                    "{letter} in {sentence} is {error} px out"
                );
            }
        }
    }
}

#[test]
fn a_name_and_a_number_go_where_unicode_puts_them_among_shaped_words() {
    for (lang, _, file) in FONTS {
        let text = Text::SampleMixed {
            name: "Ann",
            count: 125,
        };
        let sentence = words(
            lang,
            Text::SampleMixed {
                name: "\u{2068}Ann\u{2069}",
                count: 125,
            },
        );
        let is_right_to_left = matches!(lang, Lang::Ar | Lang::He);
        let bidi = BidiInfo::new(&sentence, Level::new(is_right_to_left.into()).ok());
        let mut expected = Vec::new();
        for run in bidi.visual_runs(&bidi.paragraphs[0], 0..sentence.len()).1 {
            let direction = bidi.levels[run.start];
            let run = sentence[run].replace(['\u{2068}', '\u{2069}'], "");
            if run.is_ascii() && direction.is_rtl() {
                expected.extend(run.chars().rev().filter(|&c| c != ' ').map(|c| (None, c)));
            } else if run.is_ascii() {
                expected.extend(run.chars().filter(|&c| c != ' ').map(|c| (None, c)));
            } else {
                expected.extend(shaped_among_ascii(file, &run, direction.is_rtl()));
            }
        }
        // The stock font borrows the script's letters.
        let found = glyphs(lang, text, Style::BODY);
        let found = Vec::from_iter(found.iter().map(|glyph| (glyph.id, glyph.letter)));
        assert_eq!(found, expected, "in {sentence}");
    }
}

fn shaped_among_ascii(font: &str, run: &str, is_right_to_left: bool) -> Vec<(Option<u16>, char)> {
    let letters = Vec::from_iter(run.chars());
    let mut pieces = Vec::from_iter(letters.chunk_by(|a, b| !a.is_ascii() && !b.is_ascii()));
    if is_right_to_left {
        pieces.reverse();
    }
    let mut glyphs = Vec::new();
    for piece in pieces {
        match piece {
            [' '] => {}
            [only] if only.is_ascii() || !only.is_alphabetic() => glyphs.push((None, *only)),
            word => {
                let shaped = hb_shape(font, &String::from_iter(word));
                glyphs.extend(shaped.into_iter().map(|(id, letter, _)| (Some(id), letter)));
            }
        }
    }
    glyphs
}

#[test]
fn letters_join_across_a_tag_and_in_a_value_from_another_string() {
    let ids = |text| {
        Vec::from_iter(
            glyphs(Lang::Ar, text, Style::BODY)
                .iter()
                .map(|glyph| glyph.id),
        )
    };
    let expected =
        |words| Vec::from_iter(hb_shape("arabic", words).iter().map(|glyph| Some(glyph.0)));
    assert_eq!(ids(Text::SampleJoined), expected("مدينة"));
    let name = Text::SampleHero.plain(Lang::Ar);
    assert_eq!(ids(Text::SampleGreeting { name }), expected("أهلًا يا ليلى"));
    let copy = words(Lang::Ar, Text::SampleLong);
    assert_eq!(ids(Text::Verbatim(&copy)), ids(Text::SampleLong));
}

#[test]
fn lines_grow_until_no_mark_reaches_the_next() {
    for (lang, ..) in FONTS {
        let mut canvas = Canvas::headless();
        canvas.set_language(lang);
        let latin = canvas.measure(Text::Verbatim("Ann"), Style::BODY).y;
        assert_eq!(latin, f32::from(Font::Body.line_height()));
        if lang != Lang::He {
            assert!(
                canvas.measure(Text::SampleMarks, Style::BODY).y > latin,
                "{lang:?}"
            );
        }
    }
}
