//! The module `tuning`: a function for each value in `assets/tuning.toml`.

use super::document::{self, Value};
use super::keys::{self, Keys};
use super::{Build, Result};

const PATH: &str = "assets/tuning.toml";

pub(super) fn generate(build: &mut Build) -> Result<String> {
    let mut entries = document::Document::new();
    if build.root.join(PATH).exists() {
        entries = document::read(build.root, PATH)?;
    }
    let mut taken = Keys::new("tuning");
    let mut functions = String::new();
    let mut knobs = String::new();
    for (place, (key, value)) in entries.iter().enumerate() {
        let origin = format!("{PATH}: {key}");
        let (variant, rust_type, literal) =
            typed(value).map_err(|problem| format!("{origin}: {problem}"))?;
        let name = keys::field_name(key);
        taken.add_key(&name, &origin, ())?;
        let getter = variant.to_lowercase();
        functions += &format!(
            "#[doc = {origin:?}]\n#[inline]\n\
             pub fn r#{name}() -> {rust_type} {{ super::knobs()[{place}].value.{getter}() }}\n"
        );
        knobs += &format!("    Knob {{ name: {key:?}, value: Tuned::{variant}({literal}) }},\n");
    }
    build.values.add_list("TUNING", "Knob", &knobs);
    Ok(functions)
}

/// Its variant of `Tuned`, its type and its code.
fn typed(value: &Value) -> Result<(&'static str, &'static str, String)> {
    let whole = |number: i64| match i32::try_from(number) {
        Ok(number) => Ok(("Whole", "i32", number.to_string())),
        Err(_) => Err(format!("too large for a whole number; write {number}.0")),
    };
    match value {
        Value::Flag(flag) => Ok(("Flag", "bool", flag.to_string())),
        Value::Whole(number) => whole((*number).into()),
        Value::Signed(number) => whole(*number),
        Value::Decimal(number) if number.is_finite() => Ok(("Decimal", "f32", format!("{number:?}"))),
        Value::Decimal(_) => Err("too large, or not a number; write one such as 0.5".into()),
        Value::Text(text) => Ok(("Text", "&'static str", format!("{text:?}"))),
        _ => Err("not a single value; write a number, true, false or \"text\", and keep lists in assets/tables".into()),
    }
}
