//! The question that comes before anything is erased or spent.

use super::Menu;
use crate::gfx::Canvas;
use crate::pack::Words;
use crate::rules::rules;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;
use crate::typed::{Has, Keys, Program};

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
    question: Words<'static>,
    detail: Option<Words<'static>>,
    on_yes: Option<Deed>,
    menu: Menu,
}

impl Confirm {
    /// Opens over the current scene. Let the question say what Yes costs.
    pub fn ask(
        cx: &mut Ctx,
        question: impl Into<Words<'static>>,
        on_yes: impl FnOnce(&mut Ctx) + 'static,
    ) {
        Self::ask_about_words(cx, question, None, on_yes);
    }

    /// For what begins a new run. It asks first only if there is a run to lose, and leaves
    /// `cx.abandon_run()` to `then`.
    pub fn before_a_new_run(cx: &mut Ctx, then: impl FnOnce(&mut Ctx) + 'static) {
        if cx.has_unfinished_run() || cx.has_unkept_run() || save_has_a_run(cx) {
            Self::ask(cx, Text::RunAbandonQuestion, then);
        } else {
            then(cx);
        }
    }

    /// Like `ask`, with a line under the question for the thing at stake.
    pub fn ask_about<G: Keys>(
        cx: &mut Ctx,
        question: G::Text<'static>,
        detail: Option<G::Text<'static>>,
        on_yes: impl FnOnce(&mut Ctx) + 'static,
    ) where
        Program: Has<G>,
    {
        Self::ask_about_words(cx, question, detail.map(Into::into), on_yes);
    }

    pub(crate) fn ask_about_words(
        cx: &mut Ctx,
        question: impl Into<Words<'static>>,
        detail: Option<Words<'static>>,
        on_yes: impl FnOnce(&mut Ctx) + 'static,
    ) {
        let menu = Menu::clear_of(cx.input.pointer());
        cx.scenes.overlay(Self {
            question: question.into(),
            detail,
            on_yes: Some(Box::new(on_yes)),
            menu,
        });
    }
}

/// A game may keep how far a run has got in fields of its own.
fn save_has_a_run(cx: &Ctx) -> bool {
    let save = &cx.save.record().data;
    let mut without = save.clone();
    rules().forget_run(without.as_any_mut());
    without != *save
}

impl Scene for Confirm {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show_words(cx, None, |menu, cx| {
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
