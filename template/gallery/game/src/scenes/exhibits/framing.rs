use super::{BLUE, GREEN, NIGHT, RED, UNIT, area, at};
use crate::logic::Start;
use crate::prelude::scenes::*;

/// Red is around all that the window shows, green around the safe area and blue around `SCREEN`.
pub struct Edges;

impl Scene for Edges {
    const GAMEPLAY: bool = true;

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        canvas.rect_outline(Rect::new(0.0, 0.0, SCREEN.x, SCREEN.y), 6.0 * UNIT, BLUE);
        canvas.rect_outline(canvas.safe_area(), 4.0 * UNIT, GREEN);
        canvas.rect_outline(canvas.edges(), 2.0 * UNIT, RED);
        canvas.circle(SCREEN / 2.0, 40.0 * UNIT, WHITE);
    }
}

/// The blank game's run, seen from close by.
#[derive(Default)]
pub struct Scrolling(Camera);

impl Scene for Scrolling {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.start(&Start::new(1));
        self.0 = Camera::new()
            .dead_zone(at(40.0, 20.0))
            .smoothing(0.1)
            .within(area(0.0, 0.0, 320.0, 130.0));
        self.0.zoom_to(2.0);
        self.0.follow(cx, cx.run.world().player.position);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        self.0.follow(cx, cx.run.world().player.position);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        canvas.camera(&self.0, alpha);
        canvas.fill(NIGHT);
        canvas.parallax(vec2(0.25, 1.0), |canvas| {
            for tree in 0..12 {
                let feet = at(tree as f32 * 28.0, 98.0);
                canvas.sprite_as(Sprite::Tree, feet, Pose::FEET.tint(BLUE));
            }
        });
        for column in 0..20 {
            for row in 0..2 {
                let corner = at(column as f32 * 16.0, 98.0 + row as f32 * 16.0);
                canvas.sprite_as(Sprite::Tile, corner, Pose::CORNER);
            }
        }
        macroquad::shapes::draw_circle(world.goal.x, world.goal.y, 4.0 * UNIT, RED);
        canvas.sprite(Sprite::Ship, world.player.at(alpha));
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        let corner = cx.safe_area().point() + at(4.0, 4.0);
        canvas.text(Text::Verbatim("HUD"), corner, theme::BODY);
    }
}
