//! Works out a struct's fields from the values that editors have given them, and writes both.

use super::key;
use super::places::{area, point};
use super::values::{Kind, Value};
use crate::keys::{self, lines};
use std::collections::BTreeMap;

/// By their names in Rust.
#[derive(Default)]
pub struct Fields(BTreeMap<String, Field>);

struct Field {
    /// `None` while every value seen is empty.
    kind: Option<Kind>,
    is_optional: bool,
    is_contested: bool,
}

/// Values that are of no one kind.
struct Mixed;

impl Fields {
    /// Returns a complaint, the first time that a field's kinds disagree.
    pub fn declare(&mut self, name: &str, kind: &Kind, is_optional: bool) -> Option<String> {
        self.add(name, Ok(Some(kind.clone())), is_optional)
    }

    /// Like `declare`, for the values of one entity, tile or layer.
    pub fn learn(&mut self, values: &[(String, Value)], are_optional: bool) -> Vec<String> {
        let add = |(name, value): &(String, Value)| self.add(name, kind_of(value), are_optional);
        values.iter().filter_map(add).collect()
    }

    /// Makes optional each field that has nothing in `values`. Call it once all have been learnt.
    pub fn allow(&mut self, values: &[(String, Value)]) {
        let values = by_field(values);
        for (name, field) in &mut self.0 {
            let value = values.get(name);
            field.is_optional |= value.is_none_or(|value| is_empty(value, field.kind()));
        }
    }

    /// What goes between the braces of the struct.
    pub fn declaration(&self) -> String {
        lines(self.usable(), |(name, field)| {
            let mut kind = type_of(field.kind());
            if field.is_optional {
                kind = format!("::core::option::Option<{kind}>");
            }
            format!("/// As set in the editor.\n    pub r#{name}: {kind},")
        })
    }

    /// What lets a running game be given a struct that has these fields, after any `others`.
    pub fn loader(&self, name: &str, others: &str) -> String {
        let fields: String = self
            .usable()
            .map(|(name, _)| format!("r#{name} "))
            .collect();
        format!("loadable!({name} {{ {others} {fields}}});\n")
    }

    /// What goes between the braces of one with these values.
    pub fn literal(&self, values: &[(String, Value)]) -> String {
        let values = by_field(values);
        let mut fields = String::new();
        for (name, field) in self.usable() {
            let value = values.get(name);
            let code = match value.and_then(|value| code_of(value, field.kind())) {
                Some(code) if field.is_optional => format!("Some({code})"),
                Some(code) => code,
                None => "None".into(),
            };
            fields += &format!("r#{name}: {code}, ");
        }
        fields
    }

    fn usable(&self) -> impl Iterator<Item = (&String, &Field)> {
        self.0.iter().filter(|(_, field)| !field.is_contested)
    }

    fn add(
        &mut self,
        name: &str,
        kind: Result<Option<Kind>, Mixed>,
        is_optional: bool,
    ) -> Option<String> {
        let field = self.0.entry(field_name(name)).or_insert(Field {
            kind: None,
            is_optional,
            is_contested: false,
        });
        field.is_optional |= is_optional;
        if field.is_contested {
            return None;
        }
        match kind.and_then(|kind| common(field.kind.clone(), kind)) {
            Ok(kind) => field.kind = kind,
            Err(Mixed) => field.is_contested = true,
        }
        field.is_contested.then(|| {
            format!(
                "the field {name:?} is left out, as its values are not all of one simple type; give it one"
            )
        })
    }
}

impl Field {
    /// One that has only ever been empty is taken for text.
    fn kind(&self) -> &Kind {
        self.kind.as_ref().unwrap_or(&Kind::Text)
    }
}

fn by_field(values: &[(String, Value)]) -> BTreeMap<String, &Value> {
    let values = values.iter().map(|(name, value)| (field_name(name), value));
    values.collect()
}

/// Without the `r#` that lets it be a keyword. Every entity has a `place` already.
fn field_name(name: &str) -> String {
    match keys::field_name(name) {
        name if name == "place" => name + "_",
        name => name,
    }
}

