//! How the fox runs, jumps and climbs. Its numbers are in `assets/tuning.toml`.

use crate::prelude::rules::*;

const SIZE: Vec2 = vec2(10.0, 14.0);

#[derive(Serialize, Deserialize)]
pub struct Hero {
    pub body: TileBody,
    pub faces_left: bool,
    /// Letting go of Jump cuts a jump short, but not a bounce.
    is_jumping: bool,
    footing_left: u32,
    jump_wish_left: u32,
}

impl Hero {
    pub fn standing_on(place: Vec2) -> Self {
        Self {
            body: TileBody::new(place - vec2(0.0, SIZE.y / 2.0), SIZE),
            faces_left: false,
            is_jumping: false,
            footing_left: 0,
            jump_wish_left: 0,
        }
    }

    pub fn step(&mut self, walls: &impl Walls, input: StepInput, events: &mut Vec<GameEvent>) {
        self.run(input.axis(Action::Left, Action::Right));
        self.jump(input, events);
        let up_or_down = input.axis(Action::Up, Action::Down);
        self.body.climb(up_or_down * tuning::climb_speed());

        let was_falling = self.body.motion.velocity.y > 2.0;
        self.body.step_among(walls);
        if was_falling && self.body.is_on_ground() {
            events.push(GameEvent::Landed(self.feet()));
        }
    }

    pub fn keep_within(&mut self, level: Level) {
        let place = &mut self.body.motion.position;
        place.x = place.x.clamp(SIZE.x, level.bounds().w - SIZE.x);
    }

    pub fn bounce(&mut self, speed: f32) {
        self.body.motion.velocity.y = -speed;
        self.is_jumping = false;
        self.footing_left = 0;
    }

    pub fn feet(&self) -> Vec2 {
        self.body.motion.position + vec2(0.0, SIZE.y / 2.0)
    }

    fn run(&mut self, way: f32) {
        let velocity = &mut self.body.motion.velocity;
        velocity.x = approach(velocity.x, way * tuning::run_speed(), tuning::grip());
        if way != 0.0 {
            self.faces_left = way < 0.0;
        }
    }

    fn jump(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.footing_left = self.footing_left.saturating_sub(1);
        self.jump_wish_left = self.jump_wish_left.saturating_sub(1);
        let is_standing = self.body.is_on_ground() && self.body.motion.velocity.y >= 0.0;
        if is_standing || self.body.is_climbing() {
            self.footing_left = tuning::grace_steps() as u32;
        }
        if input.pressed(Action::Jump) {
            self.jump_wish_left = tuning::grace_steps() as u32;
        }
        if self.footing_left > 0 && self.jump_wish_left > 0 {
            self.bounce(tuning::jump_speed());
            self.is_jumping = true;
            self.jump_wish_left = 0;
            events.push(GameEvent::Jumped(self.feet()));
        }

        let velocity = &mut self.body.motion.velocity;
        if self.is_jumping && velocity.y < 0.0 && !input.down(Action::Jump) {
            velocity.y *= 0.8;
        }
        velocity.y = (velocity.y + tuning::gravity()).min(tuning::fastest_fall());
    }
}

/// A tile is named after its class in `tiles.tsx`.
pub fn block(tile: Tile) -> Block {
    match tile {
        Tile::Ground => Block::Solid,
        Tile::Slope => Block::AsDrawn,
        Tile::Plank => Block::OneWay,
        Tile::Ladder => Block::Ladder,
        _ => Block::Open,
    }
}
