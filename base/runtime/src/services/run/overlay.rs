//! `--start`: fields laid over the first run's `Start`.

use crate::kernel::plain::Leniency;
use crate::rules::rules;
use serde_json::Value;
use std::any::Any;

/// The error is for a person.
pub(crate) fn lay_over(start: &dyn Any, fields: &Value) -> Result<Box<dyn Any>, String> {
    let read = |lone_field| {
        let mut json = rules().write_start(start);
        merge(&mut json, fields, lone_field);
        let fitted = rules().read_start(&json, None, Leniency::Nothing);
        fitted.map(|fitted| fitted.data)
    };
    let laid = read(LoneField::OfAStruct).or_else(|_| read(LoneField::IsAVariant));
    laid.and_then(
        |laid| match unknown_field(fields, &rules().write_start(&*laid)) {
            Some(name) => Err(format!("the game's Start has no field {name:?}")),
            None => Ok(laid),
        },
    )
}

/// What an object of one field is taken for. JSON does not tell.
#[derive(Clone, Copy, PartialEq)]
enum LoneField {
    OfAStruct,
    IsAVariant,
}

fn merge(json: &mut Value, fields: &Value, lone_field: LoneField) {
    match (json, fields) {
        (Value::Object(own), Value::Object(given)) => {
            if lone_field == LoneField::IsAVariant && own.len() == 1 && given.len() == 1 {
                own.retain(|name, _| given.contains_key(name));
            }
            for (name, field) in given {
                merge(own.entry(name).or_insert(Value::Null), field, lone_field);
            }
        }
        (json, _) => *json = fields.clone(),
    }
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
