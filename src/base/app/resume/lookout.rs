//! Writes the moment for a game that cannot: one that panics, is in an endless loop, or dies
//! without warning. It runs on a thread of its own, and in the panic hook.

use super::moment::{Moment, Surroundings};
use crate::platform::{self, Inbox, Mail};
use crate::services::recording::Recording;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How often it writes the moment. A stack overflow loses up to this much.
const INTERVAL: Duration = Duration::from_secs(1);
/// How long a game that has been replaced may take over its last frame.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Lookout {
    file: PathBuf,
    tape: Arc<Mutex<Recording>>,
    /// As the last frame left them. While there are none, the file stays as it is.
    surroundings: Mutex<Option<Surroundings>>,
    has_seen_a_frame: AtomicBool,
    is_replaced: AtomicBool,
}

impl Lookout {
    pub fn start(file: PathBuf, tape: Arc<Mutex<Recording>>) -> Arc<Self> {
        let lookout = Arc::new(Self {
            file,
            tape,
            surroundings: Mutex::default(),
            has_seen_a_frame: AtomicBool::new(false),
            is_replaced: AtomicBool::new(false),
        });
        let [listener, watcher, hook] = [(); 3].map(|()| lookout.clone());
        thread::spawn(move || listener.wait_for_the_next_build());
        thread::spawn(move || watcher.watch());
        platform::on_panic(move |_| hook.write_cut_short());
        lookout
    }

    /// Call it after each frame that went well.
    pub fn note(&self, surroundings: Surroundings) {
        *self.surroundings() = Some(surroundings);
        self.has_seen_a_frame.store(true, Relaxed);
    }

    /// Call it after each other frame.
    pub fn keep_last_good_frame(&self) {
        self.write_cut_short();
        *self.surroundings() = None;
        self.has_seen_a_frame.store(true, Relaxed);
    }

    /// True once the next build is ready.
    pub fn is_replaced(&self) -> bool {
        self.is_replaced.load(Relaxed)
    }

    /// Writes the moment for the last time, with the whole run.
    pub fn hand_over(&self, run: &Recording) -> Result<(), String> {
        let mut locked = self.surroundings();
        let Some(surroundings) = locked.take() else {
            return Ok(());
        };
        let moment = Moment {
            surroundings,
            replay: run.to_json(),
            is_cut_short: false,
        };
        moment.write(&self.file)
    }

    fn wait_for_the_next_build(&self) {
        let mut inbox = Inbox::open();
        while !matches!(inbox.next(true), Mail::Closed) {}
        self.is_replaced.store(true, Relaxed);
        thread::sleep(PATIENCE);
        self.write_cut_short();
        // The lock keeps the other thread from being half-way through the file.
        let _locked = self.surroundings();
        platform::exit(0);
    }

    fn watch(&self) {
        let mut was_stuck = false;
        let mut last_step = None;
        loop {
            thread::sleep(INTERVAL);
            self.write_cut_short();
            // A long fast-forward has no frames, but it does take steps.
            let step = self.tape().steps();
            let has_seen_a_frame = self.has_seen_a_frame.swap(false, Relaxed);
            let is_stuck = !has_seen_a_frame && last_step == Some(step);
            if is_stuck && !was_stuck {
                platform::log(&format!(
                    "The game is stuck at step {step}. If that is an endless loop, fix it and save."
                ));
            }
            was_stuck = is_stuck;
            last_step = Some(step);
        }
    }

    fn write_cut_short(&self) {
        let locked = self.surroundings();
        let Some(surroundings) = locked.clone() else {
            return;
        };
        // A copy, so that the rules do not wait while it is written out.
        let run = self.tape().clone();
        let moment = Moment {
            surroundings,
            replay: run.to_json(),
            is_cut_short: true,
        };
        if let Err(why) = moment.write(&self.file) {
            platform::log(&why);
        }
    }

    fn tape(&self) -> MutexGuard<'_, Recording> {
        self.tape.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn surroundings(&self) -> MutexGuard<'_, Option<Surroundings>> {
        self.surroundings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
