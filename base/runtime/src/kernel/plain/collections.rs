//! Lists and objects that are being read.
//!
//! serde's own collections and derived structs call the methods that name a type, such as
//! `next_element`. Those can read a value twice or pass over it, which a seed does not allow.

use super::error::Error;
use super::fit::Leniency;
use super::key::Key;
use super::read::Node;
use serde::de::{Deserialize, DeserializeSeed, Error as _, MapAccess, SeqAccess};
use serde_json::{Map, Value, map};

/// One value inside a list or an object.
struct Child<'a> {
    node: Node<'a>,
    step: Step<'a>,
    misfits_before: usize,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Index(usize),
    Name(&'a str),
}

impl Step<'_> {
    fn to_json(self) -> Value {
        match self {
            Self::Index(index) => index.into(),
            Self::Name(name) => name.into(),
        }
    }
}

impl<'a> Child<'a> {
    fn field(parent: Node<'a>, step: Step<'a>, value: &'a Value) -> Self {
        let fresh = parent.fresh.and_then(|fresh| match step {
            Step::Index(index) => fresh.get(index),
            Step::Name(name) => fresh.get(name),
        });
        let reading = parent.reading;
        Self {
            node: Node {
                value,
                fresh,
                reading,
            },
            step,
            misfits_before: reading.misfit_count(),
        }
    }

    /// An entry may be one that the fresh document lacks. The first that it has then stands in.
    fn entry(parent: Node<'a>, step: Step<'a>, value: &'a Value) -> Self {
        let mut child = Self::field(parent, step, value);
        let first = match parent.fresh {
            Some(Value::Array(items)) => items.first(),
            Some(Value::Object(entries)) => entries.values().next(),
            _ => None,
        };
        child.node.fresh = match parent.reading.leniency {
            Leniency::UnknownNames => child.node.fresh.or(first),
            // Better set aside whole than made up of parts of another.
            _ => None,
        };
        child
    }

    /// Adds its step to the path of whatever went wrong inside it.
    fn locate<T>(&self, outcome: Result<T, Error>) -> Result<T, Error> {
        self.place_misfits();
        outcome.map_err(|error| self.place_error(error))
    }

    fn place_error(&self, error: Error) -> Error {
        error.under(self.step.to_json())
    }

    fn place_misfits(&self) {
        let reading = self.node.reading;
        reading.place_misfits(self.misfits_before, &|| self.step.to_json());
    }

    /// Gives the error back if the entry may not be left out.
    fn pass_over(&self, error: Error) -> Result<(), Error> {
        let reading = self.node.reading;
        if !reading.forgives(&error) {
            return Err(self.place_error(error));
        }
        reading.leave_out(self.node.value, None, error);
        self.place_misfits();
        Ok(())
    }
}

pub struct Items<'a> {
    list: Node<'a>,
    values: &'a [Value],
    taken: usize,
    /// False for a tuple or an array, which needs all of its items.
    may_shrink: bool,
}

impl<'a> Items<'a> {
    pub fn new(list: Node<'a>, values: &'a [Value], may_shrink: bool) -> Self {
        Self {
            list,
            values,
            taken: 0,
            may_shrink: may_shrink && !is_a_grid(values, list.fresh),
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        if self.taken < self.values.len() {
            return Err(Error::invalid_length(self.values.len(), &"fewer items"));
        }
        Ok(())
    }

    fn next_child(&mut self) -> Option<Child<'a>> {
        let step = Step::Index(self.taken);
        let value = self.values.get(self.taken)?;
        self.taken += 1;
        if self.may_shrink {
            Some(Child::entry(self.list, step, value))
        } else {
            Some(Child::field(self.list, step, value))
        }
    }
}

/// A list of bare names, or of rows of them, that is as long as ever is likely to be read by
/// place. Leaving one out would move all the rest.
fn is_a_grid(values: &[Value], fresh: Option<&Value>) -> bool {
    let fresh_length = fresh.and_then(Value::as_array).map(Vec::len);
    fresh_length == Some(values.len()) && !values.iter().all(Value::is_object)
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, Error> {
        while let Some(child) = self.next_child() {
            match child.node.read_field() {
                Err(error) if self.may_shrink => child.pass_over(error)?,
                outcome => return child.locate(outcome.map(Some)),
            }
        }
        Ok(None)
    }

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(child) = self.next_child() else {
            return Ok(None);
        };
        child.locate(seed.deserialize(child.node).map(Some))
    }
}

pub struct Entries<'a> {
    object: Node<'a>,
    rest: map::Iter<'a>,
    /// The entry whose key was read last.
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> Entries<'a> {
    pub fn new(object: Node<'a>, fields: &'a Map<String, Value>) -> Self {
        Self {
            object,
            rest: fields.iter(),
            current: None,
        }
    }

    fn next_name(&mut self) -> Option<Key<'a>> {
        self.current = self.rest.next();
        Some(Key {
            text: self.current?.0,
            untyped: self.object.reading.untyped,
        })
    }

    fn current_field(&self) -> Result<Child<'a>, Error> {
        let Some((name, value)) = self.current else {
            return Err(Error::custom("a value was read before its key"));
        };
        Ok(Child::field(self.object, Step::Name(name), value))
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_entry<K: Deserialize<'de>, V: Deserialize<'de>>(
        &mut self,
    ) -> Result<Option<(K, V)>, Error> {
        while let Some(key) = self.next_name() {
            let value = self.current_field()?.node.value;
            let child = Child::entry(self.object, Step::Name(key.text), value);
            match K::deserialize(key).and_then(|key| Ok((key, child.node.read_field()?))) {
                Ok(entry) => return child.locate(Ok(Some(entry))),
                Err(error) => child.pass_over(error)?,
            }
        }
        Ok(None)
    }

    fn next_value<V: Deserialize<'de>>(&mut self) -> Result<V, Error> {
        let child = self.current_field()?;
        child.locate(child.node.read_field())
    }

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(key) = self.next_name() else {
            return Ok(None);
        };
        let read = seed.deserialize(key);
        read.map(Some).map_err(|error| error.under(key.text.into()))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let child = self.current_field()?;
        child.locate(seed.deserialize(child.node))
    }
}
