//! Hundreds of chasers that follow one flow field and keep apart.

use super::{block, cost, pace, steering};
use crate::prelude::rules::*;

pub const HERO: Shape = Shape::circle(Vec2::ZERO, 5.0);
pub const BLAST_REACH: f32 = 30.0;
const CHASER: Shape = Shape::circle(Vec2::ZERO, 2.5);
const MOST_CHASERS: usize = 300;
const NESTS: [Vec2; 2] = [vec2(280.0, 30.0), vec2(120.0, 24.0)];

#[derive(Serialize, Deserialize)]
pub struct Horde {
    pub hero: Moving,
    pub chasers: Vec<Moving>,
    field: FlowField,
    /// Each step fills it before asking it anything, so it need not be stored.
    #[serde(skip)]
    crowd: Crowd,
    rng: Rng,
}

impl Default for Horde {
    fn default() -> Self {
        Self {
            hero: Moving::new(vec2(40.0, 140.0), Vec2::ZERO),
            chasers: Vec::with_capacity(MOST_CHASERS),
            field: FlowField::default(),
            crowd: Crowd::with_capacity(MOST_CHASERS),
            rng: Rng::new(1),
        }
    }
}

impl Horde {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        let ground = Level::Cellar.grid(Layer::Ground);
        self.hero.velocity = steering(input) * 1.4 * pace(self.hero.position);
        self.hero.slide(HERO, &ground.walls(block));
        self.hatch();

        self.field.aim(&ground.costs(cost), &[self.hero.position]);
        for chaser in &mut self.chasers {
            chaser.velocity = self
                .field
                .steer(chaser.position, 0.7 * pace(chaser.position));
        }
        self.keep_apart();
        if input.pressed(Action::Jump) {
            self.blast();
            events.push(GameEvent::Scored(self.hero.position));
        }
        for chaser in &mut self.chasers {
            chaser.slide(
                CHASER,
                &(ground.walls(block), HERO.moved(self.hero.position)),
            );
        }
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        overlay.walls(&Level::Cellar.grid(Layer::Ground).walls(block));
        overlay.flow(&self.field);
        overlay.shape(Shape::circle(self.hero.position, BLAST_REACH));
    }

    fn hatch(&mut self) {
        if self.chasers.len() < MOST_CHASERS {
            let aside = vec2(self.rng.between(-4.0, 4.0), self.rng.between(-4.0, 4.0));
            let place = self.rng.pick(&NESTS) + aside;
            self.chasers.push(Moving::new(place, Vec2::ZERO));
        }
    }

    fn keep_apart(&mut self) {
        let places = self.chasers.iter().map(|chaser| chaser.position);
        self.crowd.fill(places.map(|place| CHASER.moved(place)));
        self.crowd
            .keep_apart(&mut self.chasers, |chaser| &mut chaser.velocity);
    }

    fn blast(&mut self) {
        let walls = Level::Cellar.grid(Layer::Ground).walls(block);
        let hero = self.hero.position;
        // The lowest place comes first, so each removal moves the rest down by one.
        let mut removed = 0;
        for index in self.crowd.near(hero, BLAST_REACH) {
            if walls.can_see(hero, self.chasers[index - removed].position) {
                self.chasers.remove(index - removed);
                removed += 1;
            }
        }
    }
}
