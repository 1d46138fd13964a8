//! The question that comes before anything is erased or spent.

use super::Menu;
use crate::gfx::Canvas;
use crate::keys::Text;
use crate::stage::{Ctx, Scene, Scope};

type Deed = Box<dyn FnOnce(&mut Ctx)>;

/// A question with No and Yes. It opens on No, clear of the pointer, and mashed keys do not
/// answer it.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn offer_to_erase(cx: &mut Ctx) {
///     Confirm::ask(cx, Text::SaveEraseQuestion, |cx| cx.save.delete());
/// }
/// ```
pub struct Confirm {
    question: Text<'static>,
    detail: Option<Text<'static>>,
    on_yes: Option<Deed>,
    menu: Menu,
}

impl Confirm {
    /// Opens over the current scene. Let the question say what Yes costs.
    pub fn ask(cx: &mut Ctx, question: Text<'static>, on_yes: impl FnOnce(&mut Ctx) + 'static) {
        Self::ask_about(cx, question, None, on_yes);
    }

    /// Like `ask`, with a line under the question for the thing at stake.
    pub fn ask_about(
        cx: &mut Ctx,
        question: Text<'static>,
        detail: Option<Text<'static>>,
        on_yes: impl FnOnce(&mut Ctx) + 'static,
    ) {
        let menu = Menu::clear_of(cx.input.pointer());
        cx.scenes.overlay(Self {
            question,
            detail,
            on_yes: Some(Box::new(on_yes)),
            menu,
        });
    }
}

impl Scene for Confirm {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, None, |menu, cx| {
            menu.label(self.question);
            if let Some(detail) = self.detail {
                menu.label(detail);
                menu.highlight();
            }
            if menu.back(Text::MenuNo) {
                cx.scenes.pop();
            }
            if menu.button(Text::MenuYes) {
                cx.scenes.pop();
                if let Some(on_yes) = self.on_yes.take() {
                    on_yes(cx);
                }
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
