//! What the players choose between waves. Both ships get it.

use crate::prelude::rules::*;

/// This is the game's command: a menu sends one to the rules, and replays store it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Upgrade {
    Spread,
    Rapid,
    Repair,
    Pierce,
    Bounce,
    Engine,
}

#[derive(Serialize, Deserialize)]
pub struct Gear {
    pub guns: u32,
    pub reload_steps: u32,
    pub hearts: u32,
    pub pierces: u32,
    pub bounces: u32,
    pub speed: f32,
}

impl Upgrade {
    /// Three different ones.
    pub fn offer(rng: &mut Rng) -> Vec<Self> {
        use Upgrade::*;
        let mut offer = vec![Spread, Rapid, Repair, Pierce, Bounce, Engine];
        while offer.len() > 3 {
            offer.remove(rng.below(offer.len() as u32) as usize);
        }
        offer
    }
}

impl Gear {
    pub const FIRST: Self = Self {
        guns: 1,
        reload_steps: 10,
        hearts: 4,
        pierces: 0,
        bounces: 0,
        speed: 1.7,
    };

    pub fn add(&mut self, upgrade: Upgrade) {
        match upgrade {
            Upgrade::Spread => self.guns += 1,
            Upgrade::Rapid => self.reload_steps -= self.reload_steps / 4,
            Upgrade::Repair => self.hearts += 1,
            Upgrade::Pierce => self.pierces += 1,
            Upgrade::Bounce => self.bounces += 1,
            Upgrade::Engine => self.speed += 0.3,
        }
    }
}
