//! The thread that owns the mixer. It opens the device, and opens it again when it is lost.

use super::converters::Converters;
use super::mixer::{Mixer, Status};
use super::session::Session;
use super::shape::Shape;
use crate::platform::PlayParams;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

const TICK_WHILE_GLIDING: Duration = Duration::from_millis(5);
const TICK_WHILE_STEADY: Duration = Duration::from_millis(500);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// A mixer finds out only after it has opened that there is no device.
const PROBATION: Duration = Duration::from_secs(1);

/// What the engine is asked. A `usize` is a voice's slot.
pub enum Command<M: Mixer> {
    /// Load this, and keep it until `Release`.
    Keep(Shape),
    Release(Shape),
    Converted(Shape, Result<M::Converted, String>),
    Play(usize, PlayParams),
    SetVolume(usize, f32),
    SetPitch(usize, f32),
    Stop(usize),
    Suspend(bool),
    Close,
}

/// What the engine tells the speaker.
pub enum News {
    Loaded(Shape),
    Unplayable(Shape, String),
    Moved,
    /// With the device goes all that was loaded or playing.
    Lost,
    Reopened,
}

pub fn start<M: Mixer>() -> (Sender<Command<M>>, Receiver<News>) {
    let (commands, inbox) = channel();
    let (news, heard) = channel();
    let engine = Engine {
        converters: Converters::start(&commands),
        inbox,
        news,
        suspended: false,
        closed: false,
    };
    thread::spawn(move || engine.run());
    (commands, heard)
}

struct Engine<M: Mixer> {
    converters: Converters,
    inbox: Receiver<Command<M>>,
    news: Sender<News>,
    suspended: bool,
    closed: bool,
}

impl<M: Mixer> Engine<M> {
    fn run(mut self) {
        #[cfg(target_os = "linux")]
        quieten_alsa();
        if let Some(mixer) = M::open() {
            self.play_through(mixer);
        }
        _ = self.news.send(News::Lost);
        // Where panics abort, as on Android, each failed try would leave a thread behind.
        while cfg!(panic = "unwind")
            && let Some(mixer) = self.wait_for_a_device()
        {
            _ = self.news.send(News::Reopened);
            self.play_through(mixer);
            _ = self.news.send(News::Lost);
        }
    }

    /// Returns when the device is lost or the speaker has closed.
    fn play_through(&mut self, mut mixer: M) {
        if self.suspended {
            mixer.suspend(true);
        }
        let mut session = Session::new(mixer, self.news.clone());
        while !self.closed {
            let mut patience = TICK_WHILE_STEADY;
            match session.tick() {
                Status::Steady => {}
                Status::Gliding => patience = TICK_WHILE_GLIDING,
                Status::Moved => _ = self.news.send(News::Moved),
                Status::Unplayable(shape, why) => _ = self.news.send(News::Unplayable(shape, why)),
                Status::Lost => return,
            }
            if let Some(command) = self.receive(patience) {
                session.handle(command, &self.converters);
            }
        }
    }

    /// `None` once the speaker has closed.
    fn wait_for_a_device(&mut self) -> Option<M> {
        loop {
            self.idle(BETWEEN_TRIES);
            if self.closed {
                return None;
            }
            if let Some(mut mixer) = M::open() {
                self.idle(PROBATION);
                if !matches!(mixer.tick(), Status::Lost) {
                    return Some(mixer);
                }
            }
        }
    }

    /// Throws commands away for a while.
    fn idle(&mut self, time: Duration) {
        let started = Instant::now();
        while !self.closed && started.elapsed() < time {
            self.receive(time.saturating_sub(started.elapsed()));
        }
    }

    /// Also notes what has to outlast the device.
    fn receive(&mut self, patience: Duration) -> Option<Command<M>> {
        let command = self.inbox.recv_timeout(patience).ok()?;
        match command {
            Command::Suspend(suspended) => {
                self.suspended = suspended;
                self.converters.suspend(suspended);
            }
            Command::Close => self.closed = true,
            _ => {}
        }
        Some(command)
    }
}

/// Left alone, ALSA prints a dozen lines at each try of a device that it cannot open.
#[cfg(target_os = "linux")]
fn quieten_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: both mixers link ALSA. The real handler type is variadic, which stable Rust cannot
    // define; in Linux's C calling conventions a function may ignore all of its arguments.
    unsafe { snd_lib_error_set_handler(ignore) };
}
