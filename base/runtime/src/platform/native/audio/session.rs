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

pub struct Session<M: Mixer> {
    /// What the speaker wants kept, while it is being converted.
    ordered: HashMap<Shape, Ticket>,
    kept: HashMap<Shape, M::Sound>,
    cache: Cache<Shape, M::Sound>,
    /// By slot.
    waiting: HashMap<usize, (PlayParams, Ticket)>,
    mixer: M,
    news: Sender<News>,
}

impl<M: Mixer> Session<M> {
    pub fn new(mixer: M, news: Sender<News>) -> Self {
        Self {
            ordered: HashMap::new(),
            kept: HashMap::new(),
            cache: Cache::new(CACHE_BYTES),
            waiting: HashMap::new(),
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
            Command::Converted(shape, Ok(converted)) => self.load(shape, converted),
            Command::Converted(shape, Err(why)) => _ = self.news.send(News::Unplayable(shape, why)),
            Command::Play(slot, params) => self.play(slot, params, converters),
            Command::SetVolume(slot, volume) => match self.waiting.get_mut(&slot) {
                Some((params, _)) => params.volume = volume,
                None => self.mixer.set_volume(slot, volume),
            },
            Command::Stop(slot) => self.stop(slot),
            Command::Suspend(suspended) => self.mixer.suspend(suspended),
            Command::Close => {}
        }
    }

    fn play(&mut self, slot: usize, params: PlayParams, converters: &Converters) {
        self.stop(slot);
        let shape = M::shape(&params);
        let kept = self.kept.get(&shape).cloned();
        match kept.or_else(|| self.cache.get(&shape)) {
            Some(sound) => self.mixer.play(slot, sound, &params),
            None => {
                let ticket = converters.order(shape);
                self.waiting.insert(slot, (params, ticket));
            }
        }
    }

    fn stop(&mut self, slot: usize) {
        self.waiting.remove(&slot);
        self.mixer.stop(slot);
    }

    fn load(&mut self, shape: Shape, converted: M::Converted) {
        let is_to_be_kept = self.ordered.remove(&shape).is_some();
        let plays: Vec<_> = self
            .waiting
            .extract_if(|_, (params, _)| M::shape(params) == shape)
            .collect();
        if !is_to_be_kept && plays.is_empty() {
            return;
        }

        let (sound, bytes) = self.mixer.load(converted);
        for (slot, (params, _)) in plays {
            self.mixer.play(slot, sound.clone(), &params);
        }
        if is_to_be_kept {
            self.kept.insert(shape, sound);
            _ = self.news.send(News::Loaded(shape));
        } else {
            self.cache.insert(shape, sound, bytes);
        }
    }
}
