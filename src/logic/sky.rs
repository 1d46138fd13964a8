//! Time of day and weather. Night brings more bats, rain makes the roof slippery, wind pushes.

use crate::prelude::rules::*;

const MINUTES_A_DAY: u32 = 24 * 60;
const STEPS_A_MINUTE: u32 = 15;
pub const NOON: u32 = 12 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    #[default]
    Clear,
    Rain,
    Wind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sky {
    pub weather: Weather,
    steps_since_midnight: u32,
}

impl Sky {
    pub fn new(time_of_day: u32, weather: Weather) -> Self {
        Self {
            weather,
            steps_since_midnight: time_of_day % MINUTES_A_DAY * STEPS_A_MINUTE,
        }
    }

    pub fn step(&mut self) {
        self.steps_since_midnight =
            (self.steps_since_midnight + 1) % (MINUTES_A_DAY * STEPS_A_MINUTE);
    }

    /// Minutes since midnight.
    pub fn time_of_day(&self) -> u32 {
        self.steps_since_midnight / STEPS_A_MINUTE
    }

    pub fn hour(&self) -> f32 {
        self.steps_since_midnight as f32 / (60 * STEPS_A_MINUTE) as f32
    }

    pub fn is_night(&self) -> bool {
        !(5.0..20.0).contains(&self.hour())
    }

    /// Pixels a step, to the right. It turns slowly from one side to the other.
    pub fn wind(&self) -> f32 {
        let gust = libm::sinf(self.hour() * 8.0) * 1.5;
        if self.weather == Weather::Wind {
            gust.clamp(-0.55, 0.55)
        } else {
            0.0
        }
    }

    /// How much the hero's speed can change in a step on the ground.
    pub fn grip(&self) -> f32 {
        if self.weather == Weather::Rain {
            0.07
        } else {
            0.4
        }
    }
}
