//! Debug builds only: how a game and `cargo xtask dev` talk. Here that is by files and the
//! standard streams.

use std::path::Path;

/// Each line is the path of some news. It is closed once the next build is ready.
pub use super::Inbox as Notices;
pub use super::write_file as write;

/// `xtask/src/dev/window.rs` tells the game's messages from the rest of its output by this.
const MARK: &str = "\u{1e}";

/// A file that `cargo xtask dev` has named, or that `write` wrote.
pub fn read(path: &Path) -> Option<Vec<u8>> {
    std::fs::read(path).ok()
}

/// Sends one line of JSON.
pub fn tell(message: &str) {
    crate::platform::print(&format!("{MARK}{message}"));
}
