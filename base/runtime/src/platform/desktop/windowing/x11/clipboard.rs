//! Reading the clipboard. miniquad's way can hang the game: on X11 it waits for the owner for ever,
//! and drops events meanwhile, and under Wayland it deadlocks if the mouse moves.

use super::connection::Connection;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The program that holds the text has to hand it over, and it may be stuck.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn of_x11(server: &Connection) -> Option<String> {
    let text = server.atom(c"UTF8_STRING");
    server.with_hidden_window(|window| {
        server.ask_for_selection(window, server.atom(c"CLIPBOARD"), text);
        let asked = Instant::now();
        while !server.has_selection_come(window) {
            if asked.elapsed() > PATIENCE {
                return None;
            }
            sleep(Duration::from_millis(1));
        }
        let bytes = server.bytes(window, text, text);
        Some(String::from_utf8_lossy(&bytes).into())
    })
}

/// A compositor gives the clipboard only to a window with the focus, so a second connection would
/// not do. `wl-paste` knows the ways round that.
pub fn of_wayland() -> Option<String> {
    let mut paste = Command::new("timeout");
    paste.arg(PATIENCE.as_secs().to_string());
    paste.args(["wl-paste", "--no-newline", "--type", "text"]);
    String::from_utf8(paste.output().ok()?.stdout).ok()
}
