//! A document together with the unfinished run that belongs to it. They are
//! stored as one text, so no kill can leave one newer than the other.

use crate::kernel::{Document, Refusal, decode, encode};
use serde_json::Value;

/// With a space in it, no field of a game's own can have this name.
pub(crate) const RUN_FIELD: &str = "unfinished run";

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Record<T> {
    pub data: T,
    /// As JSON. `services::unfinished` knows its shape.
    pub run: Option<String>,
}

impl<T: Document> Record<T> {
    pub fn without_run(data: T) -> Self {
        Self { data, run: None }
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let data = decode(text)?;
        let fields: Value = text.trim_start_matches('\u{feff}').parse()?;
        let run = fields.get(RUN_FIELD).map(Value::to_string);
        Ok(Self { data, run })
    }

    /// One line of JSON. It is refused if it would not load again, as with a NaN.
    pub fn to_text(&self) -> Result<String, Refusal> {
        let text = encode(&self.data)?;
        decode::<T>(&text)?;
        let Some(run) = &self.run else {
            return Ok(text);
        };
        let with_run = with_field(&text, RUN_FIELD, run);
        // A long run must not stop the save from being stored.
        if with_run.len() > T::MAX_BYTES {
            return Ok(text);
        }
        Ok(with_run)
    }

    /// True if losing it would lose nothing.
    pub fn is_fresh(&self) -> bool {
        self.same_progress(&Self::default())
    }

    /// True if only their timestamps differ.
    pub fn same_progress(&self, other: &Self) -> bool {
        let unstamped = |record: &Self| {
            let mut data = record.data.clone();
            data.stamp(0);
            data
        };
        self.run == other.run && unstamped(self) == unstamped(other)
    }
}

/// Adds a field to the end of what `encode` made. `value` is JSON.
pub(super) fn with_field(document: &str, name: &str, value: &str) -> String {
    let unclosed = document.strip_suffix('}').unwrap_or(document);
    format!("{unclosed},\"{name}\":{value}}}")
}
