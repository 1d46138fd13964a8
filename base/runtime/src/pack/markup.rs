//! Rich text. The build turns each tag into a mark: one character from planes that Unicode has not
//! filled. A marked string is for drawing, and a plain one for everything else.

use super::{LangId, SpriteId, Words, pack};

// `base/pipeline/src/markup.rs` writes the first three.
const LOOKS: u32 = 4;
const SPRITES: u32 = 5;
const PROMPTS: u32 = 6;
const VALUES: u32 = 7;
const BUTTONS: u32 = 8;
const VALUE_START: char = '\u{70000}';
const VALUE_END: char = '\u{70001}';

/// What the marks in a game's strings stand for.
#[derive(Clone, Copy)]
pub struct Markup {
    /// It is empty in a game with no markup. Otherwise the first is the plain one.
    pub looks: &'static [Look],
    /// The pictures that stand among words.
    pub sprites: &'static [SpriteId],
    /// The names of the actions and sticks that have prompts.
    pub prompts: &'static [&'static str],
}

/// All the tags that are open at one place in a string.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is named after its tag")]
pub struct Look {
    pub tint: Tint,
    pub is_bold: bool,
    pub is_italic: bool,
    pub waves: bool,
    pub shakes: bool,
}

impl Look {
    pub(crate) const PLAIN: Self = Self {
        tint: Tint::None,
        is_bold: false,
        is_italic: false,
        waves: false,
        shakes: false,
    };
}

/// What a `color` tag names.
#[derive(Clone, Copy)]
pub enum Tint {
    /// The style's own colour.
    None,
    /// The theme's.
    Accent,
    /// The theme's.
    Quiet,
    /// As `0xRRGGBB`.
    Hex(u32),
}

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    /// It lasts until the next.
    Look(&'static Look),
    Sprite(SpriteId),
    /// A touch button's picture, which a prompt shows on a touch screen.
    Button(SpriteId),
    /// A place in [`Markup::prompts`].
    Prompt(usize),
    /// These two set a value apart from the direction and the letters of the words around it.
    ValueStart,
    ValueEnd,
}

impl Mark {
    pub fn of(letter: char) -> Option<Self> {
        if !has_marks() {
            return None;
        }
        let Markup { looks, sprites, .. } = pack().markup;
        let index = letter as usize & 0xffff;
        match letter as u32 >> 16 {
            LOOKS => looks.get(index).map(Self::Look),
            SPRITES => sprites.get(index).copied().map(Self::Sprite),
            PROMPTS => Some(Self::Prompt(index)),
            BUTTONS if index < pack().sprites.len() => Some(Self::Button(SpriteId::at(index))),
            VALUES if letter == VALUE_START => Some(Self::ValueStart),
            VALUES => Some(Self::ValueEnd),
            _ => None,
        }
    }
}

/// It is a constant in a release build, which so leaves out the code for markup.
#[inline(always)]
pub(crate) fn has_markup() -> bool {
    !pack().markup.looks.is_empty()
}

#[inline(always)]
fn has_marks() -> bool {
    has_markup() || super::has_scripts()
}

/// Appends `marked` without its marks.
pub(crate) fn push_plain(marked: &str, out: &mut String) {
    if has_marks() {
        out.extend(marked.chars().filter(|&letter| Mark::of(letter).is_none()));
    } else {
        out.push_str(marked);
    }
}

/// Appends a value to a marked string. Nothing in it can pass for a mark, or turn the text after it.
pub(super) fn push_value(value: &str, out: &mut String) {
    if !super::has_scripts() || value.is_empty() {
        return push_plain(value, out);
    }
    let is_an_isolate =
        |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    set_apart(out, |out| {
        for piece in value.split(is_an_isolate) {
            push_plain(piece, out);
        }
    });
}

/// What `write` appends is read in its own direction.
pub(super) fn set_apart(out: &mut String, write: impl FnOnce(&mut String)) {
    out.push(VALUE_START);
    write(out);
    out.push(VALUE_END);
}

/// What each of [`Markup::prompts`] is called on the device in use.
#[derive(Default)]
pub(crate) struct Prompts(Vec<String>);

impl Prompts {
    #[inline(always)]
    pub fn are_used() -> bool {
        !pack().markup.prompts.is_empty()
    }

    pub fn set(&mut self, index: usize, name: &str) {
        let marked = self.cleared(index);
        push_value(name, marked);
    }

    pub fn set_button(&mut self, index: usize, icon: SpriteId) {
        let mark = char::from_u32(BUTTONS << 16 | icon.index() as u32);
        self.cleared(index).extend(mark);
    }

    /// It keeps its own memory.
    pub fn copy(&mut self, other: &Self) {
        for (index, marked) in other.0.iter().enumerate() {
            self.cleared(index).push_str(marked);
        }
    }

    /// Makes `marked` the string to draw for `text`, in the memory that it has.
    pub fn rewrite(&self, marked: &mut String, text: &Words, lang: LangId) {
        marked.clear();
        text.write_marked(lang, marked);
        self.fill(marked);
    }

    /// Puts the names in place of their marks.
    pub fn fill(&self, marked: &mut String) {
        if !Self::are_used() {
            return;
        }
        let as_a_prompt = |(at, letter): (usize, char)| match Mark::of(letter) {
            Some(Mark::Prompt(index)) => Some((at..at + letter.len_utf8(), index)),
            _ => None,
        };
        while let Some((place, index)) = marked.char_indices().find_map(as_a_prompt) {
            marked.replace_range(place, self.0.get(index).map_or("", String::as_str));
        }
    }

    fn cleared(&mut self, index: usize) -> &mut String {
        while self.0.len() <= index {
            self.0.push(String::with_capacity(128));
        }
        self.0[index].clear();
        &mut self.0[index]
    }
}
