//! Lines from standard input, read on a thread so that a window never waits for them.

use crate::platform::{LONGEST_MESSAGE, Mail};
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub struct Inbox(Receiver<Mail>);

impl Inbox {
    pub fn open() -> Self {
        let (sender, receiver) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Ok(Some(mail)) = read_line(&mut input)
                && sender.send(mail).is_ok()
            {}
        });
        Self(receiver)
    }

    /// With `wait` it blocks instead of answering `Mail::Nothing`.
    pub fn next(&mut self, wait: bool) -> Mail {
        match self.0.try_recv() {
            Ok(mail) => mail,
            Err(TryRecvError::Empty) if !wait => Mail::Nothing,
            Err(_) => self.0.recv().unwrap_or(Mail::Closed),
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Mail>> {
    let mut line = Vec::new();
    if input
        .take(LONGEST_MESSAGE as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() > LONGEST_MESSAGE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Mail::Unreadable(format!(
            "a line may have at most {} KB",
            LONGEST_MESSAGE >> 10
        ))));
    }
    Ok(Some(String::from_utf8(line).map_or_else(
        |_| Mail::Unreadable("the line is not UTF-8".into()),
        Mail::Line,
    )))
}
