//! Writes the moment for a game that cannot: one that panics, is in an endless loop, or dies
//! without warning. It runs on a thread of its own, and in the panic hook. A page has no
//! threads, so there it runs between frames.

use super::moment::{Moment, Surroundings};
use crate::platform::dev::Notices;
use crate::platform::{self, Mail};
use crate::services::run::{Bookmark, SharedTape};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How often it writes the moment. A stack overflow loses up to this much.
const INTERVAL: Duration = Duration::from_secs(1);
/// How long a game that has been replaced may take over its last frame.
const PATIENCE: Duration = Duration::from_secs(1);

/// The game as a frame left it.
#[derive(Clone)]
pub(super) struct Sighting {
    pub surroundings: Surroundings,
    pub run: Option<Bookmark>,
}

pub(super) struct Lookout {
    file: PathBuf,
    tape: SharedTape,
    /// While there is none, the file stays as it is.
    sighting: Mutex<Option<Sighting>>,
    has_seen_a_frame: AtomicBool,
    is_replaced: AtomicBool,
    news: Mutex<VecDeque<PathBuf>>,
    /// With no thread, the second in which the moment was last written.
    written_at: AtomicU64,
}

impl Lookout {
    pub fn start(file: PathBuf, tape: SharedTape) -> Arc<Self> {
        let lookout = Arc::new(Self {
            file,
            tape,
            sighting: Mutex::default(),
            has_seen_a_frame: AtomicBool::new(false),
            is_replaced: AtomicBool::new(false),
            news: Mutex::default(),
            written_at: AtomicU64::new(0),
        });
        let [listener, watcher, hook] = [(); 3].map(|()| lookout.clone());
        if platform::HAS_THREADS {
            thread::spawn(move || listener.wait_for_the_next_build());
            thread::spawn(move || watcher.watch());
        }
        platform::on_panic(move |_| hook.write_cut_short());
        lookout
    }

    /// Call it after each frame that went well.
    pub fn note(&self, sighting: Sighting) {
        *self.sighting() = Some(sighting);
        self.has_seen_a_frame.store(true, Relaxed);
        if !platform::HAS_THREADS {
            let now = platform::unix_time();
            if self.written_at.swap(now, Relaxed) != now {
                self.write_cut_short();
            }
        }
    }

    /// Call it before each frame, until it gives `None`.
    pub fn next_news(&self) -> Option<PathBuf> {
        if !platform::HAS_THREADS {
            self.hear(Notices::open().next(false));
        }
        locked(&self.news).pop_front()
    }

    /// Call it after each other frame.
    pub fn keep_last_good_frame(&self) {
        self.write_cut_short();
        *self.sighting() = None;
        self.has_seen_a_frame.store(true, Relaxed);
    }

    pub fn last_moment(&self) -> Option<Moment> {
        Moment::read(&self.file)
    }

    /// True once the next build is ready.
    pub fn is_replaced(&self) -> bool {
        self.is_replaced.load(Relaxed)
    }

    /// Writes the moment for the last time, with the run as it is now.
    pub fn hand_over(&self, run: String, earlier: Vec<String>) -> Result<(), String> {
        let mut locked = self.sighting();
        let Some(Sighting { surroundings, .. }) = locked.take() else {
            return Ok(());
        };
        let moment = Moment {
            surroundings,
            run: Some(run),
            earlier,
        };
        moment.write(&self.file)
    }

    fn hear(&self, notice: Mail) {
        match notice {
            Mail::Line(path) => locked(&self.news).push_back(path.trim_end().into()),
            Mail::Closed => self.is_replaced.store(true, Relaxed),
            Mail::Nothing | Mail::Unreadable(_) => {}
        }
    }

    fn wait_for_the_next_build(&self) {
        let mut notices = Notices::open();
        while !self.is_replaced() {
            self.hear(notices.next(true));
        }
        thread::sleep(PATIENCE);
        self.write_cut_short();
        // The lock keeps the other thread from being half-way through the file.
        let _locked = self.sighting();
        platform::exit(0);
    }

    fn watch(&self) {
        let mut was_stuck = false;
        let mut last_step = None;
        loop {
            thread::sleep(INTERVAL);
            self.write_cut_short();
            // Catching up has no frames, but it does take steps.
            let step = self.tape.lock().step;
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
        let locked = self.sighting();
        let Some(Sighting { surroundings, run }) = locked.clone() else {
            return;
        };
        let moment = Moment {
            surroundings,
            run: run.map(|run| run.latest().to_text(usize::MAX)),
            earlier: Vec::new(),
        };
        if let Err(why) = moment.write(&self.file) {
            platform::log(&why);
        }
    }

    fn sighting(&self) -> MutexGuard<'_, Option<Sighting>> {
        locked(&self.sighting)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
