//! For a field of the `World` that is too large to read, such as the state of a physics engine.
//!
//! It is stored and hashed like any other, but the status line has `"not printed"` in its place.
//! So marking a field keeps stored runs, replays and ghosts true.
//!
//! ```
//! use game::prelude::rules::*;
//!
//! #[derive(Serialize, Deserialize)]
//! struct World {
//!     #[serde(with = "unprinted")]
//!     grains_of_sand: Vec<Vec2>,
//! }
//! ```

pub use super::unhashed::deserialize;

use super::plain::UNPRINTED;
use serde::{Serialize, Serializer};

/// Writes a field marked `#[serde(with = "unprinted")]`.
pub fn serialize<T: Serialize, S: Serializer>(field: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(UNPRINTED, field)
}
