//! The rules of the `play` example: a box that runs and jumps among a level's tiles. A ledge
//! breaks when it jumps off.

use crate::prelude::rules::*;

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft], touch (Left(0), UiTouchLeft);
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight], touch (Left(1), UiTouchRight);
    Jump: ActionJump, keys [Space, Up], pad [South], touch (Right(0), UiTouchJump);
}

pub mod state {
    crate::kernel::shared_state! {
        /// For the `shared_values` example.
        APPLES: u32 = 0;
    }
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub hero: TileBody,
    pub ground: LevelGrid,
    pub steps: u32,
}

impl Default for World {
    fn default() -> Self {
        Self {
            hero: TileBody::new(vec2(160.0, 140.0), vec2(10.0, 14.0)),
            ground: Level::Yard.grid(Layer::Ground).clone(),
            steps: 0,
        }
    }
}

impl World {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.steps += 1;
        self.hero.motion.velocity.x = input.axis(Action::Left, Action::Right) * 2.0;
        self.hero.motion.velocity.y += 0.25;
        if self.hero.is_on_ground() && input.pressed(Action::Jump) {
            self.hero.motion.velocity.y = -5.2;
            events.push(GameEvent::Jumped);
            let underfoot = self
                .ground
                .cell_at(self.hero.motion.position + vec2(0.0, 8.0));
            if self.ground.tile(underfoot) == Tile::Ledge {
                self.ground.set(underfoot, Tile::Empty);
            }
        }
        self.ground.slide(&mut self.hero, |tile| match tile {
            Tile::Wall => Block::Solid,
            Tile::Ledge => Block::OneWay,
            _ => Block::Open,
        });
        let place = &mut self.hero.motion.position;
        place.x = place.x.clamp(5.0, Level::Yard.bounds().w - 5.0);
    }

    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        std::iter::once(self.hero.area())
    }
}

/// For the `saving` example.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub visits: u32,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}
