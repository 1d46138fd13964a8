//! `GameEvent` and its typed keys, from `assets/events.toml`.
//! Payload types are copied as written: it is the compiler that finds a misspelled one.

use super::Result;
use super::document::{self, Document, Value};
use super::keys::{self, Keys};
use std::path::Path;

const PATH: &str = "assets/events.toml";

pub fn generate(root: &Path) -> Result<String> {
    let events = if root.join(PATH).exists() {
        document::read(root, PATH)?
    } else {
        Document::new()
    };
    let mut taken = Keys::new("GameEvent");
    let mut variants = String::new();
    let mut constants = String::new();
    let mut names = String::new();
    for (name, payload) in &events {
        let origin = format!("{PATH}: {name}");
        let variant = taken.add(name, &origin, ())?;
        let constant = name.to_uppercase();
        // A name of one letter would be spelled the same as a variant and as a constant.
        if !keys::is_snake_case(name) || constant == variant {
            return Err(format!(
                "{origin}: not a usable name; write one like score_changed"
            ));
        }
        let payload = match payload {
            Value::Text(payload) if looks_like_a_type(payload) => payload.trim(),
            _ => {
                return Err(format!(
                    "{origin}: not a type; give a Rust type in quotes, or \"()\" for none"
                ));
            }
        };
        let (fields, binding, value) = match payload {
            "()" => (String::new(), "", "&()"),
            _ => (format!("({payload})"), "(payload)", "payload"),
        };
        variants += &format!("    /// `{name}` in `{PATH}`.\n    {variant}{fields}, // {origin}\n");
        names += &format!("    Self::{variant} {{ .. }} => {name:?},\n");
        constants += &format!("/// The key for listening to [`Self::{variant}`].\n");
        constants += &format!(
            "pub const {constant}: EventKey<{payload}> = EventKey {{ payload: |event| \
             match event {{ Self::{variant}{binding} => Some({value}), _ => None }} }};\n"
        );
    }
    Ok(format!(
        "/// Something that happened in the game, as declared in `{PATH}`.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEvent {{
{variants}}}
#[allow(unreachable_patterns, reason = \"there may be only one event\")]
impl GameEvent {{
{constants}/// As written in `{PATH}`.
pub fn name(&self) -> &'static str {{ match *self {{
{names}}} }}
}}
"
    ))
}

fn looks_like_a_type(text: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || " _:<>()[],;&'".contains(c);
    !text.trim().is_empty() && text.chars().all(allowed)
}
