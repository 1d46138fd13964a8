//! Lets `xtask/tests/owner/interrupted.rs` stop `new` and `update` between any two changes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, io};

/// Waits for its input to close at the call that `XTASK_PAUSE_AT` numbers, from 0.
pub fn pause_if_asked() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let call = CALLS.fetch_add(1, Ordering::Relaxed);
    if env::var("XTASK_PAUSE_AT") == Ok(call.to_string()) {
        println!("paused");
        io::read_to_string(io::stdin()).ok();
    }
}
