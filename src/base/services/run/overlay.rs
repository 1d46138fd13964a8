//! `--start`: fields laid over the first run's `Start`.

use crate::contract::Start;
use crate::kernel::from_plain;
use crate::services::recording::write_start;
use serde_json::Value;

/// The error is for a person.
pub(crate) fn lay_over(start: &Start, fields: &Value) -> Result<Start, String> {
    let mut json = write_start(start);
    merge(&mut json, fields);
    let laid: Start = from_plain(&json)?;
    match unknown_field(fields, &write_start(&laid)) {
        Some(name) => Err(format!("the game's Start has no field {name:?}")),
        None => Ok(laid),
    }
}

fn merge(json: &mut Value, fields: &Value) {
    match (json, fields) {
        (Value::Object(own), Value::Object(given)) if !is_another_variant(own, given) => {
            for (name, field) in given {
                merge(own.entry(name).or_insert(Value::Null), field);
            }
        }
        (json, _) => *json = fields.clone(),
    }
}

type Object = serde_json::Map<String, Value>;

/// A variant with data is an object of one field, whose name begins with a capital or not as
/// the game chooses. So any two such objects with different names are taken for variants.
fn is_another_variant(own: &Object, given: &Object) -> bool {
    own.len() == 1 && given.len() == 1 && !own.keys().eq(given.keys())
}

/// serde passes over a misspelt field without a word.
fn unknown_field<'a>(given: &'a Value, read: &Value) -> Option<&'a String> {
    for (name, field) in given.as_object()? {
        let Some(kept) = read.get(name) else {
            return Some(name);
        };
        if let Some(inner) = unknown_field(field, kept) {
            return Some(inner);
        }
    }
    None
}
