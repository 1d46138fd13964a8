//! How text looks.

use crate::pack::{FontId, KeyOf};
use macroquad::color::{Color, WHITE};

/// Which part of each line goes at the given position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// How to draw text. Start from [`Style::BODY`], or from a style of the theme.
///
/// ```
/// use game::prelude::scenes::*;
///
/// const BANNER: Style = Style {
///     font: Font::Heading,
///     align: Align::Centre,
///     outline: Some(BLACK),
///     ..Style::BODY
/// };
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.text(Text::MenuBack, SCREEN / 2.0, BANNER);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Style<Font = FontId> {
    /// A stock font, or one from `assets/fonts`.
    pub font: Font,
    /// The colour of the letters.
    pub color: Color,
    /// Which part of each line goes at the given position.
    pub align: Align,
    /// In game pixels. Longer lines wrap.
    pub width: f32,
    /// Multiplies the font's size. In pixel art, whole numbers keep it crisp.
    pub scale: f32,
    /// The colour of a thin edge, which keeps it readable over any picture.
    pub outline: Option<Color>,
}

/// The game's `Font`, whose stock ones a constant can then name.
pub trait StockFonts: KeyOf<FontId> {
    /// `Font::Body`.
    const BODY: Self;
    /// `Font::Heading`.
    const HEADING: Self;
}

impl<Font: StockFonts> Style<Font> {
    /// Small white text, aligned left, that does not wrap.
    pub const BODY: Self = Self::plain(Font::BODY);
}

impl<Font: KeyOf<FontId>> Style<Font> {
    pub(crate) const fn plain(font: Font) -> Self {
        Self {
            font,
            color: WHITE,
            align: Align::Left,
            width: f32::INFINITY,
            scale: 1.0,
            outline: None,
        }
    }

    pub(super) fn by_id(self) -> Style {
        Style {
            font: FontId::of(self.font),
            color: self.color,
            align: self.align,
            width: self.width,
            scale: self.scale,
            outline: self.outline,
        }
    }
}
