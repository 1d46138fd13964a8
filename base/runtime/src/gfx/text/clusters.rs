//! Reads a marked string as clusters: the least pieces that a line can break between.

use crate::gfx::Style;
use crate::pack::{Glyph, Look, Mark, ShapedGlyph, SpriteId, has_markup, has_scripts};
use crate::pack::{may_break, meta};

/// As shares of the line's height.
const MISSING_WIDTH: f32 = 0.6;
const SMOOTH_BOLD_WIDTH: f32 = 0.03;
// A value is read as if these were around it.
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';
/// What Unicode has for a picture in text.
const OBJECT: char = '\u{fffc}';

/// Lengths are in game pixels, before the style's scale.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    /// Its first character.
    pub letter: char,
    pub ink: Ink,
    pub look: &'static Look,
    /// What is added between it and the one before.
    pub kerning: f32,
    pub advance: f32,
    /// How far it needs the line to grow, upwards and downwards.
    pub reach: [f32; 2],
    /// What is between it and the one before.
    pub gap: Gap,
    /// It may be joined to the one before, so the two must wave and shake together.
    pub is_joined: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Ink {
    Nothing,
    Glyph(&'static Glyph),
    Shaped(&'static [[u8; 10]]),
    /// With its scale.
    Sprite(SpriteId, f32),
    /// No font has it.
    Missing,
}

/// A line breaks at the last of the widest gaps that it has.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Gap {
    /// Inside a word.
    Closed,
    /// Between a figure and its label.
    Tied,
    Open,
}

#[derive(Clone)]
pub(super) struct Clusters<'a> {
    rest: &'a str,
    style: &'a Style,
    look: &'static Look,
    /// What is left of a shaped word, and its reach.
    word: &'static [[u8; 10]],
    word_reach: [f32; 2],
    previous: char,
    /// The last character that was no space, and the spaces since.
    last_letter: char,
    spaces: u8,
    /// The last figure came after its label, so the next word is not its label.
    figure_has_a_label: bool,
}

impl<'a> Clusters<'a> {
    pub fn new(marked: &'a str, style: &'a Style) -> Self {
        Self {
            rest: marked,
            style,
            look: &Look::PLAIN,
            word: &[],
            word_reach: [0.0; 2],
            previous: '\n',
            last_letter: '\n',
            spaces: 0,
            figure_has_a_label: false,
        }
    }

    fn take_letter(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next()?;
        self.rest = letters.as_str();
        Some(letter)
    }

    fn follow_looks(&mut self) {
        while has_markup()
            && let Some(Mark::Look(look)) = self.rest.chars().next().and_then(Mark::of)
        {
            self.look = look;
            self.take_letter();
        }
    }

    fn blank(&self, letter: char) -> Cluster {
        Cluster {
            letter,
            ink: Ink::Nothing,
            look: self.look,
            kerning: 0.0,
            advance: 0.0,
            reach: [0.0; 2],
            gap: Gap::Closed,
            is_joined: false,
        }
    }

    fn single(&self, letter: char) -> Cluster {
        let font = self.style.font;
        let line = f32::from(font.line_height());
        let mut cluster = self.blank(letter);
        if let Some(glyph) = font.glyph(letter) {
            cluster.kerning = font.kerning(self.previous, letter);
            cluster.advance = font.advance(letter);
            cluster.reach = font.reach(letter);
            if glyph.region.width > 0 {
                cluster.ink = Ink::Glyph(glyph);
            }
        } else if letter >= ' ' {
            cluster.ink = Ink::Missing;
            cluster.advance = (line * MISSING_WIDTH).ceil();
        }
        if has_markup() && self.look.is_bold && cluster.advance > 0.0 {
            cluster.advance += if font.is_field() {
                line * SMOOTH_BOLD_WIDTH
            } else {
                1.0
            };
        }
        cluster
    }

