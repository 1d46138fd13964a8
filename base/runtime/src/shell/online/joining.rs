//! Asks the player's name and consent. Until they give it the server hears nothing, not even that
//! they have looked.

use crate::gfx::Canvas;
use crate::shell::Menu;
use crate::stage::Ctx;
use crate::stock_text::Text;

const MOST_LETTERS: usize = 12;

pub(super) struct Form {
    menu: Menu,
    name: String,
}

impl Form {
    pub fn new(cx: &Ctx) -> Self {
        Self {
            menu: Menu::clear_of(cx.input.pointer()),
            name: cx.online.scores.standing.load().name.clone(),
        }
    }

    /// False once it has been answered.
    pub fn show(&mut self, cx: &mut Ctx) -> bool {
        let mut is_open = true;
        self.menu.show_words(cx, None, |menu, cx| {
            let scores = &mut cx.online.scores;
            let is_a_member = scores.has_consent();
            let host = scores.server.split('/').nth(2).unwrap_or_default();
            menu.label(Text::OnlineTerms { host });
            menu.text_field(Text::OnlineName, &mut self.name, MOST_LETTERS);
            let name = self.name.trim();
            if menu.button(Text::OnlineAgree) && !name.is_empty() {
                scores.join(name);
                is_open = false;
            }
            if name.is_empty() {
                menu.dim();
            }
            if is_a_member && menu.button(Text::OnlineLeave) {
                scores.leave();
                is_open = false;
            }
            if menu.back(Text::MenuBack) {
                is_open = false;
            }
        });
        is_open
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
