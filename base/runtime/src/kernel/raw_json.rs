//! Takes JSON apart and puts it together as text, so that a large world is not parsed on the way.

use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The text of each field of an object, by its name.
pub type Fields<'a> = BTreeMap<String, &'a str>;

pub fn fields(object: &str) -> serde_json::Result<Fields<'_>> {
    let raw: BTreeMap<String, &RawValue> = serde_json::from_str(object)?;
    let mut fields = Fields::new();
    for (name, value) in raw {
        fields.insert(name, value.get());
    }
    Ok(fields)
}

/// Nothing, if it is not a list.
pub fn items(list: &str) -> Vec<&str> {
    let raw: Vec<&RawValue> = serde_json::from_str(list).unwrap_or_default();
    raw.into_iter().map(RawValue::get).collect()
}

pub fn object(fields: &Fields) -> String {
    let mut object = String::from("{}");
    for (name, value) in fields {
        add_field(&mut object, name, value);
    }
    object
}

pub fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    format!("[{}]", items.join(","))
}

/// `object` has no space around it, and `value` is JSON.
pub fn add_field(object: &mut String, name: &str, value: &str) {
    object.reserve(name.len() + value.len() + 4);
    object.pop();
    if object.len() > 1 {
        object.push(',');
    }
    if name.contains(|letter: char| letter < ' ' || letter == '"' || letter == '\\') {
        object.push_str(&serde_json::Value::from(name).to_string());
    } else {
        object.extend(["\"", name, "\""]);
    }
    object.extend([":", value, "}"]);
}

/// Undoes what an editor's formatting has added.
pub fn compact(json: &str) -> String {
    if !json.contains(['\n', '\r']) {
        return json.to_owned();
    }
    // No string has a line break in it, so all that is at the ends of lines is spare.
    json.split(['\n', '\r']).map(str::trim).collect()
}
