//! All that a run notes of its input. It is shared with the save, the panic hook and the edit
//! loop, which need it when the `Run` is out of reach, and so is never locked while the rules run.

use crate::rules::Held;
use crate::services::recording::{Mark, Recording};
use crate::services::save::Pages;
use serde_json::Value;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Over a minute at 60 Hz, which is as far as F4 goes back.
pub(super) const MOST_RECENT: usize = 4096;
/// Less than this is written again with the world each time.
const PAGE_BYTES: usize = 2048;

/// One thing that the rules were given.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly all are steps")]
pub(super) enum Input {
    Step(Held),
    Command(Value),
}

/// Tells one recording from every other.
#[derive(Clone, Debug, Default)]
pub(super) struct Take(Arc<()>);

impl PartialEq for Take {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A moment on a tape.
#[derive(Clone, Debug)]
pub(super) struct Place {
    take: Take,
    inputs: u64,
    rewinds: usize,
    mark: Mark,
}

#[derive(Clone, Default)]
pub(crate) struct SharedTape(Arc<Mutex<Tape>>);

impl SharedTape {
    pub fn lock(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn try_lock(&self) -> Option<MutexGuard<'_, Tape>> {
        self.0.try_lock().ok()
    }
}

#[derive(Default)]
pub(crate) struct Tape {
    /// It has a step before the rules do, so that the replay of a panic includes its cause.
    pub recording: Recording,
    /// The step that the rules are taking, or took last.
    pub step: u32,
    pub is_over: bool,
    pub(super) take: Take,
    /// The beginning of `recording` as text, and where each page of it ends.
    pages: Vec<Arc<str>>,
    page_ends: Vec<Mark>,
    /// The last of what the rules have dealt with. It goes on when `recording` has run out of room.
    recent: VecDeque<Input>,
    inputs: u64,
    /// What `inputs` went back to, each time that it did.
    rewinds: Vec<u64>,
}

impl Tape {
    pub(super) fn begin(&mut self, mut recording: Recording) {
        recording.make_room();
        self.recording = recording;
        self.take = Take::default();
        self.pages.clear();
        self.page_ends.clear();
        self.recent.clear();
        self.recent.reserve(MOST_RECENT);
        self.inputs = 0;
        self.rewinds.clear();
    }

    /// Takes up a stored recording. False if it is damaged, or is not of a run this long.
    pub(super) fn begin_from(&mut self, stored: &Pages, start: &Value, steps: u32) -> bool {
        let mut recording = Recording::default();
        let mut page_ends = Vec::new();
        for page in stored.full.iter().chain([&stored.last]) {
            if recording.append_text(page).is_err() {
                return false;
            }
            page_ends.push(recording.mark());
        }
        if recording.is_whole() && recording.steps() != u64::from(steps) {
            return false;
        }
        recording.start = start.clone();
        if recording.has_todays_names() {
            self.begin(recording);
            page_ends.pop();
            self.page_ends = page_ends;
            self.pages.clone_from(&stored.full);
        } else {
            self.begin(recording.with_todays_names());
        }
        true
    }

    pub(super) fn note_done(&mut self, input: Input, is_over: bool) {
        if self.recent.len() == MOST_RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(input);
        self.inputs += 1;
        self.is_over = is_over;
    }

    pub(super) fn place(&self) -> Place {
        Place {
            take: self.take.clone(),
            inputs: self.inputs,
            rewinds: self.rewinds.len(),
            mark: self.recording.mark(),
        }
    }

    /// What came after `place`. `None` if that is too long ago, or is not in this run's past.
    pub(super) fn since(&self, place: &Place) -> Option<Vec<Input>> {
        if !self.leads_from(place) {
            return None;
        }
        let count = usize::try_from(self.inputs - place.inputs).ok()?;
        let first = self.recent.len().checked_sub(count)?;
        Some(self.recent.range(first..).cloned().collect())
    }

    /// Forgets all that came after `place`. False if that is not in this run's past.
    pub(super) fn go_back_to(&mut self, place: &Place) -> bool {
        if !self.leads_from(place) {
            return false;
        }
        let undone = (self.inputs - place.inputs) as usize;
        self.recent
            .truncate(self.recent.len().saturating_sub(undone));
        self.inputs = place.inputs;
        self.rewinds.push(place.inputs);
        self.recording.go_back_to(place.mark);
        let kept = self.pages_before(place);
        self.page_ends.truncate(kept);
        self.pages.truncate(kept);
        true
    }

    /// The recording as far as `place`, for storing.
    pub(super) fn pages_until(&mut self, place: &Place) -> Option<Pages> {
        if !self.leads_from(place) {
            return None;
        }
        let mut count = self.pages_before(place);
        let from = self.page_ends[..count].last().copied().unwrap_or_default();
        let mut last = self.recording.page(from, place.mark);
        if last.len() > PAGE_BYTES && count == self.pages.len() {
            let end = place.mark.settled();
            self.pages.push(self.recording.page(from, end).into());
            self.page_ends.push(end);
            count += 1;
            last = self.recording.page(end, place.mark);
        }
        Some(Pages {
            full: self.pages[..count].to_vec(),
            last: last.into(),
        })
    }

    fn pages_before(&self, place: &Place) -> usize {
        let settled = place.mark.settled();
        self.page_ends.partition_point(|&end| settled.covers(end))
    }

    /// Whether `place` is in this run's past.
    pub(super) fn leads_from(&self, place: &Place) -> bool {
        let later_rewinds = self.rewinds.get(place.rewinds..).unwrap_or_default();
        place.take == self.take
            && place.inputs <= self.inputs
            && later_rewinds.iter().all(|&to| to >= place.inputs)
    }
}
