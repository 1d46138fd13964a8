//! A recording in parts, so that storing it as it grows writes each part once.

use super::Recording;
use crate::kernel::raw_json;
use serde::Serialize;

/// How far a recording has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    steps: u32,
    stretches: usize,
    /// The steps in its last stretch, which may yet grow.
    last_stretch: Option<u32>,
    hashes: usize,
    changes: usize,
    last_change: u32,
    commands: usize,
    command_bytes: usize,
    patches: usize,
    is_cut: bool,
}

impl Mark {
    /// The part that no later step changes.
    pub fn settled(self) -> Self {
        Self {
            stretches: self.stretches.saturating_sub(2),
            last_stretch: None,
            ..self
        }
    }

    pub fn covers(self, other: Self) -> bool {
        self.steps >= other.steps
            && self.stretches >= other.stretches
            && self.commands >= other.commands
            && self.patches >= other.patches
            && self.is_cut >= other.is_cut
    }

    /// `stretches` end here, with one that may have grown since.
    fn shorten_last(self, stretches: &mut [u32]) {
        if let Some([steps, _]) = stretches.last_chunk_mut() {
            *steps = self.last_stretch.unwrap_or(*steps);
        }
    }

    fn is_at_the_start(self) -> bool {
        self.stretches + self.hashes + self.changes + self.commands == 0
    }
}

impl Recording {
    pub(crate) fn mark(&self) -> Mark {
        let stretches = &self.buttons.stretches;
        Mark {
            steps: self.steps,
            stretches: stretches.len(),
            last_stretch: stretches.last_chunk().map(|&[steps, _]| steps),
            hashes: self.hashes.len(),
            changes: self.changes.packed.len(),
            last_change: self.changes.last_step,
            commands: self.commands.len(),
            command_bytes: self.command_bytes,
            patches: self.patches.len(),
            is_cut: self.is_cut,
        }
    }

    /// Forgets all that came after `mark`.
    pub(crate) fn go_back_to(&mut self, mark: Mark) {
        self.steps = mark.steps;
        self.buttons.stretches.truncate(mark.stretches);
        mark.shorten_last(&mut self.buttons.stretches);
        self.hashes.truncate(mark.hashes);
        self.changes.packed.truncate(mark.changes);
        self.changes.last_step = mark.last_change;
        self.commands.truncate(mark.commands);
        self.command_bytes = mark.command_bytes;
        self.patches.truncate(mark.patches);
        self.is_cut = mark.is_cut;
    }

    /// What lies between two marks, for `append_text`.
    pub(crate) fn page(&self, from: Mark, to: Mark) -> String {
        let mut page = String::from("{}");
        if from.is_at_the_start() {
            add(&mut page, "actions", &self.buttons.names[..]);
            add(&mut page, "tracks", &self.changes.names[..]);
        }
        let mut stretches = self.buttons.stretches[from.stretches..to.stretches].to_vec();
        to.shorten_last(&mut stretches);
        add(&mut page, "inputs", &stretches);
        add(&mut page, "hashes", &self.hashes[from.hashes..to.hashes]);
        if Self::has_more_than_buttons() {
            add(
                &mut page,
                "changes",
                &self.changes.packed[from.changes..to.changes],
            );
            add(&mut page, "last_change", &to.last_change);
            add(
                &mut page,
                "commands",
                &self.commands[from.commands..to.commands],
            );
        }
        if to.patches > from.patches {
            add(
                &mut page,
                "patches",
                &self.patches[from.patches..to.patches],
            );
        }
        if to.is_cut {
            raw_json::add_field(&mut page, "cut", "true");
        }
        page
    }
}

fn add(page: &mut String, name: &str, value: &(impl Serialize + ?Sized)) {
    let json = serde_json::to_string(value).expect("these are all JSON's own types");
    raw_json::add_field(page, name, &json);
}
