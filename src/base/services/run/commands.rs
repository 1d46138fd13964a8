//! Commands: values that reach the rules between two steps, and are recorded like any input.

use super::Run;
use super::tape::Input;
use crate::contract::{Command, Game, ON_COMMAND, Rules};
use crate::kernel::{Plain, from_plain};
use crate::services::events::Events;
use serde_json::Value;
use std::sync::atomic::Ordering::Relaxed;

impl Run {
    /// Gives the rules a command at once, unless a replay is playing or the run is over.
    pub(crate) fn send(&mut self, command: &Command, events: &mut Events) -> Result<(), String> {
        if ON_COMMAND.is_none() {
            return Err("this game declares no command".into());
        }
        if self.is_left {
            return Err("no run is in progress: to set one up, use its Start".into());
        }
        if self.playback.is_some() || self.is_over() {
            return Ok(());
        }
        // The rules get it back from JSON, so that they see what a replay will give them.
        let stored = serde_json::to_value(Plain(command)).map_err(|why| why.to_string())?;
        self.apply_command(stored)?;
        self.emit_happened(events);
        Ok(())
    }

    /// Gives the rules the commands that a replay or the bot has for this moment.
    pub(crate) fn send_own_commands(&mut self, events: &mut Events) {
        if ON_COMMAND.is_none() || self.is_left || self.is_over() {
            return;
        }
        if self.playback.is_some() {
            self.apply_recorded_commands();
            self.emit_happened(events);
        } else if self.bot
            && let Some(command) = Game::bot_command(&self.world)
        {
            self.send(&command, events)
                .expect("the bot's command must be plain data");
        }
    }

    pub(super) fn apply_recorded_commands(&mut self) {
        while ON_COMMAND.is_some()
            && !self.is_over()
            && let Some(playback) = &mut self.playback
            && let Some(stored) = playback.next_command(self.steps)
        {
            // After an edit, one that no longer fits is passed over, and the run may diverge.
            self.apply_command(stored).ok();
        }
    }

    pub(super) fn apply_command(&mut self, stored: Value) -> Result<(), String> {
        let Some(on_command) = ON_COMMAND else {
            return Err("this game declares no command".into());
        };
        let command = from_plain(&stored)?;
        self.tape.lock().recording.push_command(stored.clone());
        self.moved.store(true, Relaxed);
        on_command(&mut self.world, command, &mut self.happened);
        let is_over = self.is_over();
        self.tape.lock().note_done(Input::Command(stored), is_over);
        Ok(())
    }
}
