//! The examples' rules, a file each. Any one of them could be a game's `World`.

pub mod bricks;
pub mod guards;
pub mod hills;
pub mod horde;
pub mod shop;
mod yard;

use crate::prelude::rules::*;

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft], touch (Left(0), UiTouchLeft);
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight], touch (Left(1), UiTouchRight);
    Rise: ActionRise, keys [Up, W], pad [DpadUp, StickUp], touch (Right(1), UiTouchUp);
    Sink: ActionSink, keys [Down, S], pad [DpadDown, StickDown], touch (Right(2), UiTouchDown);
    Jump: ActionJump, keys [Space], pad [South], touch (Right(0), UiTouchJump);
    command shop::Order, World::on_command;
}

pub mod state {
    crate::kernel::shared_state! {
        /// For the `shared_values` example.
        APPLES: u32 = 0;
    }
}

/// Which rules a run plays by.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum Start {
    #[default]
    Yard,
    Hills,
    Bricks,
    Guards,
    Horde,
    Shop,
}

#[derive(Default, Serialize, Deserialize)]
pub struct World {
    playing: Start,
    pub yard: yard::Yard,
    pub hills: hills::Hills,
    pub bricks: bricks::Bricks,
    pub guards: guards::Guards,
    pub horde: horde::Horde,
    pub shop: shop::Shop,
}

impl World {
    pub fn new(start: &Start) -> Self {
        Self {
            playing: *start,
            ..Self::default()
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        match self.playing {
            Start::Yard => self.yard.step(input, events),
            Start::Hills => self.hills.step(input, events),
            Start::Bricks => self.bricks.step(input, events),
            Start::Guards => self.guards.step(input, events),
            Start::Horde => self.horde.step(input, events),
            Start::Shop => {}
        }
    }

    pub fn on_command(&mut self, order: shop::Order, events: &mut Vec<GameEvent>) {
        self.shop.on_command(order, events);
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        match self.playing {
            Start::Yard => overlay.shape(self.yard.hero.area()),
            Start::Hills => self.hills.overlay(overlay),
            Start::Bricks => self.bricks.overlay(overlay),
            Start::Guards => self.guards.overlay(overlay),
            Start::Horde => self.horde.overlay(overlay),
            Start::Shop => {}
        }
    }
}

/// All the levels share one tileset.
fn block(tile: Tile) -> Block {
    match tile {
        Tile::Wall | Tile::Earth | Tile::Brick => Block::AsDrawn,
        Tile::Ledge | Tile::Stair => Block::OneWayAsDrawn,
        Tile::Ladder => Block::Ladder,
        _ => Block::Open,
    }
}

fn cost(tile: Tile) -> Option<u8> {
    match tile {
        Tile::Wall => None,
        Tile::Mud => Some(4),
        _ => Some(1),
    }
}

/// The way that the player steers, seen from above.
fn steering(input: StepInput) -> Vec2 {
    let across = input.axis(Action::Left, Action::Right);
    vec2(across, input.axis(Action::Rise, Action::Sink)).clamp_length_max(1.0)
}

/// The share of its speed that a walker has at a place in the cellar.
fn pace(place: Vec2) -> f32 {
    let ground = Level::Cellar.grid(Layer::Ground);
    match ground.tile(ground.cell_at(place)) {
        Tile::Mud => 0.4,
        _ => 1.0,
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
