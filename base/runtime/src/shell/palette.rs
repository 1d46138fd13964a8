//! A game's choice of colours for the menus.

use crate::gfx::{Align, Style};
use crate::pack::{FontId, KeyOf};
use macroquad::color::Color;

/// The colours of the menus, each given as `0xRRGGBB`. A game sets its own in
/// `src/scenes/colors.rs`.
///
/// ```
/// use game::shell::theme::Theme;
///
/// const FOREST: Theme = Theme::STOCK.panel(0x10301c).focus(0x2a5a38);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// The colour of outlines, and the dimming behind a menu.
    pub ink: Color,
    /// The colour of a menu's background.
    pub panel: Color,
    /// The colour of the bar behind the focused row.
    pub focus: Color,
    /// The colour of a menu's edge.
    pub border: Color,
    /// The colour of text, and the focused row.
    pub text: Color,
    /// The colour of the rows that are not focused.
    pub quiet: Color,
    /// The colour of headings and values.
    pub accent: Color,
    /// The colour of the shadow under a logo.
    pub shadow: Color,
}

impl Theme {
    /// Cream and gold on night blue.
    pub const STOCK: Self = Self {
        ink: Color::from_hex(0x1a1230),
        panel: Color::from_hex(0x252048),
        focus: Color::from_hex(0x4c4d87),
        border: Color::from_hex(0x6e76a8),
        text: Color::from_hex(0xfff8ec),
        quiet: Color::from_hex(0xcfdcec),
        accent: Color::from_hex(0xffcb4a),
        shadow: Color::from_hex(0xf2594e),
    };

    /// Sets the colour of outlines, and the dimming behind a menu.
    pub const fn ink(mut self, hex: u32) -> Self {
        self.ink = Color::from_hex(hex);
        self
    }

    /// Sets the colour of a menu's background.
    pub const fn panel(mut self, hex: u32) -> Self {
        self.panel = Color::from_hex(hex);
        self
    }

    /// Sets the colour of the bar behind the focused row.
    pub const fn focus(mut self, hex: u32) -> Self {
        self.focus = Color::from_hex(hex);
        self
    }

    /// Sets the colour of a menu's edge.
    pub const fn border(mut self, hex: u32) -> Self {
        self.border = Color::from_hex(hex);
        self
    }

    /// Sets the colour of text, and the focused row.
    pub const fn text(mut self, hex: u32) -> Self {
        self.text = Color::from_hex(hex);
        self
    }

    /// Sets the colour of the rows that are not focused.
    pub const fn quiet(mut self, hex: u32) -> Self {
        self.quiet = Color::from_hex(hex);
        self
    }

    /// Sets the colour of headings and values.
    pub const fn accent(mut self, hex: u32) -> Self {
        self.accent = Color::from_hex(hex);
        self
    }

    /// Sets the colour of the shadow under a logo.
    pub const fn shadow(mut self, hex: u32) -> Self {
        self.shadow = Color::from_hex(hex);
        self
    }
}

/// The styles of `theme::BODY`, `theme::HEADING` and `theme::OUTLINED`.
impl Theme {
    /// Plain text, from its left end.
    pub const fn body_style<Font: KeyOf<FontId>>(&self, font: Font) -> Style<Font> {
        Style {
            color: self.text,
            ..Style::plain(font)
        }
    }

    /// Centred, and in the accent colour.
    pub const fn heading_style<Font: KeyOf<FontId>>(&self, font: Font) -> Style<Font> {
        Style {
            color: self.accent,
            align: Align::Centre,
            ..Style::plain(font)
        }
    }

    /// Centred, and readable over any picture on a screen this wide.
    pub const fn outlined_style<Font: KeyOf<FontId>>(
        &self,
        font: Font,
        screen: f32,
    ) -> Style<Font> {
        Style {
            outline: Some(self.ink),
            align: Align::Centre,
            width: screen - 8.0,
            ..self.body_style(font)
        }
    }
}
