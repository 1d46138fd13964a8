//! Running, jumping and firing, with some slack for a jump pressed early or late.
//! The numbers are in `assets/tuning.toml`.

use super::{Shot, Sky, arena};
use crate::prelude::rules::*;

pub const MAX_HEALTH: u32 = 5;

const RELOAD_STEPS: u32 = 13;
const SAFE_STEPS: u32 = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hero {
    pub body: Moving,
    /// -1 or 1.
    pub facing: f32,
    pub health: u32,
    pub standing: bool,
    /// Steps left in which nothing hurts.
    pub safe: u32,
    /// Steps left of fast firing.
    pub rapid: u32,
    reload: u32,
    coyote: u32,
    buffered_jump: u32,
}

impl Hero {
    pub fn new(health: u32) -> Self {
        let body = Moving::new(vec2(arena::WIDTH / 2.0, arena::GROUND), Vec2::ZERO);
        Self {
            body,
            facing: 1.0,
            health: health.clamp(1, MAX_HEALTH),
            standing: true,
            ..Self::default()
        }
    }

    /// Smaller than the picture, so that near misses miss.
    pub fn hitbox(&self) -> Rect {
        arena::standing_box(self.body.position, vec2(8.0, 14.0))
    }

    pub fn step(&mut self, input: StepInput, sky: &Sky, events: &mut Vec<GameEvent>) {
        for timer in [
            &mut self.safe,
            &mut self.rapid,
            &mut self.reload,
            &mut self.coyote,
            &mut self.buffered_jump,
        ] {
            *timer = timer.saturating_sub(1);
        }
        let heading = input.axis(Action::Left, Action::Right);
        if heading != 0.0 {
            self.facing = heading;
        }
        let grip = if self.standing {
            sky.grip()
        } else {
            tuning::air_control()
        };
        self.body.velocity.x = approach(self.body.velocity.x, heading * tuning::run_speed(), grip);
        self.jump(input, events);

        let was_standing = self.standing;
        self.standing = arena::fall(&mut self.body, sky.wind());
        if self.standing {
            self.coyote = tuning::coyote_steps().unsigned_abs() + 1;
            if !was_standing {
                events.push(GameEvent::Landed(self.body.position));
            }
        }
    }

    pub fn fire(&mut self, input: StepInput) -> Option<Shot> {
        if !input.down(Action::Fire) || self.reload > 0 {
            return None;
        }
        self.reload = if self.rapid > 0 {
            RELOAD_STEPS / 2
        } else {
            RELOAD_STEPS
        };
        let muzzle = self.body.position + vec2(self.facing * 10.0, -7.0);
        Some(Shot {
            body: Moving::new(muzzle, vec2(self.facing * 5.0, 0.0)),
            hostile: false,
        })
    }

    pub fn bounce(&mut self) {
        self.body.velocity.y = -tuning::jump_speed() * 0.85;
    }

    /// Knocks the hero away from `x`.
    pub fn hurt(&mut self, x: f32) {
        self.health -= 1;
        self.safe = SAFE_STEPS;
        self.body.velocity = vec2((self.body.position.x - x).signum() * 2.5, -2.5);
    }

    fn jump(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        if input.pressed(Action::Jump) {
            self.buffered_jump = tuning::buffer_steps().unsigned_abs();
        }
        if self.buffered_jump > 0 && self.coyote > 0 {
            self.buffered_jump = 0;
            self.coyote = 0;
            self.body.velocity.y = -tuning::jump_speed();
            events.push(GameEvent::Jumped(self.body.position));
        } else if input.released(Action::Jump) {
            self.body.velocity.y = self.body.velocity.y.max(-tuning::short_jump_speed());
        }
    }
}
