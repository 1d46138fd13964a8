//! Slopes, a step, stairs, a ladder, two lifts and a crusher, all placed in Tiled.

use super::block;
use crate::prelude::rules::*;

const HOME: Vec2 = vec2(14.0, 150.0);
const SIZE: Vec2 = vec2(10.0, 14.0);

#[derive(Serialize, Deserialize)]
pub struct Hills {
    pub hero: TileBody,
    pub lifts: Vec<Lift>,
    pub gems: Vec<Vec2>,
}

#[derive(Serialize, Deserialize)]
pub struct Lift {
    pub solid: MovingSolid,
    /// It is on its way to the first.
    ends: [Vec2; 2],
    speed: f32,
}

impl Default for Hills {
    fn default() -> Self {
        let lifts = entities::Lift::all_in(Level::Hills);
        let gems = entities::Gem::all_in(Level::Hills);
        Self {
            hero: TileBody::new(HOME, SIZE),
            lifts: lifts.iter().map(Lift::new).collect(),
            gems: gems.iter().map(|gem| gem.place.at).collect(),
        }
    }
}

impl Hills {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        for lift in &mut self.lifts {
            if lift.solid.step_towards(lift.ends[0], lift.speed) {
                lift.ends.reverse();
            }
        }
        self.steer(input, events);
        self.hero.step_among(&walls(&self.lifts));

        let hero = self.hero.area();
        if self.hero.is_crushed() {
            events.push(GameEvent::Hurt(hero.center()));
            self.hero = TileBody::new(HOME, SIZE);
        }
        let is_reached = |gem: &mut Vec2| Shape::rect(hero).distance_to(*gem) < 4.0;
        let taken = self.gems.extract_if(.., is_reached);
        events.extend(taken.map(GameEvent::Scored));
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        overlay.walls(&walls(&self.lifts));
        overlay.shape(self.hero.area());
    }

    fn steer(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        let hero = &mut self.hero;
        let run = input.axis(Action::Left, Action::Right) * 1.6;
        hero.motion.velocity.x = approach(hero.motion.velocity.x, run, 0.3);
        hero.motion.velocity.y += 0.25;
        hero.climb(input.axis(Action::Rise, Action::Sink));
        if input.pressed(Action::Sink) {
            hero.drop_through();
        }
        if input.pressed(Action::Jump) && (hero.is_on_ground() || hero.is_climbing()) {
            hero.motion.velocity.y = -4.4;
            events.push(GameEvent::Jumped);
        }
    }
}

fn walls(lifts: &[Lift]) -> impl Walls {
    let ground = Level::Hills.grid(Layer::Ground).walls(block).enclosed();
    (ground, walls_of(lifts, |lift| lift.solid))
}

impl Lift {
    fn new(placed: &entities::Lift) -> Self {
        let area = placed.place.area;
        let mut solid = MovingSolid::new(area.center(), area.size());
        solid.is_one_way = placed.is_one_way;
        let far_end = area.center() + vec2(placed.across, placed.down);
        Self {
            solid,
            ends: [far_end, area.center()],
            speed: placed.speed,
        }
    }
}
