//! The small stock screens: a question, the credits, and the message for a scene that failed to start.

use super::Menu;
use crate::gfx::Canvas;
use crate::keys::{Text, meta};
use crate::stage::{Ctx, Scene, Scenes, Scope};

pub struct Confirm {
    question: Text<'static>,
    on_yes: fn(&mut Ctx),
    menu: Menu,
}

impl Confirm {
    pub fn ask(cx: &mut Ctx, question: Text<'static>, on_yes: fn(&mut Ctx)) {
        cx.scenes.overlay(Self {
            question,
            on_yes,
            menu: Menu::default(),
        });
    }
}

impl Scene for Confirm {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, None, |menu, cx| {
            menu.label(self.question);
            // No comes first, so that a double press does no harm.
            if menu.back(Text::MenuNo) {
                cx.scenes.pop();
            }
            if menu.button(Text::MenuYes) {
                cx.scenes.pop();
                (self.on_yes)(cx);
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}

#[derive(Default)]
pub struct Credits(Menu);

impl Scene for Credits {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::MenuCredits), |menu, cx| {
            let version = Text::CreditsVersion {
                title: meta::TITLE,
                version: meta::VERSION,
            };
            for line in [
                version,
                Text::CreditsTemplate,
                Text::CreditsFont,
                Text::CreditsTranslations,
            ] {
                menu.entry(None, line, None);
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

pub struct Error(Menu);

impl Error {
    pub fn open(scenes: &mut Scenes) {
        scenes.push(Self(Menu::default()));
    }
}

impl Scene for Error {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::ErrorTitle), |menu, cx| {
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
