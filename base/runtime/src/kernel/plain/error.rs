//! An error that gathers the path to the bad field on its way out.
//! serde_path_to_error does the same, but adds about 8 KB to the web build.

use serde::de::{Expected, Unexpected};
use serde_json::Value;
use std::fmt;

#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    /// Names of fields and places in lists, outermost first.
    path: Vec<Value>,
    why: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    MissingField(&'static str),
    /// A variant or a generated key that the game does not have.
    UnknownName,
    Other,
}

impl Error {
    fn new(kind: Kind, why: &dyn fmt::Display) -> Self {
        Self(Box::new(Details {
            path: Vec::new(),
            why: why.to_string(),
            kind,
        }))
    }

    /// `step` is the name of a field, or a place in a list.
    pub fn under(mut self, step: Value) -> Self {
        self.0.path.insert(0, step);
        self
    }

    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Keeps the values around it from trying the same cure.
    pub fn incurable(mut self) -> Self {
        if let Kind::MissingField(_) = self.0.kind {
            self.0.kind = Kind::Other;
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut path = String::new();
        for step in &self.0.path {
            match step {
                Value::String(name) if path.is_empty() => path += name,
                Value::String(name) => path += &format!(".{name}"),
                index => path += &format!("[{index}]"),
            }
        }
        if !path.is_empty() {
            write!(out, "in {path:?}, ")?;
        }
        out.write_str(&self.0.why)
    }
}

impl std::error::Error for Error {}

/// serde_json has the words for JSON: "null", and not "unit value".
impl serde::de::Error for Error {
    fn custom<T: fmt::Display>(why: T) -> Self {
        Self::new(Kind::Other, &why)
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, wanted))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_value(found, wanted))
    }

    fn missing_field(name: &'static str) -> Self {
        let why = serde_json::Error::missing_field(name);
        Self::new(Kind::MissingField(name), &why)
    }

    fn unknown_variant(name: &str, _known: &'static [&'static str]) -> Self {
        Self::new(Kind::UnknownName, &format_args!("there is no `{name}`"))
    }
}
