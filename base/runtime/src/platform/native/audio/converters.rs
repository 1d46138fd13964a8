//! The threads that convert clips: one each for effects, music and dialog, so that a long piece
//! never holds up a short effect.

use super::engine::Command;
use super::mixer::Mixer;
use super::shape::Shape;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

static SUSPENDED: AtomicBool = AtomicBool::new(false);

/// Dropping it cancels a conversion that has not begun.
pub type Ticket = Arc<()>;
type Job = (Shape, Weak<()>);

pub struct Converters([(Sender<Job>, JoinHandle<()>); 3]);

impl Converters {
    /// Each result comes to `engine` as `Command::Converted`.
    pub fn start<M: Mixer>(engine: &Sender<Command<M>>) -> Self {
        Self(std::array::from_fn(|_| {
            let (jobs, queue) = channel();
            let engine = engine.clone();
            (jobs, thread::spawn(move || convert_each(&queue, &engine)))
        }))
    }

    pub fn order(&self, shape: Shape) -> Ticket {
        let [effects, music, dialog] = &self.0;
        let (jobs, _) = if shape.is_music() {
            music
        } else if shape.is_dialog() {
            dialog
        } else {
            effects
        };
        let ticket = Ticket::default();
        _ = jobs.send((shape, Arc::downgrade(&ticket)));
        ticket
    }

    pub fn suspend(&self, suspended: bool) {
        SUSPENDED.store(suspended, Relaxed);
        for (_, converter) in &self.0 {
            converter.thread().unpark();
        }
    }
}

fn convert_each<M: Mixer>(jobs: &Receiver<Job>, engine: &Sender<Command<M>>) {
    for (shape, ticket) in jobs {
        if ticket.strong_count() > 0 {
            let converted = M::convert(&shape, &rest_if_suspended);
            let converted = converted.map_err(|error| error.to_string());
            _ = engine.send(Command::Converted(shape, converted));
        }
    }
}

/// On a phone the work stops, even in the middle of a clip, while the game is in the background.
fn rest_if_suspended() {
    while cfg!(target_os = "android") && SUSPENDED.load(Relaxed) {
        thread::park();
    }
}
