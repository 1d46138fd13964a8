//! Gives a request that waits a thread of its own.

use super::{Answer, Failure, Pending, Request};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// The thread's half. It tells whether anyone still wants the answer.
pub(super) type Wish = Weak<Mutex<Option<Answer>>>;

struct Threaded {
    answer: Arc<Mutex<Option<Answer>>>,
    /// Looking up a name can outlast any limit that the thread sets.
    deadline: Instant,
}

pub(super) fn start(request: Request, fetch: fn(&Request, &Wish) -> Answer) -> Box<dyn Pending> {
    let deadline = Instant::now() + Duration::from_secs_f64(request.time_limit);
    let answer = Arc::default();
    let wish: Wish = Arc::downgrade(&answer);
    let started = thread::Builder::new().spawn(move || {
        let answer = fetch(&request, &wish);
        if let Some(place) = wish.upgrade()
            && let Ok(mut place) = place.lock()
        {
            *place = Some(answer);
        }
    });
    match started {
        Ok(_) => Box::new(Threaded { answer, deadline }),
        Err(why) => Box::new(Some(Err(Failure::Unreachable(why.to_string())))),
    }
}

impl Pending for Threaded {
    fn answer(&mut self) -> Option<Answer> {
        let answer = self.answer.lock().ok()?.take();
        if answer.is_none() && Instant::now() >= self.deadline {
            return Some(Err(Failure::TimedOut));
        }
        answer
    }
}
