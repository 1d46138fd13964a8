//! What a level has besides its tiles that stands in the way: lifts, crates, and doors with their keys.

use super::Hero;
use super::hero::block;
use crate::prelude::rules::*;

const LIFT_SIZE: Vec2 = vec2(32.0, 6.0);
const CRATE_SIZE: Vec2 = vec2(16.0, 16.0);
/// A key in a crate is further than this from anyone outside.
const KEY_REACH: f32 = 11.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Fittings {
    pub lifts: Vec<Lift>,
    pub doors: Vec<Door>,
    /// The middle of each.
    pub crates: Vec<Vec2>,
    pub keys: Vec<Vec2>,
    pub keys_held: u32,
}

/// It goes between the ends of the line that is drawn for it in the map.
#[derive(Serialize, Deserialize)]
pub struct Lift {
    pub solid: MovingSolid,
    /// It is on its way to the second.
    pub ends: [Vec2; 2],
    steps_waited: i32,
}

/// It slides up by its own height.
#[derive(Serialize, Deserialize)]
pub struct Door {
    pub solid: MovingSolid,
    goal: Vec2,
    is_locked: bool,
}

impl Fittings {
    pub fn of(level: Level) -> Self {
        let lifts = entities::Lift::all_in(level).iter();
        let doors = entities::Door::all_in(level).iter();
        let crates = entities::Crate::all_in(level).iter();
        let keys = entities::Key::all_in(level).iter();
        Self {
            lifts: lifts.filter_map(|lift| Lift::new(&lift.place)).collect(),
            doors: doors.map(|door| Door::new(door.place.area)).collect(),
            crates: crates.map(|it| it.place.area.center()).collect(),
            keys: keys.map(|key| key.place.at).collect(),
            keys_held: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        let things = self.lifts.len() + self.doors.len() + self.crates.len() + self.keys.len();
        things == 0 && self.keys_held == 0
    }

    pub fn with_tiles(&self, level: Level) -> impl Walls {
        (
            level.grid(Layer::Ground).walls(block),
            walls_of(&self.lifts, |lift| lift.solid),
            walls_of(&self.doors, |door| door.solid),
            walls_of(&self.crates, |&middle| crate_area(middle)),
        )
    }

    /// Call it before the hero moves.
    pub fn step(&mut self) {
        for lift in &mut self.lifts {
            lift.step();
        }
        for door in &mut self.doors {
            door.solid.step_towards(door.goal, 2.0);
        }
    }

    pub fn meet(&mut self, hero: &mut Hero, events: &mut Vec<GameEvent>) {
        let body = hero.body;
        // A crate breaks under the fox's feet, or over its head.
        let pushed = body.area().offset(vec2(0.0, body.hit().y as f32));
        let is_struck =
            |middle: &mut Vec2| Shape::rect(crate_area(*middle)).touches(&pushed.into());
        for middle in self.crates.extract_if(.., is_struck) {
            if body.is_on_ground() {
                hero.bounce(tuning::stomp_speed());
            }
            events.push(GameEvent::CrateBroke(middle));
        }

        let middle = body.motion.position;
        for key in self
            .keys
            .extract_if(.., |key| key.distance(middle) < KEY_REACH)
        {
            self.keys_held += 1;
            events.push(GameEvent::KeyTaken(key));
        }
        for door in &mut self.doors {
            let is_near = Shape::rect(door.solid.area()).distance_to(middle) < 28.0;
            if door.is_locked && is_near && self.keys_held > 0 {
                self.keys_held -= 1;
                door.is_locked = false;
                door.goal.y -= door.solid.size.y;
                events.push(GameEvent::Unlocked(door.solid.motion.position));
            }
        }
    }
}

impl Lift {
    fn new(line: &Place) -> Option<Self> {
        let ends = [*line.points.first()?, *line.points.last()?];
        Some(Self {
            solid: MovingSolid::new(ends[0], LIFT_SIZE).one_way(),
            ends,
            steps_waited: 0,
        })
    }

    fn step(&mut self) {
        if self.solid.step_towards(self.ends[1], tuning::lift_speed()) {
            self.steps_waited += 1;
        }
        if self.steps_waited > tuning::lift_wait_steps() {
            self.steps_waited = 0;
            self.ends.reverse();
        }
    }
}

impl Door {
    fn new(area: Rect) -> Self {
        Self {
            solid: MovingSolid::new(area.center(), area.size()),
            goal: area.center(),
            is_locked: true,
        }
    }
}

fn crate_area(middle: Vec2) -> Rect {
    let corner = middle - CRATE_SIZE / 2.0;
    Rect::new(corner.x, corner.y, CRATE_SIZE.x, CRATE_SIZE.y)
}
