//! Text in scripts that are shaped or read from the right, against HarfBuzz and Unicode's own rules.

mod breaks;
mod menus;
mod order;
mod shapes;

use game::gfx::PlacedGlyph;
use game::keys::Lang;
use game::prelude::scenes::*;

/// The glyphs of `text` in a language, line by line from the left.
fn glyphs(lang: Lang, text: Text, style: Style) -> Vec<PlacedGlyph> {
    let mut canvas = Canvas::headless();
    canvas.set_language(lang);
    canvas.glyphs(text, style)
}

fn words(lang: Lang, text: Text) -> String {
    let mut string = String::new();
    text.write(lang, &mut string);
    string
}
