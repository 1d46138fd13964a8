//! A run with its recording, as the save keeps it and as the edit loop hands it on.

use super::save_state::{Checkpoint, SaveState, field, json_field};
use super::tape::SharedTape;
use super::{Run, playback::Playback};
use crate::kernel::raw_json;
use crate::pack::meta;
use crate::rules::Held;
use crate::services::recording::{Recording, read_start};
use crate::services::save::StoredRun;
use std::any::Any;

/// In place of a world, a run that an earlier base stored has its whole recording here.
const REPLAY_FIELD: &str = "replay";

/// A run as it was when last written down. From that and the tape it can give the run as it is
/// now, even while the rules or a scene are panicking.
#[derive(Clone)]
pub(crate) struct Bookmark {
    state: SaveState,
    tape: SharedTape,
}

impl Bookmark {
    /// The run after the last step that it finished, or else as it was.
    pub fn latest(&self) -> StoredRun {
        let mut tape = self.tape.lock();
        let recording = self
            .state
            .place
            .as_ref()
            .and_then(|place| tape.pages_until(place));
        let caught_up = self.state.caught_up(&tape);
        drop(tape);
        let mut state = caught_up.as_ref().unwrap_or(&self.state).to_text();
        raw_json::add_field(&mut state, "game", &format!("{:?}", meta().app_id));
        StoredRun::new(state, recording)
    }

    pub fn run_is_over(&self) -> bool {
        self.tape.lock().is_over
    }
}

impl Run {
    /// The run and its recording as one line of JSON, for a save slot of your own.
    pub fn to_text(&self) -> String {
        self.bookmark(self.save_state())
            .latest()
            .to_text(usize::MAX)
    }

    /// Like `load_state`, for what `to_text` wrote. The recording comes back too.
    pub fn load_text(&mut self, text: &str) -> Result<Vec<String>, String> {
        self.load_stored(&StoredRun::parse(text.trim_start_matches('\u{feff}')))
    }

    /// `state` is one of this run's.
    pub(crate) fn bookmark(&self, state: SaveState) -> Bookmark {
        let tape = self.tape.clone();
        Bookmark { state, tape }
    }

    /// A run that today's rules take to be over cannot be continued: its ending would never come.
    pub(crate) fn continue_stored(&mut self, stored: &StoredRun) -> Result<Vec<String>, String> {
        let left_out = self.load_stored(stored)?;
        if self.is_over() {
            return Err("under these rules it is over".into());
        }
        Ok(left_out)
    }

    fn load_stored(&mut self, stored: &StoredRun) -> Result<Vec<String>, String> {
        let why = match SaveState::parse(&stored.state) {
            Ok(state) => return self.load(&state, stored.recording.as_ref()),
            Err(why) => why,
        };
        let fields = stored.fields();
        let replay = fields.get(REPLAY_FIELD).ok_or(why)?;
        self.play_in_silence(Recording::parse_any_length(replay)?)?;
        self.checkpoint = Checkpoint::among(&fields);
        Ok(Vec::new())
    }

    /// It stops at the first hash that differs.
    fn play_in_silence(&mut self, recording: Recording) -> Result<(), String> {
        self.reset(&*recording.any_start());
        self.playback = Some(Playback::new(recording));
        self.apply_recorded_commands();
        while !self.is_over()
            && !self.has_diverged()
            && let Some(held) = self.next_input(&Held::default())
        {
            self.apply(&held);
            self.apply_recorded_commands();
            self.happened.clear();
        }
        let verdict = self.judge();
        self.happened.clear();
        self.playback = None;
        verdict
    }
}

/// What can be told of a stored run even if its world no longer fits.
impl StoredRun {
    pub(crate) fn start(&self) -> Option<Box<dyn Any>> {
        read_start(&self.heading("start")?).ok()
    }

    /// The app id.
    pub(crate) fn game(&self) -> Option<String> {
        Some(self.heading("game")?.as_str()?.into())
    }

    fn heading(&self, name: &str) -> Option<serde_json::Value> {
        let fields = self.fields();
        match fields.get(REPLAY_FIELD) {
            Some(replay) => json_field(&raw_json::fields(replay).ok()?, name).ok(),
            None => json_field(&fields, name).ok(),
        }
    }

    pub(crate) fn checkpoint(&self) -> Option<Box<dyn Any>> {
        read_start(&Checkpoint::among(&self.fields())?.start).ok()
    }

    pub(crate) fn has_world(&self) -> bool {
        self.fields().contains_key("world")
    }

    /// Zero for a run with no world.
    pub(crate) fn steps(&self) -> u32 {
        field(&self.fields(), "steps").unwrap_or(0)
    }

    /// What going back to its checkpoint loses.
    pub(crate) fn steps_past_checkpoint(&self) -> u32 {
        let checkpoint = Checkpoint::among(&self.fields()).map_or(0, |checkpoint| checkpoint.step);
        self.steps().saturating_sub(checkpoint)
    }
}
