//! Commands: values that reach the rules between two steps, and are recorded like any input.

use super::Run;
use super::tape::Input;
use crate::rules::{rules, scheme};
use crate::services::events::Events;
use serde_json::Value;
use std::sync::atomic::Ordering::Relaxed;

impl Run {
    /// Gives the rules a command at once, unless a replay is playing or the run is over.
    /// They get it back from JSON, so that they see what a replay will give them.
    pub(crate) fn send(&mut self, command: Value, events: &mut Events) -> Result<(), String> {
        if scheme().commands.is_none() {
            return Err("this game declares no command".into());
        }
        if self.is_left {
            return Err("no run is in progress: to set one up, use its Start".into());
        }
        if self.playback.is_some() || self.is_rehearsing() || self.is_over() {
            return Ok(());
        }
        self.apply_command(command)?;
        self.emit_happened(events);
        Ok(())
    }

    /// Gives the rules the commands that a replay or the bot has for this moment.
    pub(crate) fn send_own_commands(&mut self, events: &mut Events) {
        if scheme().commands.is_none() || self.is_left || self.is_over() {
            return;
        }
        #[cfg(debug_assertions)]
        if self.is_rehearsing() {
            self.rehearse_commands();
            return self.emit_happened(events);
        }
        if self.playback.is_some() {
            self.apply_recorded_commands();
            self.emit_happened(events);
        } else if self.bot
            && let Some(command) = rules().bot_command(&*self.world)
        {
            self.send(command, events)
                .expect("the bot's command must be plain data");
        }
    }

    pub(super) fn apply_recorded_commands(&mut self) {
        while scheme().commands.is_some()
            && !self.is_over()
            && let Some(playback) = &mut self.playback
            && let Some(stored) = playback.next_command(self.steps)
        {
            // After an edit, one that no longer fits is passed over, and the run may diverge.
            self.apply_command(stored).ok();
        }
    }

    pub(super) fn apply_command(&mut self, stored: Value) -> Result<(), String> {
        let Some(commands) = scheme().commands else {
            return Err("this game declares no command".into());
        };
        (commands.check)(&stored)?;
        self.tape.lock().recording.push_command(stored.clone());
        self.moved.store(true, Relaxed);
        (commands.apply)(&mut *self.world, &stored, &mut *self.happened);
        let is_over = self.is_over();
        self.tape.lock().note_done(Input::Command(stored), is_over);
        Ok(())
    }
}
