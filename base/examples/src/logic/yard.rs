//! A box that runs and jumps among a level's tiles. A ledge breaks when it jumps off.

use super::block;
use crate::prelude::rules::*;

#[derive(Serialize, Deserialize)]
pub struct Yard {
    pub hero: TileBody,
    pub ground: LevelGrid,
    pub steps: u32,
}

impl Default for Yard {
    fn default() -> Self {
        Self {
            hero: TileBody::new(vec2(160.0, 140.0), vec2(10.0, 14.0)),
            ground: Level::Yard.grid(Layer::Ground).clone(),
            steps: 0,
        }
    }
}

impl Yard {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.steps += 1;
        self.hero.motion.velocity.x = input.axis(Action::Left, Action::Right) * 2.0;
        self.hero.motion.velocity.y += 0.25;
        if self.hero.is_on_ground() && input.pressed(Action::Jump) {
            self.jump();
            events.push(GameEvent::Jumped);
        }
        self.hero.step_among(&self.ground.walls(block).enclosed());
    }

    fn jump(&mut self) {
        self.hero.motion.velocity.y = -5.2;
        let underfoot = self.hero.ground().and_then(|ground| ground.wall.cell);
        if let Some(cell) = underfoot.filter(|&cell| self.ground.tile(cell) == Tile::Ledge) {
            self.ground.set(cell, Tile::Empty);
        }
    }
}
