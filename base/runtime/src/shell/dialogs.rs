//! The small stock screens: the credits, and the message for a scene that failed to start.

use super::Menu;
use crate::gfx::Canvas;
use crate::pack::meta;
use crate::stage::{Ctx, Scene, Scenes, Scope};
use crate::stock_text::Text;

/// The game's name and version, and what it is made with. A game rewords it in `assets/lang`.
#[derive(Default)]
pub struct Credits(Menu);

impl Scene for Credits {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show_words(cx, Some(Text::MenuCredits.words()), |menu, cx| {
                let version = Text::CreditsVersion {
                    title: meta().title,
                    version: meta().version,
                };
                let font = if meta().smooth {
                    Text::CreditsSmoothFont
                } else {
                    Text::CreditsFont
                };
                for line in [
                    version,
                    Text::CreditsTemplate,
                    font,
                    Text::CreditsTranslations,
                ] {
                    menu.entry_words(None, line.words(), None);
                }
                if menu.back(Text::MenuBack) {
                    cx.scenes.pop();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

/// Takes the place of a scene that could not start.
pub struct Error(Menu);

impl Error {
    /// Covers whatever is left on the stack.
    pub fn open(scenes: &mut Scenes) {
        scenes.push(Self(Menu::default()));
    }
}

impl Scene for Error {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show_words(cx, Some(Text::ErrorTitle.words()), |menu, cx| {
                menu.label(Text::ErrorScene);
                if menu.back(Text::MenuBack) {
                    cx.scenes.pop();
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
