//! Runs the real binary, with no display to find.

use serde_json::Value;
use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::process::Command;

pub struct Outcome {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).expect(line))
            .collect()
    }

    #[track_caller]
    pub fn status(&self) -> Value {
        assert!(self.succeeded, "{}", self.stderr);
        self.lines().pop().expect("a status line")
    }

    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert!(!self.succeeded, "it succeeded: {}", self.stdout);
        assert!(
            self.stderr.lines().count() == 1 && self.stderr.contains(words),
            "wanted {words:?} in {}",
            self.stderr
        );
    }
}

/// `flags` is split at spaces; `paths` are added after it as they are.
pub fn run(flags: &str, paths: &[&dyn AsRef<OsStr>]) -> Outcome {
    run_with_input(flags, paths, b"")
}

pub fn run_with_input(flags: &str, paths: &[&dyn AsRef<OsStr>], input: &[u8]) -> Outcome {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin
        .write_all(input)
        .and_then(|()| stdin.rewind())
        .unwrap();
    let mut command = Command::new(crate::binary());
    command
        .args(flags.split_whitespace())
        .args(paths)
        .stdin(stdin)
        .current_dir(std::env::temp_dir());
    let output = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        succeeded: output.status.success(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}
