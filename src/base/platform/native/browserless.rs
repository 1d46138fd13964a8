//! What only a browser has.

use crate::kernel::Key;

/// Whether Ctrl may be bound. A browser keeps Ctrl+W and the like for itself.
pub const CAN_BIND_CONTROL: bool = true;

/// Whether the settings offer to download the save and to load one.
pub const HAS_FILE_PICKER: bool = false;

/// Told whether the game is being played with Ctrl, which a browser has uses for.
pub fn guard_against_shortcuts(_plays_with_control: bool) {}

/// What is printed on the player's own key.
pub fn key_cap(key: Key) -> &'static str {
    key.cap()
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
