//! A ball that bounces off tiles and off every kind of shape, and a ray that shows where it is going.

use super::block;
use crate::prelude::rules::*;

pub const BALL: Shape = Shape::circle(Vec2::ZERO, 3.0);
pub const BAT: Shape = Shape::capsule(vec2(-18.0, 0.0), vec2(18.0, 0.0), 4.0);
const SPEED: f32 = 2.4;
/// A smash goes many times its own width in a step.
const SMASH: f32 = 30.0;
/// The bat's place in `Bricks::walls`.
const BAT_GROUP: usize = 1;

#[derive(Serialize, Deserialize)]
pub struct Bricks {
    pub wall: LevelGrid,
    pub bat: Moving,
    pub ball: Moving,
    pub is_served: bool,
    turn: f32,
}

impl Default for Bricks {
    fn default() -> Self {
        Self {
            wall: Level::Bricks.grid(Layer::Ground).clone(),
            bat: Moving::new(vec2(160.0, 158.0), Vec2::ZERO),
            ball: Moving::new(vec2(160.0, 150.0), Vec2::ZERO),
            is_served: false,
            turn: 0.0,
        }
    }
}

impl Bricks {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.turn += 0.02;
        self.bat.velocity.x = input.axis(Action::Left, Action::Right) * 3.5;
        self.bat.slide(BAT, &self.wall.walls(block));
        if self.is_served {
            self.fly(input.pressed(Action::Jump), events);
        } else {
            self.ball.velocity = self.bat.position - vec2(0.0, 8.0) - self.ball.position;
            self.ball.step();
            self.ball.velocity = vec2(0.6, -0.8) * SPEED;
            self.is_served = input.pressed(Action::Jump);
        }
        if self.wall.tiles().all(|(_, tile)| tile != Tile::Brick) {
            self.wall = Self::default().wall;
            self.is_served = false;
        }
    }

    pub fn bumpers(&self) -> [Shape; 3] {
        let triangle = [vec2(0.0, -14.0), vec2(12.0, 7.0), vec2(-12.0, 7.0)];
        let bar = Shape::rect(Rect::new(-16.0, -3.0, 32.0, 6.0));
        [
            Shape::circle(vec2(70.0, 96.0), 10.0),
            Shape::polygon(&triangle)
                .turned(self.turn)
                .moved(vec2(160.0, 80.0)),
            bar.turned(-self.turn).moved(vec2(250.0, 96.0)),
        ]
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        let ball = self.ball.position;
        overlay.walls(&self.walls());
        overlay.shape(BALL.moved(ball));
        overlay.ray(ball, ball + self.ball.velocity * 200.0, &self.walls());
    }

    fn walls(&self) -> impl Walls {
        let bat = BAT.moved(self.bat.position);
        (self.wall.walls(block), bat, self.bumpers())
    }

    fn fly(&mut self, smashes: bool, events: &mut Vec<GameEvent>) {
        let mut ball = self.ball;
        let speed = if smashes && ball.velocity.y < 0.0 {
            SMASH
        } else {
            approach(ball.velocity.length(), SPEED, 4.0)
        };
        // A little gravity keeps it from going to and fro for ever.
        ball.velocity = (ball.velocity + vec2(0.0, 0.004)).normalize() * speed;

        let hits = ball.bounce(BALL, &self.walls(), 1.0);
        for hit in hits {
            if let Some(cell) = hit
                .wall
                .cell
                .filter(|&cell| self.wall.tile(cell) == Tile::Brick)
            {
                self.wall.set(cell, Tile::Empty);
                events.push(GameEvent::Scored(hit.at));
            } else if hit.wall.group == BAT_GROUP && hit.normal.y < 0.0 {
                // The player aims by where on the bat it lands.
                let aim = (hit.at.x - self.bat.position.x) / 22.0;
                ball.velocity = rotated(Vec2::NEG_Y, aim) * speed;
            }
        }
        if ball.position.y > 190.0 {
            events.push(GameEvent::Hurt(vec2(ball.position.x, 175.0)));
            ball.jump_to(self.bat.position - vec2(0.0, 8.0));
            self.is_served = false;
        }
        self.ball = ball;
    }
}
