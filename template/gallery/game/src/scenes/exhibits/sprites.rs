use super::{BLUE, GREEN, NIGHT, RED, UNIT, area, at};
use crate::prelude::scenes::*;
use std::f32::consts::FRAC_PI_4;

pub struct Poses;

impl Scene for Poses {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        for eighth in 0..8 {
            let x = 24.0 + eighth as f32 * 38.0;
            let angle = eighth as f32 * FRAC_PI_4;
            canvas.sprite_as(Sprite::Ship, at(x, 14.0), Pose::CENTRE.rotated(angle));
            pinned(canvas, at(x, 44.0), Pose::CORNER.rotated(angle));
        }
        let poses = [
            Pose::CORNER,
            Pose::CORNER.flip_x(true),
            Pose::CORNER.flip_y(true),
            Pose::CORNER.flip_x(true).flip_y(true),
            Pose::FEET.part(area(0.0, 0.0, 8.0, 99.0)).scale(2.0),
            Pose::CENTRE.stretch(vec2(2.0, 1.0)).facing(vec2(0.0, -3.0)),
            Pose::CENTRE.tint(GREEN.with_alpha(0.6)),
            Pose::CENTRE.flash(1.0),
        ];
        for (index, pose) in poses.into_iter().enumerate() {
            pinned(canvas, at(24.0 + index as f32 * 38.0, 82.0), pose);
        }

        canvas.nine_slice(
            Sprite::Frame,
            area(8.0, 108.0, 70.0, 30.0),
            4.0 * UNIT,
            WHITE,
        );
        canvas.nine_slice(
            Sprite::Frame,
            area(8.0, 144.0, 6.0, 28.0),
            4.0 * UNIT,
            WHITE,
        );
        canvas.additive(|canvas| {
            canvas.circle(
                at(112.0, 130.0),
                20.0 * UNIT,
                Color::new(1.0, 0.0, 0.0, 1.0),
            );
            canvas.circle(
                at(132.0, 130.0),
                20.0 * UNIT,
                Color::new(0.0, 1.0, 0.0, 1.0),
            );
            canvas.circle(
                at(122.0, 148.0),
                20.0 * UNIT,
                Color::new(0.0, 0.0, 1.0, 1.0),
            );
        });
        // A dark fringe would show on white.
        canvas.rect(area(165.0, 105.0, 150.0, 70.0), WHITE);
        let pose = Pose::CENTRE.rotated(0.4).between_pixels();
        canvas.sprite_as(Sprite::Ship, at(205.5, 140.5), pose.scale(4.0));
        canvas.sprite_as(Sprite::Tree, at(260.0, 140.0), pose.scale(1.7));
        canvas.sprite_as(Sprite::Tree, at(298.0, 140.0), pose.scale(0.5));
    }
}

/// With a dot on its anchor.
fn pinned(canvas: &mut Canvas, at: Vec2, pose: Pose) {
    canvas.sprite_as(Sprite::Ship, at, pose);
    canvas.circle(at, UNIT, GREEN);
}

pub struct Shapes;

impl Scene for Shapes {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        for spoke in 0..16 {
            let way = Vec2::from_angle(spoke as f32 * FRAC_PI_4 / 2.0) * UNIT;
            for (hub, width) in [(at(45.0, 45.0), UNIT), (at(135.0, 45.0), 3.0 * UNIT)] {
                canvas.line(hub + way * 12.0, hub + way * 38.0, width, WHITE);
            }
        }
        let mut x = 186.0;
        for radius in [1.0, 2.0, 3.5, 6.0, 12.0, 20.0] {
            x += radius + 3.0;
            canvas.circle(at(x, 24.0), radius * UNIT, RED);
            canvas.ring(at(x, 68.0), radius * UNIT, UNIT, BLUE);
            x += radius + 3.0;
        }

        // Half clear, so that a triangle drawn twice would show.
        let star: [Vec2; 10] = std::array::from_fn(|point| {
            let reach = if point % 2 == 0 { 36.0 } else { 15.0 };
            at(45.0, 135.0) + Vec2::from_angle(point as f32 * -0.6283) * reach * UNIT
        });
        canvas.polygon(&star, GREEN.with_alpha(0.6));
        let cup = [
            (0, 0),
            (1, 0),
            (1, 3),
            (3, 3),
            (3, 0),
            (4, 0),
            (4, 4),
            (0, 4),
        ];
        let cup = cup.map(|(x, y)| at(100.0 + x as f32 * 16.0, 102.0 + y as f32 * 16.0));
        canvas.polygon(&cup, RED.with_alpha(0.6));
        canvas.rect_outline(
            area(180.0, 102.0, 50.0, 64.0),
            4.0 * UNIT,
            WHITE.with_alpha(0.5),
        );
        canvas.ring(
            at(275.0, 134.0),
            32.0 * UNIT,
            9.0 * UNIT,
            WHITE.with_alpha(0.5),
        );
    }
}

pub struct Depths;

impl Scene for Depths {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        let mut rng = Rng::new(3);
        canvas.by_depth(|canvas| {
            canvas.fill(NIGHT);
            for index in 0..60 {
                let feet = at(rng.between(20.0, 300.0), rng.between(70.0, 175.0));
                canvas.depth(feet.y);
                canvas.sprite_as(Sprite::Tree, feet, Pose::FEET.scale(2.0));
                if index % 6 == 0 {
                    let crown = feet - at(0.0, 36.0);
                    canvas.additive(|canvas| canvas.circle(crown, 12.0 * UNIT, RED));
                    canvas.sprites([(Sprite::Ship, crown.round() + 0.5)]);
                }
            }
        });
    }
}

/// A red bar goes under the crowd, and a blue one over it.
pub struct Crowd;

impl Scene for Crowd {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        let bar = |x: f32, color| {
            let Rect { x, y, w, h } = area(x, 0.0, 20.0, 180.0);
            macroquad::shapes::draw_rectangle(x, y, w, h, color);
        };
        bar(100.0, RED);
        canvas.sprites_as((0..3000).map(|index| {
            let share = index as f32 / 3000.0;
            let way = Vec2::from_angle(share * 20.0);
            let tint = Color::new(1.0, share, 1.0 - share, 1.0);
            let pose = Pose::CENTRE.facing(way).scale(0.5 + share).tint(tint);
            let place = at(160.0, 90.0) + way * at(140.0, 76.0) * share;
            (Sprite::Ship, place, pose)
        }));
        bar(200.0, BLUE);
    }
}