    /// Pixel art is drawn at `pixel_scale`. Smooth art may be of any size, and is made as high as the line.
    fn sprite(&self, sprite: SpriteId, pixel_scale: f32) -> Cluster {
        let scale = if meta().smooth {
            f32::from(self.style.font.line_height()) / sprite.size().y
        } else {
            pixel_scale
        };
        let size = sprite.size() * scale;
        let excess = (size.y - f32::from(self.style.font.line_height())).max(0.0);
        Cluster {
            ink: Ink::Sprite(sprite, scale),
            advance: size.x + 1.0,
            reach: [(excess / 2.0).ceil(), (excess / 2.0).floor()],
            ..self.blank(OBJECT)
        }
    }

    /// The next cluster of a shaped word, if one has begun or begins here.
    fn shaped(&mut self) -> Option<Cluster> {
        let is_joined = !self.word.is_empty();
        if !is_joined {
            let lexicon = self.style.font.lexicon();
            let word = lexicon.word_at(self.rest)?;
            self.word = word.glyphs.as_chunks().0;
            self.word_reach = lexicon.reaches[usize::from(word.lender)];
        }
        let first = ShapedGlyph(self.word.first()?);
        let others = self.word[1..].iter();
        let others = others.take_while(|&glyph| ShapedGlyph(glyph).letters() == 0);
        let (glyphs, rest) = self.word.split_at(1 + others.count());
        self.word = rest;

        let letter = self.take_letter()?;
        let mut cluster = self.blank(letter);
        for _ in 1..first.letters() {
            self.follow_looks();
            self.take_letter();
        }
        if letter != ' ' {
            cluster.ink = Ink::Shaped(glyphs);
        }
        if first.begins_a_word() {
            cluster.gap = Gap::Open;
        }
        cluster.advance = first.advance() * self.style.font.scale();
        cluster.reach = self.word_reach;
        cluster.is_joined = is_joined && letter != ' ' && !first.begins_a_word();
        Some(cluster)
    }

    /// Notes that `letter` has been read, and gives the gap before it.
    fn pass(&mut self, letter: char) -> Gap {
        self.previous = letter;
        if letter == ' ' {
            self.spaces = self.spaces.saturating_add(1);
            return Gap::Closed;
        }
        let before = std::mem::replace(&mut self.last_letter, letter);
        let spaces = std::mem::take(&mut self.spaces);
        let follows_a_figure = before.is_ascii_digit();
        let mut is_tied = follows_a_figure && !self.figure_has_a_label;
        if letter.is_ascii_digit() {
            let ends_a_clause = matches!(before, '\n' | ',' | '.' | ';' | '!' | '?' | '·');
            is_tied = !follows_a_figure && !ends_a_clause;
            if spaces > 0 || before == '\n' {
                self.figure_has_a_label = is_tied && spaces == 1;
            }
        }
        match spaces {
            0 if !may_break(before, letter, false) => Gap::Closed,
            0 => Gap::Open,
            // A space is a better place to break than the middle of a word, whatever Unicode says.
            1 if is_tied || !may_break(before, letter, true) => Gap::Tied,
            _ => Gap::Open,
        }
    }
}

impl Iterator for Clusters<'_> {
    type Item = Cluster;

    fn next(&mut self) -> Option<Cluster> {
        self.follow_looks();
        let shaped = if has_scripts() { self.shaped() } else { None };
        let mut cluster = match shaped {
            Some(cluster) => cluster,
            None => {
                let letter = self.take_letter()?;
                match Mark::of(letter) {
                    Some(Mark::ValueStart) => return Some(self.blank(FIRST_STRONG_ISOLATE)),
                    Some(Mark::ValueEnd) => return Some(self.blank(POP_ISOLATE)),
                    Some(Mark::Sprite(sprite)) => self.sprite(sprite, 1.0),
                    Some(Mark::Button(icon)) => self.sprite(icon, button_scale(icon)),
                    _ => self.single(letter),
                }
            }
        };
        let gap = self.pass(cluster.letter);
        if gap > cluster.gap {
            cluster.gap = gap;
        }
        Some(cluster)
    }
}

/// One that is made for a thumb would be three lines high.
fn button_scale(icon: SpriteId) -> f32 {
    if icon.size().y > 24.0 { 0.5 } else { 1.0 }
}
