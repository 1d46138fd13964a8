//! The game's side of the engine. It knows which clips can play, and sends on every call.

use super::engine::{self, Command, News};
use super::mixer::Mixer;
use super::shape::Shape;
use crate::pack::pack;
use crate::platform::{Audio, PlayParams};
use std::collections::HashMap;
use std::mem;
use std::sync::mpsc::{Receiver, Sender};

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Coming,
    Ready,
    Failed,
}

/// Plays clips on the default sound device.
pub struct Speaker<M: Mixer> {
    commands: Sender<Command<M>>,
    news: Receiver<News>,
    /// All that the engine has been asked to keep.
    loads: HashMap<Shape, Load>,
    has_device: bool,
    reopened: bool,
}

impl<M: Mixer> Speaker<M> {
    /// Returns at once. With no device, `poll_error` says so a moment later.
    pub fn open() -> Self {
        let (commands, news) = engine::start();
        let mut speaker = Self {
            commands,
            news,
            loads: HashMap::new(),
            has_device: true,
            reopened: false,
        };
        speaker.load_all_but_music();
        speaker
    }

    fn load_all_but_music(&mut self) {
        for clip in pack().clips.iter().filter(|clip| !clip.looped) {
            self.load(&PlayParams::plain(clip, 1.0));
        }
    }

    /// Asks for its clips, unless that has been done.
    fn load(&mut self, params: &PlayParams) -> Load {
        if !self.has_device {
            return Load::Failed;
        }
        let shape = Shape::recorded(params);
        if let Some(&load) = self.loads.get(&shape) {
            return load;
        }
        self.loads.insert(shape, Load::Coming);
        self.send(Command::Keep(shape));
        Load::Coming
    }

    fn note(&mut self, shape: Shape, load: Load) {
        // It may have been released meanwhile.
        if let Some(known) = self.loads.get_mut(&shape) {
            *known = load;
        }
    }

    fn send(&self, command: Command<M>) {
        // Nobody is listening once the engine has given up on the device.
        _ = self.commands.send(command);
    }
}

impl<M: Mixer> Audio for Speaker<M> {
    fn play(&mut self, slot: usize, params: &PlayParams) -> bool {
        let is_ready = self.load(params) == Load::Ready;
        if is_ready {
            self.send(Command::Play(slot, *params));
        } else {
            self.stop(slot);
        }
        is_ready
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        self.send(Command::SetVolume(slot, volume));
    }

    fn set_pitch(&mut self, slot: usize, pitch: f32) {
        self.send(Command::SetPitch(slot, pitch));
    }

    fn stop(&mut self, slot: usize) {
        self.send(Command::Stop(slot));
    }

    fn suspend(&mut self, suspended: bool) {
        self.send(Command::Suspend(suspended));
    }

    fn poll_error(&mut self) -> Option<String> {
        while let Ok(news) = self.news.try_recv() {
            match news {
                News::Loaded(shape) => self.note(shape, Load::Ready),
                News::Unplayable(shape, why) => {
                    self.note(shape, Load::Failed);
                    return Some(format!("cannot play {}: {why}", shape.clip.source));
                }
                News::Moved => return Some("the sound has moved to another device".into()),
                News::Lost => {
                    self.has_device = false;
                    self.loads.clear();
                    return Some("no working sound device, so the game is silent for now".into());
                }
                News::Reopened => {
                    self.has_device = true;
                    self.reopened = true;
                    self.load_all_but_music();
                }
            }
        }
        None
    }

    fn prepare_music(&mut self, music: &PlayParams) {
        self.load(music);
    }

    fn is_preparing(&self, music: &PlayParams) -> bool {
        self.loads.get(&Shape::recorded(music)) == Some(&Load::Coming)
    }

    fn release_music(&mut self, music: &PlayParams) {
        let shape = Shape::recorded(music);
        self.loads.remove(&shape);
        self.send(Command::Release(shape));
    }

    fn take_reopened(&mut self) -> bool {
        mem::take(&mut self.reopened)
    }
}

impl<M: Mixer> Drop for Speaker<M> {
    fn drop(&mut self) {
        self.send(Command::Close);
    }
}
