//! The main menu, over the first room.

use super::{DEPTHS, lighting, view};
use crate::logic::{Start, World};
use crate::prelude::scenes::*;

pub struct Title {
    menu: TitleMenu,
    backdrop: World,
}

impl Default for Title {
    fn default() -> Self {
        Self {
            menu: TitleMenu::default(),
            backdrop: World::new(&Start::default()),
        }
    }
}

impl Scene for Title {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, DEPTHS);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, |menu, cx| menu.play_or_continue(cx));
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        view::draw_room(cx, canvas, &self.backdrop, 1.0);
        lighting::draw(cx, canvas, &self.backdrop, 1.0, 0.0, None);
        view::draw_what_shines(cx, canvas, &self.backdrop, 1.0);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(cx, canvas);
    }
}
