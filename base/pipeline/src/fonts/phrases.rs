//! Finds what must be shaped in a game's text, and which face is to draw it.

use super::face::Face;
use super::letters::{is_a_complex_letter, is_complex, is_invisible, needs_shaping};
use super::shaping::{self, Phrase};
use crate::Result;
use unicode_normalization::char::is_combining_mark;

/// The phrases of one string, each with its face. `lenders` are places in `faces`, the likeliest first.
pub fn find<'a>(
    text: &'a str,
    faces: &[Face],
    lenders: &[usize],
) -> Result<Vec<(usize, Phrase<'a>)>> {
    let mut phrases: Vec<(usize, Phrase)> = Vec::new();
    // Where the last phrase starts, while it may go on.
    let mut open: Option<usize> = None;
    let mut at = 0;
    for piece in pieces(text) {
        let start = at;
        at += piece.len();
        let is_a_word = piece.contains(is_a_complex_letter);
        let face = if is_a_word {
            face_for_word(piece, faces, lenders)?
        } else {
            face_for_punctuation(piece, faces, lenders)
        };
        match (phrases.last_mut(), open, face) {
            (Some((own, phrase)), Some(from), Some(face))
                if *own == face && (!is_a_word || block(piece) == block(phrase.whole)) =>
            {
                phrase.whole = &text[from..at];
                phrase.pieces.push(piece);
            }
            (_, _, Some(face)) if is_a_word => {
                let pieces = vec![piece];
                phrases.push((
                    face,
                    Phrase {
                        whole: piece,
                        pieces,
                    },
                ));
                open = Some(start);
            }
            _ => open = None,
        }
    }
    Ok(phrases)
}

/// Each word of a script that is shaped, and each other character by itself.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let mut length = first.len_utf8();
        if is_complex(first) || (is_a_joiner(first) && text[length..].starts_with(is_complex)) {
            let is_in_the_word = |c: char| is_complex(c) || is_a_joiner(c) || is_combining_mark(c);
            length = text.find(|c| !is_in_the_word(c)).unwrap_or(text.len());
        }
        let (piece, rest) = text.split_at(length);
        text = rest;
        Some(piece)
    })
}

fn is_a_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Near enough, its script: most have 128 characters.
fn block(word: &str) -> Option<u32> {
    let first = word.chars().find(|&c| is_a_complex_letter(c))?;
    match first {
        '\u{600}'..='\u{6ff}' => Some(0x600),
        _ => Some(first as u32 & !0x7f),
    }
}

/// `None` if its letters are right as they are, and a bitmap font is to draw them.
fn face_for_word(word: &str, faces: &[Face], lenders: &[usize]) -> Result<Option<usize>> {
    let has_all = |face: &Face| word.chars().all(|c| is_invisible(c) || face.has(c));
    let can_draw = |face: &Face| face.em.is_some() || !word.contains(needs_shaping);
    let mut able = lenders.iter().copied();
    match able.find(|&own| has_all(&faces[own]) && can_draw(&faces[own])) {
        Some(own) => Ok(faces[own].em.map(|_| own)),
        None if !word.contains(needs_shaping) => Ok(None),
        None => Err(format!(
            "no one TTF or OTF font has every letter of {word}; add one that has to assets/fonts"
        )),
    }
}

/// `None` if it cannot be part of a phrase, as its direction or its picture is settled at run time.
fn face_for_punctuation(piece: &str, faces: &[Face], lenders: &[usize]) -> Option<usize> {
    let c = piece.chars().next()?;
    if c.is_alphanumeric() || is_invisible(c) || shaping::mirror_of(c).is_some() {
        return None;
    }
    lenders.iter().copied().find(|&own| faces[own].has(c))
}
