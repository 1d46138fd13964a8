//! JSON for any plain data.
//!
//! JSON's keys are strings, so serde_json refuses a map keyed by tuples, structs,
//! options or enums that carry data. Here such a key is written as its own JSON
//! text inside a string: `{"[3,4]":"door"}`. All else is as serde_json writes it.
//!
//! A key that may be either a string or something else cannot always be told apart.
//! `Some("null")` is read back as `None`, and an untagged enum prefers its string.

mod error;
mod key;
mod read;
mod write;

pub use read::from_plain;
pub use write::Plain;
