//! Merges two sets of changes to one document. Where both changed a field, ours wins.

use crate::kernel::{Document, Refusal, decode, encode};
use serde_json::Value;

/// If the two do not fit together, it gives ours.
pub(super) fn merge<T: Document>(before: &T, ours: &T, theirs: &T) -> T {
    try_merge(before, ours, theirs).unwrap_or_else(|_| ours.clone())
}

fn try_merge<T: Document>(before: &T, ours: &T, theirs: &T) -> Result<T, Refusal> {
    let as_json = |document: &T| -> Result<Value, Refusal> { Ok(encode(document)?.parse()?) };
    let mut merged = as_json(theirs)?;
    apply_changes(&as_json(before)?, &as_json(ours)?, &mut merged);
    decode(&merged.to_string())
}

/// Does to `target` what turned `before` into `after`.
fn apply_changes(before: &Value, after: &Value, target: &mut Value) {
    if before == after {
        return;
    }
    let (Value::Object(before), Value::Object(after), Value::Object(fields)) =
        (before, after, &mut *target)
    else {
        *target = after.clone();
        return;
    };
    fields.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
    for (name, new) in after {
        let old = before.get(name).unwrap_or(&Value::Null);
        if old != new {
            apply_changes(old, new, fields.entry(name).or_insert(Value::Null));
        }
    }
}
