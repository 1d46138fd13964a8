//! One launch as the flags shaped it, with or without a window: how it starts, when it
//! ends, what it leaves.

use super::App;
use super::drive::Driver;
use super::flags::{Flags, forgive};
use crate::platform;
use crate::services::recording::Recording;
use crate::shell::front;
use std::path::Path;

/// A headless game may count down, or show a menu, for this many frames before it is given up on.
const PATIENCE: u64 = 3600;

pub(super) struct Session {
    pub game: App,
    pub flags: Flags,
    pub driver: Option<Driver>,
    /// `--steps` counts time instead when the first scene pauses the clock, or it would never end.
    paused_seconds_left: Option<f64>,
}

impl Session {
    pub fn start(
        mut game: App,
        mut flags: Flags,
        replay: Option<Recording>,
    ) -> Result<Self, String> {
        // The last build's scenes are about to take the place of these.
        let is_resuming = flags.is_resuming();
        if let Some(scene) = &flags.scene
            && !is_resuming
            && let Err(why) = game.cx.scenes.go(scene)
        {
            forgive(why)?;
            flags.scene = None;
        }
        if flags.scene.is_none() && !is_resuming && (flags.bot || replay.is_some()) {
            game.cx.scenes.go(front().play)?;
        }
        if let Some(replay) = replay {
            game.cx.run.play_recording(replay);
        }
        if flags.drive || flags.headless {
            game.cx.clock.hold();
        }
        game.last_step = flags.steps;
        game.advance(0.0);
        let paused_seconds_left = match flags.steps {
            Some(steps) if game.cx.clock.paused() => Some(steps as f64 * game.cx.clock.step()),
            _ => None,
        };
        Ok(Self {
            game,
            driver: flags.drive.then(Driver::open),
            flags,
            paused_seconds_left,
        })
    }

    pub fn run_headless(mut self) -> Result<(), String> {
        if let Some(driver) = &mut self.driver {
            driver.serve_to_the_end(&mut self.game);
            return self.finish();
        }
        let mut idle_frames = 0;
        while idle_frames < PATIENCE && !self.is_over() {
            let progress_before = self.progress();
            self.game.advance(self.game.cx.clock.step());
            // With no folder the save is only in memory, and storing it once, at the end, will do.
            if self.flags.data_dir.is_some() {
                self.game.persist();
            }
            if self.progress() == progress_before {
                idle_frames += 1;
            } else {
                idle_frames = 0;
            }
        }
        let ran_out = self.flags.steps.is_none() && self.game.cx.run.verdict().is_none();
        if ran_out && !platform::asked_to_stop() {
            return Err(
                "the replay did not play: the play scene must call cx.run.start and cx.run.step"
                    .into(),
            );
        }
        self.finish()
    }

    /// What a headless run counts towards its end: the clock's steps, or else the replay's.
    fn progress(&self) -> u64 {
        let cx = &self.game.cx;
        match self.flags.steps {
            Some(_) => cx.clock.frame(),
            None if cx.run.is_replaying() => cx.run.steps().into(),
            None => 0,
        }
    }

    /// Call it once a frame.
    pub fn is_over(&mut self) -> bool {
        let cx = &mut self.game.cx;
        if let Some(left) = &mut self.paused_seconds_left {
            *left -= cx.clock.dt();
        }
        cx.scenes.quitting()
            || platform::asked_to_stop()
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
        let has_own_end =
            self.driver.is_none() && (self.flags.steps.is_some() || self.flags.replay.is_some());
        if has_own_end {
            platform::print(&self.game.status().to_string());
        }
        self.game.stop();
        if let Some(path) = &self.flags.record {
            record(&self.game.cx.run.recording(), path)?;
        }
        if let (Some(path), Some(Err(why))) = (&self.flags.replay, self.game.cx.run.verdict()) {
            return Err(format!("{}: {why}", path.display()));
        }
        if has_own_end && platform::asked_to_stop() {
            return Err("it was stopped before its last step".into());
        }
        Ok(())
    }
}

fn record(replay: &Recording, path: &Path) -> Result<(), String> {
    if !replay.is_whole() && replay.is_empty() {
        let file = path.display();
        return Err(format!(
            "{file} was not written, as this run's input was not kept"
        ));
    }
    if !replay.is_whole() {
        let steps = replay.steps();
        platform::log(&format!(
            "Only the first {steps} steps of this run were kept."
        ));
    }
    if replay.is_empty() {
        platform::log(&format!(
            "No run was played, so {} was not written.",
            path.display()
        ));
        return Ok(());
    }
    platform::write_file(path, replay.to_text().as_bytes())
}
