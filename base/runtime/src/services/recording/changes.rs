//! Each change to a track, as three packed numbers. The first is the steps since the change
//! before, times the number of tracks, plus the track. The others are added to its two values.

use super::packing;
use crate::rules::{Held, StepInput, Track};
use macroquad::math::{IVec2, ivec2};

/// About an hour of constant aiming, so that recording does not allocate.
const ROOM: usize = 2 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Changes {
    /// What each track was called when it was recorded.
    pub names: Vec<String>,
    pub packed: String,
    /// The step of the last change.
    pub last_step: u32,
    /// What each is today, or `None` if it is gone.
    tracks: Vec<Option<Track>>,
}

impl Changes {
    pub fn todays() -> Self {
        let tracks = Track::all();
        Self {
            names: tracks.iter().map(|track| track.name()).collect(),
            tracks: tracks.into_iter().map(Some).collect(),
            ..Self::default()
        }
    }

    pub fn new(names: Vec<String>) -> Self {
        let todays: Vec<_> = Track::all()
            .into_iter()
            .map(|own| (own.name(), own))
            .collect();
        let track = |name| todays.iter().find(|(own, _)| own == name).map(|own| own.1);
        Self {
            tracks: names.iter().map(track).collect(),
            names,
            ..Self::default()
        }
    }

    pub fn make_room(&mut self) {
        self.packed.reserve(ROOM);
    }

    /// Adds what changed in `input`.
    pub fn push(&mut self, input: &StepInput, step: u32) {
        for (index, track) in (0..).zip(self.tracks.iter().flatten()) {
            let change = track.read(&input.now) - track.read(&input.before);
            if change == IVec2::ZERO {
                continue;
            }
            let code = (step - self.last_step)
                .saturating_mul(self.names.len() as u32)
                .saturating_add(index);
            packing::push(&mut self.packed, code);
            packing::push_signed(&mut self.packed, change.x);
            packing::push_signed(&mut self.packed, change.y);
            self.last_step = step;
        }
    }

    /// The error is for a person.
    pub fn check(&self, steps: u64) -> Result<(), String> {
        let mut reader = Reader::new(self.clone());
        while let Some((step, index, change)) = reader.take() {
            let name = &self.names[index];
            let Some(track) = self.tracks[index] else {
                return Err(format!("it uses {name:?}, which this game does not have"));
            };
            let Some(value) = changed(track, &reader.held, change) else {
                return Err(format!("{name:?} is out of range at step {step}"));
            };
            if step > steps {
                return Err(format!("{name:?} changes at step {step}, after the end"));
            }
            track.write(&mut reader.held, value);
        }
        if reader.place < self.packed.len() {
            return Err("its changes are damaged".into());
        }
        Ok(())
    }
}

/// Gives the tracks step by step. It passes over what `check` would refuse, so that a
/// stored run goes on when a stick is renamed.
pub(super) struct Reader {
    changes: Changes,
    /// In `changes.packed`.
    place: usize,
    step: u64,
    next: Option<(u64, usize, IVec2)>,
    held: Held,
}

impl Reader {
    pub fn new(changes: Changes) -> Self {
        Self {
            changes,
            place: 0,
            step: 0,
            next: None,
            held: Held::default(),
        }
    }

    /// What was held during `step`. Ask for the steps in order.
    pub fn during(&mut self, step: u64) -> Held {
        while let Some((due, index, change)) = self.next.take().or_else(|| self.take()) {
            if due > step {
                self.next = Some((due, index, change));
                break;
            }
            if let Some(track) = self.changes.tracks[index]
                && let Some(value) = changed(track, &self.held, change)
            {
                track.write(&mut self.held, value);
            }
        }
        self.held
    }

    /// The next change: its step, its track's place in the file, and what it adds.
    fn take(&mut self) -> Option<(u64, usize, IVec2)> {
        let packed = self.changes.packed.as_bytes();
        let mut rest = &packed[self.place..];
        let code = packing::take(&mut rest)?;
        let x = packing::take_signed(&mut rest)?;
        let y = packing::take_signed(&mut rest)?;
        let count = self.changes.names.len() as u32;
        self.step += u64::from(code.checked_div(count)?);
        self.place = packed.len() - rest.len();
        Some((self.step, (code % count) as usize, ivec2(x, y)))
    }
}

fn changed(track: Track, held: &Held, change: IVec2) -> Option<IVec2> {
    let value = track.read(held).saturating_add(change);
    track.allows(value).then_some(value)
}
