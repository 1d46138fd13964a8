//! Merges two sets of changes to one document. Where both changed a field, ours wins.

use crate::kernel::{AnyDocument, Refusal};
use serde_json::Value;

/// If the two do not fit together, it gives ours.
pub(super) fn merge(before: &AnyDocument, ours: &AnyDocument, theirs: &AnyDocument) -> AnyDocument {
    let try_merge = || -> Result<_, Refusal> {
        let mut merged = theirs.to_json()?;
        apply_changes(&before.to_json()?, &ours.to_json()?, &mut merged);
        ours.format().decode(&merged.to_string())
    };
    try_merge().unwrap_or_else(|_| ours.clone())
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
