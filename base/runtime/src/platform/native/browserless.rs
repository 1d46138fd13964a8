//! What only a browser has.

use crate::kernel::Key;

/// Whether Ctrl may be bound. A browser keeps Ctrl+W and the like for itself.
pub const CAN_BIND_CONTROL: bool = true;

/// Whether the settings offer to download the save and to load one.
pub const HAS_FILE_PICKER: bool = false;

/// Whether the flags are a link's query, which the player did not write and cannot mend.
pub const FLAGS_COME_FROM_A_LINK: bool = false;

/// Told which keys the game needs for now, of those that a browser has uses for.
pub fn claim_keys(_is_needed: impl Fn(Key) -> bool) {}

/// Told whether a reload would lose the player's run.
pub fn ask_before_leaving(_ask: bool) {}

/// Told the code of the game's language, for screen readers.
pub fn show_language(_code: &str) {}

/// Android does not tell what is printed on the player's own key.
#[cfg(target_os = "android")]
pub fn key_cap(key: Key) -> &'static str {
    key.cap()
}

/// True where the host would refuse fullscreen.
pub fn forbids_fullscreen() -> bool {
    false
}

/// True where storage is known to be dropped when the browser closes.
pub fn forgets_storage() -> bool {
    false
}

/// Asks the player for a file of at most `limit` bytes. `picked_file` gives it in a later frame.
pub fn pick_file(_limit: usize) {}

/// The text of the file that the player has picked, once.
pub fn picked_file(_limit: usize) -> Option<Result<String, String>> {
    None
}

/// Told that a game with no window has ended. A process ends by itself, and a page does not.
pub fn end_without_a_window() {}

/// Calls a function of one of the game's scripts, with JSON. Gives the call's number.
pub fn call_script(_script: &str, _function: &str, _argument: &str) -> u32 {
    0
}

/// The function's result as JSON, once there is one.
pub fn script_answer(_call: u32) -> Option<Result<String, String>> {
    Some(Err("scripts run only in a browser".into()))
}

/// Nobody will ask for this call's answer.
pub fn forget_script_call(_call: u32) {}
