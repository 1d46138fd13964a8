//! One open device: the sounds that are loaded into its mixer, and the plays that wait for theirs.

use super::cache::Cache;
use super::converters::{Converters, Ticket};
use super::engine::{Command, News};
use super::mixer::{Mixer, Status};
use super::shape::Shape;
use crate::platform::PlayParams;
use std::collections::HashMap;
use std::sync::mpsc::Sender;

/// For the effects that have been converted to a pitch, a pan or a loop.
const CACHE_BYTES: usize = 16_000_000;
/// Where a change of pitch takes another copy of the loop, it moves in this many steps.
const STEPS_AN_OCTAVE: f32 = 24.0;

pub struct Session<M: Mixer> {
    /// What the speaker wants kept, while it is being converted.
    ordered: HashMap<Shape, Ticket>,
    kept: HashMap<Shape, M::Sound>,
    cache: Cache<Shape, M::Sound>,
    /// By slot.
    voices: HashMap<usize, Voice>,
    mixer: M,
    news: Sender<News>,
}

struct Voice {
    wanted: PlayParams,
    playing: Option<Shape>,
    coming: Option<(Shape, Ticket)>,
}

impl<M: Mixer> Session<M> {
    pub fn new(mixer: M, news: Sender<News>) -> Self {
        Self {
            ordered: HashMap::new(),
            kept: HashMap::new(),
            cache: Cache::new(CACHE_BYTES),
            voices: HashMap::new(),
            mixer,
            news,
        }
    }

    pub fn tick(&mut self) -> Status {
        self.mixer.tick()
    }

    pub fn handle(&mut self, command: Command<M>, converters: &Converters) {
        match command {
            Command::Keep(shape) => {
                self.ordered.insert(shape, converters.order(shape));
            }
            Command::Release(shape) => {
                self.ordered.remove(&shape);
                self.kept.remove(&shape);
            }
            Command::Converted(shape, Ok(converted)) => self.load(shape, converted, converters),
            Command::Converted(shape, Err(why)) => _ = self.news.send(News::Unplayable(shape, why)),
            Command::Play(slot, params) => self.play(slot, params, converters),
            Command::SetVolume(slot, volume) => self.set_volume(slot, volume),
            Command::SetPitch(slot, pitch) => self.set_pitch(slot, pitch, converters),
            Command::Stop(slot) => self.stop(slot),
            Command::Suspend(suspended) => self.mixer.suspend(suspended),
            Command::Close => {}
        }
    }

    fn play(&mut self, slot: usize, params: PlayParams, converters: &Converters) {
        self.stop(slot);
        let voice = Voice {
            wanted: params,
            playing: None,
            coming: None,
        };
        self.voices.insert(slot, voice);
        self.catch_up(slot, converters);
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = self.voices.get_mut(&slot) {
            voice.wanted.volume = volume;
            self.mixer.set_volume(slot, volume);
        }
    }

    fn set_pitch(&mut self, slot: usize, pitch: f32, converters: &Converters) {
        let Some(voice) = self.voices.get_mut(&slot) else {
            return;
        };
        if self.mixer.set_pitch(slot, pitch) {
            voice.wanted.pitch = pitch;
        } else {
            let steps = (pitch.log2() * STEPS_AN_OCTAVE).round();
            voice.wanted.pitch = (steps / STEPS_AN_OCTAVE).exp2();
            self.catch_up(slot, converters);
        }
    }

    fn stop(&mut self, slot: usize) {
        self.voices.remove(&slot);
        self.mixer.stop(slot);
    }

    /// Plays the sound that the slot wants, or orders it.
    fn catch_up(&mut self, slot: usize, converters: &Converters) {
        let Some(voice) = self.voices.get_mut(&slot) else {
            return;
        };
        let shape = M::shape(&voice.wanted);
        if voice.playing == Some(shape) || voice.coming.is_some() {
            return;
        }
        let kept = self.kept.get(&shape).cloned();
        match kept.or_else(|| self.cache.get(&shape)) {
            Some(sound) => {
                self.mixer.play(slot, sound, &voice.wanted);
                voice.playing = Some(shape);
            }
            None => voice.coming = Some((shape, converters.order(shape))),
        }
    }

    fn load(&mut self, shape: Shape, converted: M::Converted, converters: &Converters) {
        let is_to_be_kept = self.ordered.remove(&shape).is_some();
        let is_awaited = |voice: &Voice| matches!(voice.coming, Some((own, _)) if own == shape);
        if !is_to_be_kept && !self.voices.values().any(is_awaited) {
            return;
        }

        let (sound, bytes) = self.mixer.load(converted);
        let mut started = Vec::new();
        for (&slot, voice) in &mut self.voices {
            if is_awaited(voice) {
                self.mixer.play(slot, sound.clone(), &voice.wanted);
                voice.playing = Some(shape);
                voice.coming = None;
                started.push(slot);
            }
        }
        if is_to_be_kept {
            self.kept.insert(shape, sound);
            _ = self.news.send(News::Loaded(shape));
        } else {
            self.cache.insert(shape, sound, bytes);
        }
        // A pitch may have moved on meanwhile.
        for slot in started {
            self.catch_up(slot, converters);
        }
    }
}
