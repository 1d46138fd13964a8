//! Reads what an earlier release of the game stored, where today's types differ from its own.

use super::error::{Error, Kind};
use super::key::UntypedKeys;
use super::read::Node;
use serde::de::{Deserialize, DeserializeOwned};
use serde_json::Value;
use std::cell::RefCell;

/// What may be left out so that the rest can be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Leniency {
    Nothing,
    /// An entry of a list or a map, or the content of an `Option`, that names something which the
    /// game no longer has. A world with any more taken out would be another world.
    UnknownNames,
    /// Any entry that does not fit. Any other field that does not takes its fresh value.
    Anything,
}

pub struct Fitted<T> {
    pub data: T,
    /// In the order in which they were stored.
    pub misfits: Vec<Misfit>,
}

impl<T> Fitted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Fitted<U> {
        Fitted {
            data: change(self.data),
            misfits: self.misfits,
        }
    }
}

/// A value that was left out.
pub struct Misfit {
    /// Names of fields and places in lists, outermost first.
    pub path: Vec<Value>,
    pub value: Value,
    /// What was read in its place. An entry of a list or a map has no such thing.
    pub instead: Option<Value>,
    why: Error,
}

impl Misfit {
    /// False if it has the wrong shape, as damage would.
    pub fn is_unknown_name(&self) -> bool {
        self.why.kind() == Kind::UnknownName
    }

    /// Names the place and the cause, for a person.
    pub fn why(&self) -> String {
        self.why.to_string()
    }
}

/// Reads `value`. A field that it lacks, and that has no serde default, is taken from the same
/// place in `fresh`.
pub fn fit<T: DeserializeOwned>(
    value: &Value,
    fresh: Option<&Value>,
    leniency: Leniency,
) -> Result<Fitted<T>, String> {
    let attempt = |untyped| {
        let reading = Reading {
            untyped,
            leniency,
            misfits: RefCell::default(),
        };
        let node = Node {
            value,
            fresh,
            reading: &reading,
        };
        let data = node.read().map_err(|why| why.to_string())?;
        let misfits = reading.misfits.take();
        Ok(Fitted { data, misfits })
    };
    let flaws = |outcome: &Result<Fitted<T>, String>| match outcome {
        Ok(fitted) => fitted.misfits.len(),
        Err(_) => usize::MAX,
    };
    let first = attempt(UntypedKeys::AreStrings);
    if flaws(&first) == 0 {
        return first;
    }
    let second = attempt(UntypedKeys::MayBeJson);
    if flaws(&second) < flaws(&first) {
        second
    } else {
        first
    }
}

/// What all the nodes of one document share.
pub struct Reading {
    pub untyped: UntypedKeys,
    pub leniency: Leniency,
    misfits: RefCell<Vec<Misfit>>,
}

impl Reading {
    pub fn strict(untyped: UntypedKeys) -> Self {
        Self {
            untyped,
            leniency: Leniency::Nothing,
            misfits: RefCell::default(),
        }
    }

    pub fn misfit_count(&self) -> usize {
        self.misfits.borrow().len()
    }

    /// Adds `step` to the path of each misfit after the first `count`.
    pub fn place_misfits(&self, count: usize, step: &dyn Fn() -> Value) {
        for misfit in &mut self.misfits.borrow_mut()[count..] {
            misfit.path.insert(0, step());
            misfit.why = misfit.why.clone().under(step());
        }
    }

    pub fn forgives(&self, error: &Error) -> bool {
        match self.leniency {
            Leniency::Nothing => false,
            Leniency::UnknownNames => error.kind() == Kind::UnknownName,
            Leniency::Anything => true,
        }
    }

    pub fn leave_out(&self, value: &Value, instead: Option<&Value>, why: Error) {
        self.misfits.borrow_mut().push(Misfit {
            path: Vec::new(),
            value: value.clone(),
            instead: instead.cloned(),
            why,
        });
    }
}

impl Node<'_> {
    /// Reads it, with any fields that it lacks taken from the fresh value.
    pub fn read<'de, T: Deserialize<'de>>(self) -> Result<T, Error> {
        let count = self.reading.misfit_count();
        let mut mended = None;
        loop {
            let node = self.holding(mended.as_ref().unwrap_or(self.value));
            match T::deserialize(node) {
                Ok(data) => return Ok(data),
                Err(error) => mended = Some(node.mend(error, count)?),
            }
        }
    }

    /// Like `read`, for a field, which cannot be left out without something in its place.
    pub fn read_field<'de, T: Deserialize<'de>>(self) -> Result<T, Error> {
        let error = match self.read() {
            Err(error) if self.reading.forgives(&error) => error,
            outcome => return outcome,
        };
        // Only an `Option` takes null.
        let instead = match (self.reading.leniency, self.fresh) {
            (Leniency::Anything, Some(fresh)) => fresh,
            _ => &Value::Null,
        };
        let Ok(data) = self.holding(instead).read() else {
            return Err(error);
        };
        self.reading.leave_out(self.value, Some(instead), error);
        Ok(data)
    }

    fn holding<'b>(&'b self, value: &'b Value) -> Node<'b> {
        Node { value, ..*self }
    }

    /// The value to read next after `error`. The attempt began with `count` misfits.
    fn mend(self, error: Error, count: usize) -> Result<Value, Error> {
        self.reading.misfits.borrow_mut().truncate(count);
        if let (Kind::MissingField(name), Some(fresh)) = (error.kind(), self.fresh)
            && self.reading.leniency != Leniency::Nothing
        {
            let mut mended = self.value.clone();
            if add_field(&mut mended, fresh, name) {
                return Ok(mended);
            }
        }
        Err(error.incurable())
    }
}

/// False if `fresh` has no such field either. The field may be further in, as serde does not say
/// where it was inside a variant, or under `flatten` or `tag`.
fn add_field(value: &mut Value, fresh: &Value, name: &str) -> bool {
    let mut was_added = false;
    match value {
        Value::Object(fields) => {
            if let (false, Some(field)) = (fields.contains_key(name), fresh.get(name)) {
                fields.insert(name.into(), field.clone());
                return true;
            }
            for (own_name, field) in fields {
                if let Some(fresh) = fresh.get(own_name) {
                    was_added |= add_field(field, fresh, name);
                }
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                if let Some(fresh) = fresh.get(index).or(fresh.get(0)) {
                    was_added |= add_field(item, fresh, name);
                }
            }
        }
        _ => {}
    }
    was_added
}
