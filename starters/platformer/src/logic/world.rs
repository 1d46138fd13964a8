//! One run through one level, against the clock. The same `Start` and inputs always give the
//! same `World`, which is why a stored run can come back as a ghost.

use super::{Fittings, Hero, levels};
use crate::prelude::rules::*;

/// Everything that a run depends on besides its inputs. Replays store it.
#[derive(Serialize, Deserialize)]
pub struct Start {
    pub level: Level,
}

impl Default for Start {
    fn default() -> Self {
        let level = levels::ALL[0];
        Self { level }
    }
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    pub level: Level,
    pub hero: Hero,
    pub beetles: Vec<Beetle>,
    pub gems: Vec<Vec2>,
    pub gems_taken: u32,
    /// The last lamp that was passed.
    pub checkpoint: Vec2,
    /// While it is above zero, the hero is gone.
    pub respawn_in: u32,
    pub has_finished: bool,
    /// Nothing moves until the first press, so a ghost meets the same beetles.
    pub steps_run: u32,
    /// A level that has none leaves it out, so that its ghosts from before there were any keep their hashes.
    #[serde(default, skip_serializing_if = "Fittings::is_empty")]
    pub fittings: Fittings,
}

/// It paces the rectangle that is drawn for it in the map.
#[derive(Serialize, Deserialize)]
pub struct Beetle {
    pub feet: Moving,
    left: f32,
    right: f32,
}

impl World {
    pub fn new(&Start { level }: &Start) -> Self {
        let entrances = entities::Entrance::all_in(level);
        let entrance = entrances
            .first()
            .expect("the map needs an Entrance")
            .place
            .at;
        let beetles = entities::Beetle::all_in(level).iter();
        let gems = entities::Gem::all_in(level).iter();
        Self {
            level,
            hero: Hero::standing_on(entrance),
            beetles: beetles
                .map(|beetle| Beetle::new(beetle.place.area))
                .collect(),
            gems: gems.map(|gem| gem.place.at).collect(),
            gems_taken: 0,
            checkpoint: entrance,
            respawn_in: 0,
            has_finished: false,
            steps_run: 0,
            fittings: Fittings::of(level),
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        if self.steps_run == 0 && !input.down(Action::Left | Action::Right | Action::Jump) {
            return;
        }
        self.steps_run += 1;
        for beetle in &mut self.beetles {
            beetle.step();
        }
        self.fittings.step();
        if self.respawn_in > 0 {
            return self.wait_to_respawn();
        }
        self.hero
            .step(&self.fittings.with_tiles(self.level), input, events);
        self.hero.keep_within(self.level);
        self.fittings.meet(&mut self.hero, events);
        self.take_gems(events);
        self.use_landmarks(events);
        self.stomp(events);
        if self.is_in_danger() {
            self.respawn_in = tuning::respawn_steps().max(1) as u32;
            events.push(GameEvent::Hurt(self.hero.body.motion.position));
        }
    }

    /// In steps, with the gems taken off.
    pub fn time(&self) -> u32 {
        let bonus = self.gems_taken * tuning::gem_steps() as u32;
        self.steps_run.saturating_sub(bonus)
    }

    /// For the F1 overlay. Touch buttons also fade over these.
    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        let beetles = self.beetles.iter().map(Beetle::area);
        beetles.chain([self.hero.body.area()])
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        overlay.walls(&self.fittings.with_tiles(self.level));
    }

    fn wait_to_respawn(&mut self) {
        self.respawn_in -= 1;
        if self.respawn_in == 0 {
            self.hero = Hero::standing_on(self.checkpoint);
        }
    }

    fn take_gems(&mut self, events: &mut Vec<GameEvent>) {
        let hero = self.hero.body.motion.position;
        for gem in self.gems.extract_if(.., |gem| gem.distance(hero) < 13.0) {
            self.gems_taken += 1;
            events.push(GameEvent::GemTaken(gem));
        }
    }

    fn use_landmarks(&mut self, events: &mut Vec<GameEvent>) {
        let feet = self.hero.feet();
        for spring in entities::Spring::all_in(self.level) {
            let is_rising = self.hero.body.motion.velocity.y < 0.0;
            if !is_rising && feet.distance(spring.place.at) < 10.0 {
                self.hero.bounce(tuning::spring_speed());
                events.push(GameEvent::Sprang(spring.place.at));
            }
        }
        for lamp in entities::Lamp::all_in(self.level) {
            if self.is_passing(lamp.place.at) && lamp.place.at.x > self.checkpoint.x {
                self.checkpoint = lamp.place.at;
                events.push(GameEvent::LampLit(lamp.place.at));
            }
        }
        for goal in entities::Goal::all_in(self.level) {
            if self.is_passing(goal.place.at) {
                self.has_finished = true;
                events.push(GameEvent::Finished(goal.place.at));
            }
        }
    }

    /// Jumping over a landmark counts too.
    fn is_passing(&self, landmark: Vec2) -> bool {
        let offset = self.hero.feet() - landmark;
        offset.x.abs() < 4.0 && offset.y < 4.0
    }

    fn stomp(&mut self, events: &mut Vec<GameEvent>) {
        let body = self.hero.body;
        let is_under_foot = |beetle: &mut Beetle| {
            body.motion.velocity.y > 0.0 && beetle.area().overlaps(&body.area())
        };
        for beetle in self.beetles.extract_if(.., is_under_foot) {
            self.hero.bounce(tuning::stomp_speed());
            events.push(GameEvent::Stomped(beetle.area().center()));
        }
    }

    fn is_in_danger(&self) -> bool {
        let hero = self.hero.body.area();
        // Spikes fill only the lower half of their tile.
        let is_on_spikes = levels::tile_at(self.level, hero.center()) == Tile::Spikes;
        let is_bitten = self
            .beetles
            .iter()
            .any(|beetle| beetle.area().overlaps(&hero));
        is_on_spikes || is_bitten || hero.y > self.level.bounds().bottom()
    }
}

impl Beetle {
    fn new(beat: Rect) -> Self {
        let feet = vec2(beat.center().x, beat.bottom());
        Self {
            feet: Moving::new(feet, vec2(-tuning::beetle_speed(), 0.0)),
            left: beat.left() + 8.0,
            right: beat.right() - 8.0,
        }
    }

    fn step(&mut self) {
        self.feet.step();
        if !(self.left..self.right).contains(&self.feet.position.x) {
            self.feet.velocity = -self.feet.velocity;
        }
    }

    pub fn area(&self) -> Rect {
        let feet = self.feet.position;
        Rect::new(feet.x - 5.0, feet.y - 9.0, 10.0, 9.0)
    }
}
