//! A scene made of closures, and a log that the test can read while the scene writes to it.

use game::app::Harness;
use game::kernel::Snapshot;
use game::stage::{Ctx, Scene, Scope};
use std::{cell::RefCell, rc::Rc};

pub const STEP: f64 = 1.0 / 60.0;

pub struct Log<T>(Rc<RefCell<Vec<T>>>);

impl<T> Log<T> {
    pub fn new() -> Self {
        Self(Rc::default())
    }

    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn add(&self, entry: T) {
        self.0.borrow_mut().push(entry);
    }

    /// What was added since the last call.
    pub fn take(&self) -> Vec<T> {
        self.0.take()
    }
}

type Hook<T> = fn(&mut Ctx, &mut Scope<Probe<T>>, &Log<T>);

pub struct Probe<T> {
    pub log: Log<T>,
    pub create: Hook<T>,
    pub frame: Hook<T>,
    pub step: Hook<T>,
}

impl<T> Probe<T> {
    pub fn new(log: &Log<T>) -> Self {
        Self {
            log: log.share(),
            create: |_, _, _| {},
            frame: |_, _, _| {},
            step: |_, _, _| {},
        }
    }
}

impl<T: 'static> Scene for Probe<T> {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        (self.create)(cx, scope, &self.log);
    }

    fn frame(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        (self.frame)(cx, scope, &self.log);
    }

    fn step(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        (self.step)(cx, scope, &self.log);
    }
}

pub fn created_with<T: 'static>(create: Hook<T>) -> (Harness, Log<T>) {
    let log = Log::new();
    (
        Harness::start(Probe {
            create,
            ..Probe::new(&log)
        }),
        log,
    )
}

/// Logs the input of every step.
pub fn stepping() -> (Harness, Log<Snapshot>) {
    let log = Log::new();
    (
        Harness::start(Probe {
            step: |cx, _, log| log.add(cx.input.snapshot()),
            ..Probe::new(&log)
        }),
        log,
    )
}
