use super::{BLUE, GREEN, RED, UNIT, area, at};
use crate::prelude::rules::Shape;
use crate::prelude::scenes::*;

/// On the left a red light and a green one share a box. On the right a blue beam meets a ball,
/// and a white light shines through its wall. The tree comes after them, and so is not darkened.
pub struct Night;

impl Scene for Night {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        let [block, wall] = [area(70.0, 70.0, 20.0, 40.0), area(250.0, 130.0, 6.0, 40.0)];
        let ball = Shape::circle(at(240.0, 50.0), 8.0 * UNIT);
        canvas.fill(WHITE);
        canvas.lights(
            Color::new(0.1, 0.1, 0.1, 1.0),
            &(block, wall, ball),
            [
                Light::new(at(40.0, 90.0), 150.0 * UNIT, RED),
                Light::new(at(120.0, 90.0), 90.0 * UNIT, GREEN),
                Light::new(at(200.0, 50.0), 160.0 * UNIT, BLUE).cone(Vec2::X, 1.4),
                Light::new(at(240.0, 150.0), 60.0 * UNIT, WHITE).without_shadows(),
                Light::new(Vec2::NAN, f32::INFINITY, WHITE),
            ],
        );
        canvas.sprite_as(Sprite::Tree, at(180.0, 160.0), Pose::CENTRE.scale(2.0));
    }
}
