//! JSON for any plain data. All is as serde_json writes it, but for two things that JSON lacks.
//!
//! JSON's keys are strings, so a key that is a tuple, a struct, an option or an enum with data is
//! written as its own JSON text inside a string: `{"[3,4]":"door"}`. A key that may be either a
//! string or something else cannot always be told apart. `Some("null")` is read back as `None`,
//! and an untagged enum prefers its string.
//!
//! NaN, the infinities and whole numbers past 64 bits are written like `{"$number":"inf"}`.

mod collections;
mod error;
mod fit;
mod key;
mod read;
mod write;

pub(crate) use fit::{Fitted, Leniency, Misfit, fit};
pub use read::from_plain;
pub use write::Plain;
pub(crate) use write::{Style, to_printed, to_text};

/// The one field of an object that stands for a number.
const NUMBER_FIELD: &str = "$number";
/// A newtype with this name is left out of the status line. No type's own name has a space.
pub(super) const UNPRINTED: &str = "not printed";
