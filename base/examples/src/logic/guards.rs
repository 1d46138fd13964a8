//! Guards that walk their rounds by A*, and give chase when they see the hero.

use super::{block, cost, pace, steering};
use crate::prelude::rules::*;

pub const BODY: Shape = Shape::circle(Vec2::ZERO, 5.0);
const HOME: Vec2 = vec2(40.0, 140.0);
const ROUNDS: [[Vec2; 2]; 2] = [
    [vec2(120.0, 40.0), vec2(280.0, 136.0)],
    [vec2(280.0, 40.0), vec2(136.0, 136.0)],
];

#[derive(Serialize, Deserialize)]
pub struct Guards {
    pub hero: Moving,
    pub guards: Vec<Guard>,
    pub gems: Vec<Vec2>,
    finder: PathFinder,
}

#[derive(Serialize, Deserialize)]
pub struct Guard {
    pub body: Moving,
    pub is_chasing: bool,
    facing: Vec2,
    path: Path,
    /// It goes to the first next.
    round: [Vec2; 2],
}

impl Default for Guards {
    fn default() -> Self {
        let gems = entities::Gem::all_in(Level::Cellar);
        Self {
            hero: Moving::new(HOME, Vec2::ZERO),
            guards: ROUNDS.map(Guard::new).into(),
            gems: gems.iter().map(|gem| gem.place.at).collect(),
            finder: PathFinder::default(),
        }
    }
}

pub fn walls() -> impl Walls {
    Level::Cellar.grid(Layer::Ground).walls(block)
}

impl Guards {
    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.hero.velocity = steering(input) * 1.4 * pace(self.hero.position);
        self.hero.slide(BODY, &walls());
        let hero = BODY.moved(self.hero.position);
        let taken = self.gems.extract_if(.., |gem| hero.distance_to(*gem) < 4.0);
        events.extend(taken.map(GameEvent::Scored));

        for guard in &mut self.guards {
            guard.choose_a_way(self.hero.position, &mut self.finder);
            guard.walk();
        }
        let catches = |guard: &Guard| hero.touches(&BODY.moved(guard.body.position));
        if self.guards.iter().any(catches) {
            events.push(GameEvent::Hurt(self.hero.position));
            *self = Self::default();
        }
    }

    pub fn overlay(&self, overlay: &mut Overlay) {
        overlay.walls(&walls());
        overlay.shape(BODY.moved(self.hero.position));
        for guard in &self.guards {
            overlay.sight(guard.sight(), &walls());
            overlay.path(guard.body.position, &guard.path);
        }
    }
}

impl Guard {
    pub fn sight(&self) -> Sight {
        Sight::cone(self.body.position, self.facing, 1.3, 80.0)
    }

    fn new(round: [Vec2; 2]) -> Self {
        Self {
            body: Moving::new(round[0], Vec2::ZERO),
            is_chasing: false,
            facing: Vec2::X,
            path: Path::default(),
            round,
        }
    }

    /// Once it has lost sight of the hero, it goes on to where it last had it.
    fn choose_a_way(&mut self, hero: Vec2, finder: &mut PathFinder) {
        let goal = if self.sight().sees(hero, &walls()) {
            self.is_chasing = true;
            hero
        } else if self.path.is_done() {
            self.is_chasing = false;
            self.round.reverse();
            self.round[0]
        } else {
            return;
        };
        let costs = Level::Cellar.grid(Layer::Ground).costs(cost);
        finder.find(&costs, self.body.position, goal, &mut self.path);
    }

    fn walk(&mut self) {
        let speed = if self.is_chasing { 1.1 } else { 0.6 };
        let place = self.body.position;
        self.body.velocity = self.path.steer(place, speed * pace(place));
        self.body.slide(BODY, &walls());

        let way = self.body.velocity.normalize_or_zero();
        let turn = libm::atan2f(self.facing.perp_dot(way), self.facing.dot(way));
        self.facing = rotated(self.facing, turn.clamp(-0.06, 0.06)).normalize();
    }
}
