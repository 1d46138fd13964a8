//! Notes what a back end is asked to play, for the harness.

use crate::platform::{Audio, PlayParams, Silence};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

/// How many plays are remembered.
const REMEMBERED: usize = 10_000;

/// It never grows, so that a test can count a game's allocations.
struct Notes {
    played: VecDeque<PlayParams>,
    by_slot: [Option<PlayParams>; 32],
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            played: VecDeque::with_capacity(REMEMBERED),
            by_slot: [None; 32],
        }
    }
}

#[derive(Default)]
pub(super) struct SoundLog(Rc<RefCell<Notes>>);

impl SoundLog {
    /// A back end that passes every call on to `audio`, if there is one.
    pub fn listen_to(&self, audio: Option<Box<dyn Audio>>) -> Box<dyn Audio> {
        Box::new(Listener {
            audio: audio.unwrap_or_else(|| Box::new(Silence)),
            notes: self.0.clone(),
        })
    }

    pub fn played(&self) -> Vec<PlayParams> {
        self.0.borrow().played.iter().copied().collect()
    }

    pub fn looping(&self) -> Vec<PlayParams> {
        let notes = self.0.borrow();
        let sounds = notes.by_slot.into_iter().flatten();
        sounds.filter(|sound| sound.looped).collect()
    }
}

struct Listener {
    audio: Box<dyn Audio>,
    notes: Rc<RefCell<Notes>>,
}

impl Audio for Listener {
    fn play(&mut self, slot: usize, params: &PlayParams) -> bool {
        let started = self.audio.play(slot, params);
        if started {
            let mut notes = self.notes.borrow_mut();
            if notes.played.len() == REMEMBERED {
                notes.played.pop_front();
            }
            notes.played.push_back(*params);
            notes.by_slot[slot] = Some(*params);
        }
        started
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(sound) = &mut self.notes.borrow_mut().by_slot[slot] {
            sound.volume = volume;
        }
        self.audio.set_volume(slot, volume);
    }

    fn set_pitch(&mut self, slot: usize, pitch: f32) {
        if let Some(sound) = &mut self.notes.borrow_mut().by_slot[slot] {
            sound.pitch = pitch;
        }
        self.audio.set_pitch(slot, pitch);
    }

    fn stop(&mut self, slot: usize) {
        self.notes.borrow_mut().by_slot[slot] = None;
        self.audio.stop(slot);
    }

    fn suspend(&mut self, suspended: bool) {
        self.audio.suspend(suspended);
    }

    fn poll_error(&mut self) -> Option<String> {
        self.audio.poll_error()
    }

    fn prepare_music(&mut self, music: &PlayParams) {
        self.audio.prepare_music(music);
    }

    fn is_preparing(&self, music: &PlayParams) -> bool {
        self.audio.is_preparing(music)
    }

    fn release_music(&mut self, music: &PlayParams) {
        self.audio.release_music(music);
    }

    fn take_reopened(&mut self) -> bool {
        self.audio.take_reopened()
    }
}
