//! Some decoders panic on a damaged file, which must not end the build.

use super::Result;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The result of `decode`, with a panic as an error that names the file at `path`.
pub fn catch<T>(path: &str, decode: impl FnOnce() -> Result<T>) -> Result<T> {
    match catch_unwind(AssertUnwindSafe(decode)) {
        Ok(result) => result,
        Err(_) => Err(format!("{path}: is damaged; save or export it again")),
    }
}
