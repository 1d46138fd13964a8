//! The main menu, over the first level.

use super::{LevelSelect, Play, view};
use crate::logic::{Start, World};
use crate::prelude::scenes::*;

pub struct Title {
    menu: TitleMenu,
    backdrop: World,
    camera: Camera,
}

impl Default for Title {
    fn default() -> Self {
        let backdrop = World::new(&Start::default());
        Self {
            menu: TitleMenu::default(),
            camera: Camera::new().within(backdrop.level.bounds()),
            backdrop,
        }
    }
}

impl Scene for Title {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, Music::Trail);
        self.camera.follow(cx, self.backdrop.hero.feet());
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, |menu, cx| {
            if cx.has_unfinished_run() && menu.button(Text::MenuContinue) {
                cx.scenes.fade_to(Play::default());
            }
            if menu.button(Text::MenuPlay) {
                cx.scenes.overlay(LevelSelect::default());
            }
        });
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.camera(&self.camera, 1.0);
        view::draw_level(cx, canvas, &self.backdrop, 1.0);
        view::draw_hero(cx, canvas, &self.backdrop, 1.0, WHITE);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(cx, canvas);
    }
}
