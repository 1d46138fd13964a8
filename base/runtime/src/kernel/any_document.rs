//! A [`Document`] whose type is not known, so that all of storing is compiled once.

use super::document::{self, Document, Migration, Refusal};
use super::plain::{Fitted, Leniency, fit};
use serde_json::{Map, Value};
use std::any::Any;

type Fit = fn(&Value, Option<&Value>, Leniency) -> Result<Fitted<AnyDocument>, String>;

/// What a type of document says of itself.
pub struct Format {
    pub key: &'static str,
    pub max_bytes: usize,
    migrations: &'static [Migration],
    fresh: fn() -> AnyDocument,
    fit: Fit,
}

impl Format {
    pub const fn of<T: Document>() -> &'static Self {
        &Self {
            key: T::KEY,
            max_bytes: T::MAX_BYTES,
            migrations: T::MIGRATIONS,
            fresh: || AnyDocument::new(T::default()),
            fit: |json, fresh, leniency| Ok(fit::<T>(json, fresh, leniency)?.map(AnyDocument::new)),
        }
    }

    pub fn version(&self) -> u64 {
        document::version_after(self.migrations)
    }

    /// One with its defaults.
    pub fn fresh(&self) -> AnyDocument {
        (self.fresh)()
    }

    pub fn parse(&self, text: &str) -> Result<Map<String, Value>, Refusal> {
        document::parse(text, self.max_bytes)
    }

    pub fn migrate(&self, text: &str) -> Result<Value, Refusal> {
        document::migrate_fields(self.parse(text)?, self.migrations)
    }

    pub fn decode(&self, text: &str) -> Result<AnyDocument, Refusal> {
        let fitted = (self.fit)(&self.migrate(text)?, None, Leniency::Nothing);
        Ok(fitted.map_err(Refusal::Garbled)?.data)
    }

    /// Like `decode`, but it leaves out what does not fit, and reads the rest.
    pub fn salvage(&self, fields: Map<String, Value>) -> Result<Fitted<AnyDocument>, Refusal> {
        let found = document::migrate_fields(fields, self.migrations)?;
        let fresh = self.fresh().to_json()?;
        (self.fit)(&found, Some(&fresh), Leniency::Anything).map_err(Refusal::Garbled)
    }
}

/// A document of any type.
pub struct AnyDocument(Box<dyn Contents>);

impl AnyDocument {
    pub fn new(document: impl Document) -> Self {
        Self(Box::new(document))
    }

    pub fn format(&self) -> &'static Format {
        self.0.format()
    }

    pub fn encode(&self) -> Result<String, Refusal> {
        self.0.encode()
    }

    pub fn to_json(&self) -> Result<Value, Refusal> {
        Ok(self.encode()?.parse()?)
    }

    pub fn stamp(&mut self, now: u64) {
        self.0.set_stamp(now);
    }

    pub fn as_any(&self) -> &dyn Any {
        &*self.0
    }

    pub fn as_any_mut(&mut self) -> &mut dyn Any {
        &mut *self.0
    }
}

impl Clone for AnyDocument {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl PartialEq for AnyDocument {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.as_any())
    }
}

trait Contents: Any + Send {
    fn format(&self) -> &'static Format;
    fn encode(&self) -> Result<String, Refusal>;
    fn set_stamp(&mut self, now: u64);
    fn copy(&self) -> AnyDocument;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Document> Contents for T {
    fn format(&self) -> &'static Format {
        Format::of::<T>()
    }

    fn encode(&self) -> Result<String, Refusal> {
        document::encode(self)
    }

    fn set_stamp(&mut self, now: u64) {
        self.stamp(now);
    }

    fn copy(&self) -> AnyDocument {
        AnyDocument::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
