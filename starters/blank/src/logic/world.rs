//! One run: reach as many goals as you can in time. The same `Start` and inputs always
//! give the same `World`.

use crate::prelude::rules::*;

const SCREEN: Vec2 = vec2(meta::SCREEN_WIDTH as f32, meta::SCREEN_HEIGHT as f32);
const SPEED: f32 = 2.0;
const RUN_STEPS: u32 = 30 * 60;

/// Everything that a run depends on besides its inputs. Replays store it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    pub player: Moving,
    pub goal: Vec2,
    steps_left: u32,
    score: u32,
    rng: Rng,
}

impl World {
    pub fn new(start: &Start) -> Self {
        Self {
            player: Moving::new(SCREEN / 2.0, Vec2::ZERO),
            goal: SCREEN * vec2(0.75, 0.5),
            steps_left: RUN_STEPS,
            score: 0,
            rng: Rng::new(start.seed),
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.player.velocity.x = input.axis(Action::Left, Action::Right) * SPEED;
        self.player.step();
        self.player.position.x = self.player.position.x.clamp(0.0, SCREEN.x);
        if self.player.position.distance(self.goal) < 10.0 {
            self.goal.x = self.rng.between(10.0, SCREEN.x - 10.0);
            self.score += 1;
            events.push(GameEvent::ScoreChanged(self.score));
        }
        self.steps_left -= 1;
        if self.is_over() {
            events.push(GameEvent::GameOver);
        }
    }

    pub fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// What `--bot` holds during the next step.
    pub fn bot(&self) -> Held {
        if self.goal.x < self.player.position.x {
            Action::Left.into()
        } else {
            Action::Right.into()
        }
    }

    /// For the debug overlay.
    pub fn hitboxes(&self) -> impl Iterator<Item = Rect> {
        [self.player.position, self.goal]
            .into_iter()
            .map(|at| Rect::new(at.x - 5.0, at.y - 5.0, 10.0, 10.0))
    }
}
