//! What the players choose between waves. Both ships get it.

use crate::prelude::rules::*;

/// A row of `assets/tables/upgrades.csv`. It is the game's command too: a card sends one to the
/// rules, and replays store it.
pub type Upgrade = tables::Upgrades;

const CARDS: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Gear {
    pub guns: u32,
    pub reload_steps: u32,
    pub hearts: u32,
    pub pierces: u32,
    pub bounces: u32,
    pub speed: f32,
    /// In the order in which they were chosen. Only the HUD reads it.
    #[serde(with = "unhashed")]
    pub upgrades: Vec<Upgrade>,
}

/// Fills `offer` with different ones.
pub fn deal(offer: &mut Vec<Upgrade>, rng: &mut Rng) {
    offer.extend(Upgrade::ALL);
    while offer.len() > CARDS {
        offer.remove(rng.below(offer.len() as u32) as usize);
    }
}

impl Default for Gear {
    fn default() -> Self {
        Self {
            guns: 1,
            reload_steps: tuning::ship_reload_steps() as u32,
            hearts: tuning::ship_hearts() as u32,
            pierces: 0,
            bounces: 0,
            speed: tuning::ship_speed(),
            upgrades: Vec::new(),
        }
    }
}

impl Gear {
    pub fn add(&mut self, upgrade: Upgrade) {
        let steps_saved = self.reload_steps as f32 * upgrade.quicker_reload();
        self.reload_steps = self.reload_steps.saturating_sub(steps_saved as u32);
        self.guns += upgrade.guns();
        self.hearts += upgrade.hearts();
        self.pierces += upgrade.pierces();
        self.bounces += upgrade.bounces();
        self.speed += upgrade.speed();
        self.upgrades.push(upgrade);
    }
}
