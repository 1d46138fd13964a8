//! A scene and its scope, boxed together so that the stack can hold scenes of any type.

use super::signals::Signal;
use super::{Ctx, Cursor, Scene, Scope};
use crate::gfx::Canvas;
use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(super) struct Layer {
    pub slot: Box<dyn AnySlot>,
    pub type_id: TypeId,
    pub name: String,
    pub overlay: bool,
    pub gameplay: bool,
    pub cursor: Cursor,
}

impl Layer {
    pub fn new<S: Scene>(scene: S, overlay: bool) -> Self {
        let name = snake_case(std::any::type_name::<S>());
        Self {
            slot: Box::new(Slot {
                scene,
                scope: Scope::new(),
            }),
            type_id: TypeId::of::<S>(),
            name,
            overlay,
            gameplay: S::GAMEPLAY,
            cursor: S::CURSOR,
        }
    }
}

/// `game::scenes::GameOver<T>` gives `game_over`.
fn snake_case(type_path: &str) -> String {
    let name = type_path
        .split('<')
        .next()
        .and_then(|path| path.rsplit(':').next())
        .unwrap_or(type_path);
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

struct Slot<S> {
    scene: S,
    scope: Scope<S>,
}

pub(super) trait AnySlot {
    fn create(&mut self, cx: &mut Ctx, depth: usize) -> Result<(), String>;
    fn frame(&mut self, cx: &mut Ctx);
    fn step(&mut self, cx: &mut Ctx);
    fn deliver(&mut self, cx: &mut Ctx, signal: &Signal);
    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, on_top: bool);
    fn shut_down(&mut self, cx: &mut Ctx);
}

impl<S: Scene> AnySlot for Slot<S> {
    fn create(&mut self, cx: &mut Ctx, depth: usize) -> Result<(), String> {
        self.scope.depth = depth;
        let created = catch_unwind(AssertUnwindSafe(|| self.scene.create(cx, &mut self.scope)));
        created.map_err(|_| "it panicked".to_owned())?;
        match self.scope.failure.take() {
            Some(why) => Err(why),
            None => Ok(()),
        }
    }

    fn frame(&mut self, cx: &mut Ctx) {
        self.scene.frame(cx, &mut self.scope);
    }

    fn step(&mut self, cx: &mut Ctx) {
        self.deliver(cx, &Signal::Step);
        self.scene.step(cx, &mut self.scope);
    }

    fn deliver(&mut self, cx: &mut Ctx, signal: &Signal) {
        self.scope.deliver(&mut self.scene, cx, signal);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, on_top: bool) {
        if !canvas.ui_only {
            self.scene.draw(cx, canvas, cx.clock.alpha());
        }
        canvas.recover();
        self.scene.draw_hud(cx, canvas);
        canvas.recover();
        if on_top {
            self.scene.draw_ui(cx, canvas);
            canvas.recover();
        }
    }

    fn shut_down(&mut self, cx: &mut Ctx) {
        self.scope.shut_down(&mut self.scene, cx);
    }
}
