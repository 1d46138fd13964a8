//! Lines from standard input, read on a thread so that a window never waits for them.

use crate::platform::{LONGEST_MESSAGE, Mail};
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

/// Between waits, the game sees whether it has been asked to stop.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// The messages of `--drive`.
pub struct Inbox(Receiver<Mail>);

impl Inbox {
    /// Starts reading standard input.
    pub fn open() -> Self {
        let (sender, receiver) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Ok(Some(mail)) = read_line(&mut input) {
                if sender.send(mail).is_err() {
                    break;
                }
            }
        });
        Self(receiver)
    }

    /// The oldest message. With `wait` it blocks for a moment before answering
    /// `Mail::Nothing`.
    pub fn next(&mut self, wait: bool) -> Mail {
        match self.0.try_recv() {
            Ok(mail) => mail,
            Err(TryRecvError::Empty) if !wait => Mail::Nothing,
            Err(_) => match self.0.recv_timeout(LONGEST_WAIT) {
                Ok(mail) => mail,
                Err(RecvTimeoutError::Timeout) => Mail::Nothing,
                Err(RecvTimeoutError::Disconnected) => Mail::Closed,
            },
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Mail>> {
    let mut line = Vec::new();
    let mut limited = input.take(LONGEST_MESSAGE as u64 + 1);
    limited.read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    }
    if line.len() > LONGEST_MESSAGE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let why = format!("a line may have at most {} KB", LONGEST_MESSAGE >> 10);
        return Ok(Some(Mail::Unreadable(why)));
    }
    let mail = match String::from_utf8(line) {
        Ok(line) => Mail::Line(line),
        Err(_) => Mail::Unreadable("the line is not UTF-8".into()),
    };
    Ok(Some(mail))
}
