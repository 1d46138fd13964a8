//! The saves that erasing, importing or choosing between two has replaced.
//! They are stored under one key, a line each, newest first.

use super::record::Record;
use crate::kernel::Format;
use crate::platform::{Fault, Storage};

const ALWAYS_KEPT: usize = 3;
/// More are kept, up to this many, while all of them together are small.
const MOST_KEPT: usize = 12;
const SMALL: usize = 1 << 20;
/// Begins a line that counts the erasings, so that another tab can tell that there has been one.
const ERASINGS: &str = "erased ";

#[derive(Clone, Default, PartialEq)]
pub(super) struct Earlier {
    lines: Vec<String>,
    pub erasings: u64,
}

impl Earlier {
    pub fn read(storage: &dyn Storage, format: &Format) -> Result<Self, Fault> {
        let limit = (Record::max_bytes(format) + 1) * (ALWAYS_KEPT + 2);
        let text = match storage.read(&key(format), limit) {
            Ok(text) => text.unwrap_or_default(),
            Err(fault) if fault.is_damage() => String::new(),
            Err(fault) => return Err(fault),
        };
        let mut earlier = Self::default();
        for line in text.lines() {
            match line.strip_prefix(ERASINGS) {
                Some(count) => earlier.erasings = count.parse().unwrap_or(0),
                None => earlier.lines.push(line.into()),
            }
        }
        Ok(earlier)
    }

    pub fn write(&self, storage: &dyn Storage, format: &Format) -> Result<(), Fault> {
        let mut lines = self.lines.clone();
        if self.erasings > 0 {
            lines.push(format!("{ERASINGS}{}", self.erasings));
        }
        storage.write(&key(format), &lines.join("\n"))
    }

    /// Those that this release can open.
    pub fn records(&self, format: &Format) -> Vec<Record> {
        self.lines
            .iter()
            .flat_map(|line| Record::parse(format, line))
            .collect()
    }

    /// Puts `newest` in front, and gives the lines that there is then no room for. `coming` is the
    /// save about to be stored. If it is being brought back, it must push no other out.
    pub fn add(&mut self, newest: String, coming: Option<&str>) -> Vec<String> {
        self.lines.retain(|line| *line != newest);
        self.lines.insert(0, newest);
        let mut count = 0;
        let mut bytes = 0;
        let has_no_room = |line: &mut String| {
            if Some(line.as_str()) == coming {
                return false;
            }
            count += 1;
            bytes += line.len();
            count > ALWAYS_KEPT && (count > MOST_KEPT || bytes > SMALL)
        };
        self.lines.extract_if(.., has_no_room).collect()
    }
}

fn key(format: &Format) -> String {
    format!("{}.earlier", format.key)
}
