//! One launch as the flags shaped it, with or without a window: how it starts, when it ends, what it leaves.

use super::Game;
use super::drive::Driver;
use super::flags::Flags;
use crate::contract::{self, Rules};
use crate::kernel::encode;
use crate::platform;
use crate::services::replay::Replay;

pub(super) struct Session {
    pub game: Game,
    pub flags: Flags,
    pub driver: Option<Driver>,
    /// The most steps that a headless run may take.
    budget: u64,
    /// `--steps` counts time instead when the first scene pauses the clock, or it would never end.
    paused_seconds_left: Option<f64>,
}

impl Session {
    pub fn start(mut game: Game, flags: Flags, replay: Option<Replay>) -> Result<Self, String> {
        let straight_to_play = (flags.bot || replay.is_some()).then_some(contract::Game::PLAY);
        if let Some(scene) = flags.scene.as_deref().or(straight_to_play) {
            game.cx.scenes.go(scene)?;
        }
        // A play scene may count down before it steps the rules.
        let budget = flags
            .steps
            .or(replay.as_ref().map(|replay| replay.steps() + 3600))
            .unwrap_or(0);
        if let Some(replay) = replay {
            game.cx.run.play(replay);
        }
        if flags.drive || flags.headless {
            game.cx.clock.hold();
        }
        game.last_step = flags.steps;
        game.advance(0.0);
        let paused_seconds_left = flags
            .steps
            .filter(|_| game.cx.clock.paused())
            .map(|n| n as f64 * game.cx.clock.step());
        Ok(Self {
            game,
            driver: flags.drive.then(Driver::open),
            flags,
            budget,
            paused_seconds_left,
        })
    }

    pub fn run_headless(mut self) -> Result<(), String> {
        if let Some(driver) = &mut self.driver {
            while driver.obey(&mut self.game, true).is_some() {
                driver.answer(
                    &self.game,
                    Err("a screenshot needs a window; leave out --headless".into()),
                );
            }
            return self.finish();
        }
        for _ in 0..self.budget {
            if self.is_over() {
                break;
            }
            self.game.advance(self.game.cx.clock.step());
            self.game.persist();
        }
        if self.flags.steps.is_none() && self.game.cx.run.verdict().is_none() {
            return Err(
                "the replay did not play: the play scene must call cx.run.start and cx.run.step"
                    .into(),
            );
        }
        self.finish()
    }

    /// Call it once a frame.
    pub fn is_over(&mut self) -> bool {
        let cx = &mut self.game.cx;
        if let Some(left) = &mut self.paused_seconds_left {
            *left -= cx.clock.dt();
        }
        cx.scenes.quitting()
            || self.paused_seconds_left.is_some_and(|left| left <= 0.0)
            || self
                .flags
                .steps
                .is_some_and(|steps| cx.clock.frame() >= steps)
            || self
                .driver
                .as_ref()
                .map_or_else(|| cx.run.verdict().is_some(), Driver::finished)
    }

    pub fn finish(mut self) -> Result<(), String> {
        if self.driver.is_none() && (self.flags.steps.is_some() || self.flags.replay.is_some()) {
            platform::print(&self.game.status().to_string());
        }
        self.game.stop();
        if let Some(path) = &self.flags.record {
            let text = encode(&self.game.cx.run.replay()).map_err(|why| why.to_string())?;
            platform::write_file(path, text.as_bytes())?;
        }
        match (&self.flags.replay, self.game.cx.run.verdict()) {
            (Some(path), Some(Err(why))) => Err(format!("{}: {why}", path.display())),
            _ => Ok(()),
        }
    }
}
