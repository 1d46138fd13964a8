//! Sound on desktop and Android, through quad-snd. Nothing here makes a frame wait: one thread
//! converts clips, another owns quad-snd's context, and the [`Speaker`] only sends them messages.
//!
//! Clips stay decoded in memory, at 21 MB a minute. A desktop hears a change 93 ms or more later,
//! and its sounds run on unheard while suspended. A device that fails is not opened again.

mod convert;
mod voices;

use crate::keys::{CLIPS, Clip};
use crate::platform::Audio;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use voices::Command;

pub use voices::claims_panic;

static SUSPENDED: AtomicBool = AtomicBool::new(false);

/// From the loader: a clip, and whether it can now be played.
type Loaded = (&'static Clip, Result<(), String>);

/// Plays clips on the default sound device.
pub struct Speaker {
    commands: Sender<Command>,
    requests: Sender<&'static Clip>,
    loaded: Receiver<Loaded>,
    loader: thread::Thread,
    /// Every clip that has been asked for or has loaded, by source, and whether it can play.
    ready: HashMap<&'static str, bool>,
    failure_reported: bool,
}

impl Speaker {
    /// Returns at once. With no device, `poll_error` says so a moment later.
    pub fn open() -> Speaker {
        let commands = voices::start();
        let (requests, requested) = channel();
        let (report, loaded) = channel();
        let to_voices = commands.clone();
        let loading = thread::spawn(move || load_clips(&requested, &to_voices, &report));
        let loader = loading.thread().clone();
        Speaker {
            commands,
            requests,
            loaded,
            loader,
            ready: HashMap::new(),
            failure_reported: false,
        }
    }

    fn send(&self, command: Command) {
        // Nobody is listening once the device has failed, which `poll_error` reports.
        _ = self.commands.send(command);
    }
}

impl Audio for Speaker {
    fn play(&mut self, slot: usize, clip: &'static Clip, volume: f32) -> bool {
        if !self.ready.contains_key(clip.source) {
            self.ready.insert(clip.source, false);
            _ = self.requests.send(clip);
        }
        let ready = self.ready[clip.source];
        if ready {
            self.send(Command::Play(slot, clip, volume));
        } else {
            self.send(Command::Stop(slot));
        }
        ready && !voices::failed()
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        self.send(Command::SetVolume(slot, volume));
    }

    fn stop(&mut self, slot: usize) {
        self.send(Command::Stop(slot));
    }

    fn suspend(&mut self, suspended: bool) {
        self.send(Command::Suspend(suspended));
        SUSPENDED.store(suspended, Relaxed);
        self.loader.unpark();
    }

    fn poll_error(&mut self) -> Option<String> {
        if voices::failed() {
            if self.failure_reported {
                return None;
            }
            self.failure_reported = true;
            return Some("no working sound device, so the game will be silent".into());
        }
        for (clip, result) in self.loaded.try_iter() {
            self.ready.insert(clip.source, result.is_ok());
            if let Err(error) = result {
                return Some(format!("cannot play {}: {error}", clip.source));
            }
        }
        None
    }
}

/// On a phone the loader stops, even in the middle of a clip, while the game is in the background.
fn rest_if_suspended() {
    while cfg!(target_os = "android") && SUSPENDED.load(Relaxed) {
        thread::park();
    }
}

/// Converts the effects, then the long clips, letting any that the game is waiting for go first.
fn load_clips(
    requests: &Receiver<&'static Clip>,
    voices: &Sender<Command>,
    report: &Sender<Loaded>,
) {
    let mut effects = CLIPS.iter().filter(|clip| clip.source.starts_with("sfx/"));
    let mut all = CLIPS.iter();
    let mut done = HashSet::new();
    while !voices::failed() {
        let next = effects
            .next()
            .or_else(|| requests.try_recv().ok())
            .or_else(|| all.next());
        // With all of them done, this waits until the speaker is dropped.
        let Some(clip) = next.or_else(|| requests.recv().ok()) else {
            return;
        };
        if done.contains(clip.source) {
            continue;
        }
        done.insert(clip.source);
        let outcome = load_clip(clip, voices);
        if report.send((clip, outcome)).is_err() {
            return;
        }
    }
}

fn load_clip(clip: &'static Clip, voices: &Sender<Command>) -> Result<(), String> {
    let wav = convert::for_mixer(clip.bytes, clip.looped, rest_if_suspended)
        .map_err(|error| error.to_string())?;
    _ = voices.send(Command::Load(clip, wav));
    Ok(())
}
