//! quad-snd's context, made safe to lose.
//!
//! quad-snd reports a missing or lost device by panicking on its own thread, and then prints a
//! complaint for every call. [`claims_panic`] turns that into a flag.

use quad_snd::AudioContext;
use std::cell::{Cell, RefCell};
use std::panic::{self, PanicHookInfo};
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{mem, thread};

static FAILED: AtomicBool = AtomicBool::new(false);
/// Held during each call to quad-snd, so that its thread cannot end in the middle of one.
static CALLING: Mutex<()> = Mutex::new(());

thread_local! {
    static IS_THE_CALLER: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone)]
pub struct Context(Rc<RefCell<AudioContext>>);

impl Context {
    pub fn open() -> Option<Self> {
        IS_THE_CALLER.set(true);
        FAILED.store(false, SeqCst);
        // On macOS it fails here, and not on a thread of its own.
        let context = panic::catch_unwind(AudioContext::new).ok()?;
        let context = Self(Rc::new(RefCell::new(context)));
        if cfg!(target_os = "android") {
            // Dropping it there panics.
            mem::forget(context.clone());
        }
        Some(context)
    }

    /// True once the device has turned out to be missing, or has been lost.
    pub fn has_failed(&self) -> bool {
        FAILED.load(SeqCst)
    }

    /// Does nothing once it has failed.
    pub fn call(&self, work: impl FnOnce(&mut AudioContext)) {
        let _calling = CALLING.lock();
        if !self.has_failed() {
            work(&mut self.0.borrow_mut());
        }
    }
}

/// True if the panic is quad-snd's.
pub fn claims_panic(info: &PanicHookInfo) -> bool {
    if !info
        .location()
        .is_some_and(|location| location.file().contains("quad-snd"))
    {
        return false;
    }
    FAILED.store(true, SeqCst);
    if !IS_THE_CALLER.get() {
        // Waits for any call that is under way.
        drop(CALLING.lock());
    }
    // Where panics abort, as on Android, only a hook that never returns keeps the game alive.
    while cfg!(panic = "abort") {
        thread::park();
    }
    true
}
