//! Events and errors, sent to one swappable sink. None of the stock sinks leaves the machine.

use crate::platform;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

/// The panic hook calls it too, from any thread.
pub trait Sink: Send + Sync {
    /// Something happened that the game wants counted.
    fn track(&self, event: &str, props: &Value);
    /// Something failed. `context` says what was being done.
    fn capture_error(&self, error: &str, context: &str);
}

/// What scenes report to. It passes everything on to its sink.
#[derive(Clone)]
pub struct Telemetry(pub Arc<dyn Sink>);

impl Telemetry {
    /// Reports an event, such as `track("level_won", json!({ "level": 3 }))`.
    pub fn track(&self, event: &str, props: Value) {
        self.0.track(event, &props);
    }

    /// `context` says what was being done, such as "loading the save".
    pub fn capture_error(&self, error: impl ToString, context: &str) {
        self.0.capture_error(&error.to_string(), context);
    }
}

/// Drops everything.
pub struct NoSink;

impl Sink for NoSink {
    fn track(&self, _: &str, _: &Value) {}
    fn capture_error(&self, _: &str, _: &str) {}
}

/// Writes to standard error, the browser's console or logcat.
pub enum ConsoleSink {
    /// Errors only. This is the default.
    Errors,
    /// Events too.
    Everything,
}

impl Sink for ConsoleSink {
    fn track(&self, event: &str, props: &Value) {
        if matches!(self, Self::Everything) {
            platform::log(&format!("{event} {props}"));
        }
    }

    fn capture_error(&self, error: &str, context: &str) {
        platform::log(&format!("{context}: {error}"));
    }
}

/// Appends JSON lines. A full file moves to `NAME.old`; the two together stay within `max_bytes`.
pub struct FileSink {
    /// A relative path starts from the folder that the game was launched in.
    pub path: PathBuf,
    /// The most that the file and its predecessor may take.
    pub max_bytes: u64,
}

impl FileSink {
    fn append(&self, mut record: Value) {
        record["time"] = platform::unix_time().into();
        if let Err(error) = self.write(&format!("{record}\n")) {
            platform::log(&format!("cannot write {}: {error}", self.path.display()));
        }
    }

    fn write(&self, line: &str) -> io::Result<()> {
        let room = (self.max_bytes / 2)
            .checked_sub(line.len() as u64)
            .ok_or(io::ErrorKind::FileTooLarge)?;
        let path = &self.path;
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > room) {
            fs::rename(path, path.with_added_extension("old"))?;
        }
        File::options()
            .create(true)
            .append(true)
            .open(path)?
            .write_all(line.as_bytes())
    }
}

impl Sink for FileSink {
    fn track(&self, event: &str, props: &Value) {
        self.append(json!({ "event": event, "props": props }));
    }

    fn capture_error(&self, error: &str, context: &str) {
        self.append(json!({ "error": error, "context": context }));
    }
}
