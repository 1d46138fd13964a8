//! An error that gathers the path to the bad field on its way out.
//! serde_path_to_error does the same, but adds about 8 KB to the web build.

use serde::de::{Expected, Unexpected};
use std::fmt;

#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    /// As in `.rooms[2].exit`.
    path: String,
    why: String,
}

impl Error {
    pub fn in_field(mut self, name: &str) -> Self {
        self.0.path = format!(".{name}{}", self.0.path);
        self
    }

    pub fn in_item(mut self, index: usize) -> Self {
        self.0.path = format!("[{index}]{}", self.0.path);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Details { path, why } = &*self.0;
        if !path.is_empty() {
            write!(out, "in {:?}, ", path.strip_prefix('.').unwrap_or(path))?;
        }
        out.write_str(why)
    }
}

impl std::error::Error for Error {}

impl serde::de::Error for Error {
    fn custom<T: fmt::Display>(why: T) -> Self {
        Self(Box::new(Details {
            path: String::new(),
            why: why.to_string(),
        }))
    }

    /// serde_json words these two for JSON: "null", and not "unit value".
    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, wanted))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_value(found, wanted))
    }
}
