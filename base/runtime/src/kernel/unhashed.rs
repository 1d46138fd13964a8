//! For a field of the `World` that the rules never read, such as a count for the results screen.
//!
//! It is stored like any other, but left out of the hash. So adding it, or changing how it is
//! counted, keeps replays and ghosts true.
//!
//! ```
//! use game::prelude::rules::*;
//!
//! #[derive(Serialize, Deserialize)]
//! struct World {
//!     #[serde(with = "unhashed")]
//!     shots_fired: u32,
//! }
//! ```

use super::hashing::UNHASHED;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes a field marked `#[serde(with = "unhashed")]`.
pub fn serialize<T: Serialize, S: Serializer>(field: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(UNHASHED, field)
}

/// Reads a field marked `unhashed` or `unprinted`. Neither changes how it is stored.
pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    T::deserialize(deserializer)
}
