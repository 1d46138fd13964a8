//! Works out each type of entity's fields, from what files declare and from the entities placed.

use super::super::keys::{composed, spelled};
use super::super::report::Report;
use super::model::{Kind, Source, Value};
use super::tables::key;
use heck::ToSnakeCase;
use std::collections::BTreeMap;

/// By their keys.
pub type Classes<'a> = BTreeMap<String, Class<'a>>;

pub struct Class<'a> {
    pub origin: &'a str,
    /// By their names in Rust.
    pub fields: BTreeMap<String, Field<'a>>,
}

pub struct Field<'a> {
    /// As in the editor.
    name: &'a str,
    /// `None` while every value seen is empty.
    pub kind: Option<Kind>,
    pub is_optional: bool,
    is_contested: bool,
}

pub fn gather<'a>(sources: &'a [Source], report: &mut Report) -> Classes<'a> {
    let mut classes = Classes::new();
    for source in sources {
        let origin = source.path.as_str();
        let new_class = || Class {
            origin,
            fields: BTreeMap::new(),
        };
        for declared in &source.classes {
            let class = classes.entry(key(&declared.name)).or_insert_with(new_class);
            for (name, kind, is_optional) in &declared.fields {
                let clash = class.note(name, Ok(Some(kind.clone())), *is_optional);
                report
                    .warnings
                    .extend(clash.map(|why| format!("{origin}: {}: {why}", declared.name)));
            }
        }
        for entity in source.levels.iter().flat_map(|level| &level.entities) {
            let class = classes.entry(key(&entity.class)).or_insert_with(new_class);
            for (name, value) in &entity.fields {
                let clash = class.note(name, kind_of(value), matches!(value, Value::Empty));
                report
                    .warnings
                    .extend(clash.map(|why| format!("{origin}: {}: {why}", entity.class)));
            }
        }
    }

    let levels = sources.iter().flat_map(|source| &source.levels);
    for entity in levels.flat_map(|level| &level.entities) {
        let Some(class) = classes.get_mut(&key(&entity.class)) else {
            continue;
        };
        let own: BTreeMap<_, _> = entity
            .fields
            .iter()
            .map(|(name, value)| (field_name(name), value))
            .collect();
        for (name, field) in &mut class.fields {
            field.is_optional |= match own.get(name) {
                None => true,
                // An empty list is of no kind, so it may be among values that are not lists.
                Some(Value::List(_)) => !matches!(field.kind, Some(Kind::List(_))),
                Some(_) => false,
            };
        }
    }
    for class in classes.values_mut() {
        class.fields.retain(|_, field| !field.is_contested);
    }
    classes
}

/// Values that are of no one kind.
struct Mixed;

impl<'a> Class<'a> {
    /// Returns a complaint, the first time that a field's values disagree.
    fn note(
        &mut self,
        name: &'a str,
        kind: Result<Option<Kind>, Mixed>,
        is_optional: bool,
    ) -> Option<String> {
        let field = self.fields.entry(field_name(name)).or_insert(Field {
            name,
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
                "the field {:?} is left out, as its values are not all of one simple type; give it one",
                field.name
            )
        })
    }
}

fn kind_of(value: &Value) -> Result<Option<Kind>, Mixed> {
    Ok(Some(match value {
        Value::Empty => return Ok(None),
        Value::Unusable => return Err(Mixed),
        Value::Flag(_) => Kind::Flag,
        Value::Whole(_) => Kind::Whole,
        Value::Number(_) => Kind::Number,
        Value::Text(_) => Kind::Text,
        Value::Color(_) => Kind::Color,
        Value::Point(_) => Kind::Point,
        Value::Area(_) => Kind::Area,
        Value::Entity(_) => Kind::Entity,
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
    match (a, b) {
        (None, kind) | (kind, None) => Ok(kind),
        (a, b) if a == b => Ok(a),
        (Some(Kind::Whole | Kind::Number), Some(Kind::Whole | Kind::Number)) => {
            Ok(Some(Kind::Number))
        }
        (Some(Kind::List(a)), Some(Kind::List(b))) => {
            Ok(common(Some(*a), Some(*b))?.map(|kind| Kind::List(kind.into())))
        }
        _ => Err(Mixed),
    }
}

/// Without the `r#` that lets it be a keyword.
pub fn field_name(name: &str) -> String {
    let name = composed(&spelled(name).to_snake_case());
    match name.as_str() {
        "" => "unnamed".into(),
        "place" | "self" | "super" | "crate" => name + "_",
        _ if !name.starts_with(unicode_ident::is_xid_start) => format!("_{name}"),
        _ => name,
    }
}