fn kind_of(value: &Value) -> Result<Option<Kind>, Mixed> {
    Ok(Some(match value {
        Value::Empty => return Ok(None),
        Value::Unusable => return Err(Mixed),
        Value::Flag(_) => Kind::Flag,
        Value::Whole(_) => Kind::Whole,
        Value::Number(_) => Kind::Number,
        Value::Text(_) | Value::File(..) => Kind::Text,
        Value::Color(_) => Kind::Color,
        Value::Point(_) => Kind::Point,
        Value::Area(_) => Kind::Area,
        Value::Entity(_) => Kind::Entity,
        Value::Level(..) => Kind::Level,
        Value::NoFile(_) => Kind::NoFile,
        Value::Choice(choice, _) => Kind::Choice(key(choice)),
        Value::List(items) => {
            let mut kind = None;
            for item in items {
                kind = common(kind, kind_of(item)?)?;
            }
            return Ok(kind.map(|kind| Kind::List(kind.into())));
        }
    }))
}

fn common(a: Option<Kind>, b: Option<Kind>) -> Result<Option<Kind>, Mixed> {
    use Kind::{Level, List, NoFile, Number, Text, Whole};
    let (a, b) = match (a, b) {
        (Some(a), Some(b)) => (a, b),
        (a, b) => return Ok(a.or(b)),
    };
    match (a, b) {
        (a, b) if a == b => Ok(Some(a)),
        (Whole | Number, Whole | Number) => Ok(Some(Number)),
        (Level | NoFile, Level | NoFile) => Ok(Some(Level)),
        (Text | Level | NoFile, Text | Level | NoFile) => Ok(Some(Text)),
        (List(a), List(b)) => Ok(common(Some(*a), Some(*b))?.map(|kind| List(kind.into()))),
        _ => Err(Mixed),
    }
}

fn type_of(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "bool".into(),
        Kind::Whole => "i32".into(),
        Kind::Number => "f32".into(),
        Kind::Text | Kind::NoFile => "&'static str".into(),
        Kind::Color => "[u8; 4]".into(),
        Kind::Point => "super::Vec2".into(),
        Kind::Area => "super::Rect".into(),
        Kind::Entity => "u32".into(),
        Kind::Level => "super::Level".into(),
        Kind::Choice(name) => format!("super::choices::{name}"),
        Kind::List(item) => format!("&'static [{}]", type_of(item)),
    }
}

fn is_empty(value: &Value, kind: &Kind) -> bool {
    match value {
        Value::Empty | Value::Unusable => true,
        Value::NoFile(_) => *kind == Kind::Level,
        // An empty list is of no kind, so it may be among values that are not lists.
        Value::List(_) => !matches!(kind, Kind::List(_)),
        _ => false,
    }
}

/// `None` if it is empty. A list leaves such items out.
fn code_of(value: &Value, kind: &Kind) -> Option<String> {
    if is_empty(value, kind) {
        return None;
    }
    Some(match (value, kind) {
        (Value::Flag(flag), _) => flag.to_string(),
        (Value::Whole(whole), Kind::Number) => format!("{:?}", *whole as f32),
        (Value::Whole(whole), _) => whole.to_string(),
        (Value::Number(number), _) => format!("{number:?}"),
        (Value::Level(_, key), Kind::Level) => format!("super::Level::{key}"),
        (Value::Text(text) | Value::Level(text, _) | Value::NoFile(text), _) => {
            format!("{:?}", text.replace("\r\n", "\n"))
        }
        (Value::Color(color), _) => format!("{color:?}"),
        (Value::Point(at), _) => point(*at),
        (Value::Area(numbers), _) => area(*numbers),
        (Value::Entity(id), _) => id.to_string(),
        (Value::Choice(name, value), _) => format!("super::choices::{}::{}", key(name), key(value)),
        (Value::List(items), Kind::List(kind)) => {
            let items = items.iter().filter_map(|item| code_of(item, kind));
            format!("&[{}]", items.collect::<Vec<_>>().join(", "))
        }
        _ => return None,
    })
}
