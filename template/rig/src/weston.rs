//! A Wayland desktop with no X of its own. It is a window on the test's display, so xdotool works it.

use crate::desk::{Desk, wait_for, xdotool};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const SOCKET: &str = "wayland-test";

pub struct Weston {
    process: Child,
    window: String,
    folder: TempDir,
}

impl Weston {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let process = Command::new("weston")
            .args(["--backend=x11-backend.so", "--use-pixman", "--no-config"])
            .args(["--width=1280", "--height=720", "--socket", SOCKET])
            .env("XDG_RUNTIME_DIR", folder.path())
            .stderr(Stdio::null())
            .spawn()
            .expect("weston is installed");
        let window = wait_for("Weston", || {
            let window = xdotool("search --onlyvisible --class weston");
            let is_ready = !window.is_empty() && folder.path().join(SOCKET).exists();
            is_ready.then_some(window)
        });
        Self {
            process,
            window,
            folder,
        }
    }

    /// Starts the game there. `variables` are like `NAME=value`.
    pub fn open(&self, variables: &[&str], flags: &str) -> Desk {
        let mut words = self.env();
        words.extend(variables.iter().map(ToString::to_string));
        words.push(crate::binary());
        Desk::open_within(&self.window, words, flags)
    }

    /// Puts `text` on the clipboard. The program that holds it ends with Weston.
    pub fn copy(&self, text: &str) {
        let words = self.env();
        let mut copy = Command::new(&words[0]);
        copy.args(&words[1..]).args(["wl-copy", text]);
        assert!(copy.stderr(Stdio::null()).status().unwrap().success());
    }

    /// The words that make the program after them a client of this desktop alone.
    fn env(&self) -> Vec<String> {
        vec![
            "env".into(),
            "--unset=DISPLAY".into(),
            format!("WAYLAND_DISPLAY={SOCKET}"),
            format!("XDG_RUNTIME_DIR={}", self.folder.path().display()),
        ]
    }
}

impl Drop for Weston {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
