//! The panic hook. The libraries report some ordinary failures by panicking; those are not crashes.

use super::os;
use std::cell::Cell;
use std::panic;

thread_local! {
    pub(super) static PANIC_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Calls `report` with the place and message of every real panic, on whichever thread it happens.
pub fn on_panic(report: impl Fn(&str) + Send + Sync + 'static) {
    let standard = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !PANIC_EXPECTED.get() && !os::is_audio_panic(info) {
            let place = info.location().map(ToString::to_string).unwrap_or_default();
            let message = format!("{place}: {}", info.payload_as_str().unwrap_or("no message"));
            report(&message);
            os::show_panic(&message, &|| standard(info));
        }
    }));
}

/// Runs `work`, and gives the message of its panic, if it has one, without reporting a crash.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub(super) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HUSHED: std::sync::Once = std::sync::Once::new();
    // `on_panic` may not have been called yet.
    HUSHED.call_once(|| {
        let loud = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !PANIC_EXPECTED.get() {
                loud(info)
            }
        }));
    });
    let before = PANIC_EXPECTED.replace(true);
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(work));
    PANIC_EXPECTED.set(before);
    outcome.map_err(|panic| {
        if let Some(text) = panic.downcast_ref::<String>() {
            text.clone()
        } else if let Some(text) = panic.downcast_ref::<&str>() {
            text.to_string()
        } else {
            "no message".into()
        }
    })
}
