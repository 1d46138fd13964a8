//! What only a browser has.

/// Whether the settings offer to download the save and to load one.
pub const HAS_FILE_PICKER: bool = false;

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
