//! Which characters a game needs, and what Unicode says of each.

use super::shaping;
use std::collections::BTreeSet;
use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_normalization::char::is_combining_mark;

const HEBREW_ALPHABET: std::ops::RangeInclusive<char> = 'א'..='ת';
const ARABIC_ALPHABET: std::ops::RangeInclusive<char> = 'ء'..='ي';
/// Where Chinese, Japanese and Korean begin. `base/runtime/src/pack/letters.rs` has it too.
pub const FIRST_WIDE: char = '\u{2e80}';
/// The runtime puts them round each value.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Printable ASCII, every character of the languages and the title, and the letters that a
/// player is likely to type: Latin-1's, and the other case of each.
pub fn wanted<'a>(title: &str, texts: impl Iterator<Item = &'a String>) -> BTreeSet<char> {
    let mut used: BTreeSet<char> = (' '..='~').chain(title.chars()).collect();
    for text in texts {
        used.extend(text.chars().filter(|c| !c.is_ascii()));
    }
    let other_cases = used
        .iter()
        .flat_map(|c| c.to_lowercase().chain(c.to_uppercase()));
    let mut wanted: BTreeSet<char> = other_cases.chain('À'..='ÿ').collect();
    for alphabet in [HEBREW_ALPHABET, ARABIC_ALPHABET] {
        if used.range(alphabet.clone()).next().is_some() {
            wanted.extend(alphabet);
        }
    }
    if has_scripts(&used) {
        wanted.extend(ISOLATES);
        wanted.extend(used.iter().copied().filter_map(shaping::mirror_of));
    }
    wanted.append(&mut used);
    wanted
}

/// Whether the text needs the runtime's code for order and shaped words.
pub fn has_scripts(characters: &BTreeSet<char>) -> bool {
    cfg!(feature = "shaping") && characters.iter().copied().any(is_a_complex_letter)
}

/// Whether it is from a script that is shaped, or read from the right.
pub fn is_complex(c: char) -> bool {
    // From Hebrew to Myanmar, and the blocks that were added for such scripts later.
    let is_in_a_block = matches!(
        c as u32,
        0x0590..=0x109f
            | 0x1700..=0x1aaf
            | 0x1b00..=0x1c4f
            | 0xa800..=0xaaff
            | 0xabc0..=0xabff
            | 0xfb1d..=0xfdff
            | 0xfe70..=0xfefc
            | 0x10800..=0x11fff
            | 0x1e800..=0x1efff
    );
    is_in_a_block && !c.is_numeric() && !is_invisible(c)
}

pub fn is_a_complex_letter(c: char) -> bool {
    is_complex(c) && (c.is_alphabetic() || is_combining_mark(c))
}

/// Whether its picture or its place depends on the letters around it.
pub fn needs_shaping(c: char) -> bool {
    // Those of Hebrew, Thai and Lao do not, but for the vowel Am, which is partly a mark.
    let stands_alone = matches!(c as u32, 0x05d0..=0x05f2 | 0x0e00..=0x0eff)
        && !matches!(c, '\u{e33}' | '\u{eb3}')
        && !is_combining_mark(c);
    is_a_complex_letter(c) && !stands_alone
}

/// It steers joining, direction or line breaks, and needs no font.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c as u32,
        0x061c | 0x200b..=0x200f | 0x202a..=0x202c | 0x2060 | 0x2066..=0x2069 | 0xfe00..=0xfe0f | 0xfeff
    )
}

/// The code for the pack's `Letters`.
pub fn code(characters: &BTreeSet<char>) -> String {
    // The runtime takes the first class for a character that it does not know.
    let mut examples = vec!['a'];
    let mut classes = Vec::new();
    for &c in characters {
        let known = examples.iter().position(|&own| class(own) == class(c));
        classes.push(known.unwrap_or(examples.len()));
        if known.is_none() {
            examples.push(c);
        }
    }
    let breaks = examples
        .iter()
        .map(|&before| ["", " "].map(|between| may_follow(before, between, &examples)));

    let mut directions = String::new();
    let mut need_shaping = Vec::new();
    let mut mirrors = Vec::new();
    if has_scripts(characters) {
        for &c in characters {
            directions += &format!("Direction::{}, ", shaping::direction_of(c));
            need_shaping.push(needs_shaping(c));
            let mirror = shaping::mirror_of(c).filter(|mirror| characters.contains(mirror));
            mirrors.extend(mirror.map(|mirror| (c, mirror)));
        }
    }
    format!(
        "Letters {{\ncharacters: &{:?},\nbreak_classes: &{classes:?},\n\
         breaks: &{:?},\ndirections: &[{directions}],\nneed_shaping: &{need_shaping:?},\n\
         mirrors: &{mirrors:?},\n}}",
        Vec::from_iter(characters),
        Vec::from_iter(breaks),
    )
}

fn class(c: char) -> BreakClass {
    match break_property(c as u32) {
        // Korean may break inside a word, but reads better broken at its spaces.
        BreakClass::HangulLvSyllable | BreakClass::HangulLvtSyllable => BreakClass::Alphabetic,
        BreakClass::Ambiguous | BreakClass::Unknown => BreakClass::Alphabetic,
        class => class,
    }
}

/// A bit for each example that may begin a line after `before` and `between`.
fn may_follow(before: char, between: &str, examples: &[char]) -> u64 {
    let start = format!("a{before}{between}");
    let mut bits = 0;
    for (bit, after) in examples.iter().enumerate() {
        if linebreaks(&format!("{start}{after}a")).any(|(at, _)| at == start.len()) {
            bits |= 1 << bit;
        }
    }
    bits
}
