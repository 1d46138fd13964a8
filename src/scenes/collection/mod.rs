//! What the player has earned: heroes, the bestiary and high scores.

mod bestiary;
mod scores;
mod skins;

pub use bestiary::Bestiary;
pub use scores::Scores;
pub use skins::Skins;

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Collection(Menu);

impl Scene for Collection {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::TitleCollection), |menu, cx| {
            if menu.button(Text::SkinsTitle) {
                cx.scenes.overlay(Skins::default());
            }
            if menu.button(Text::BestiaryTitle) {
                cx.scenes.overlay(Bestiary::default());
            }
            if menu.button(Text::ScoresTitle) {
                cx.scenes.overlay(Scores::default());
            }
            menu.online_scores(cx);
            if menu.button(Text::MenuCredits) {
                cx.scenes.overlay(Credits::default());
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
