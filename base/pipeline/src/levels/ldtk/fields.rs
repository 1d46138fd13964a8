//! The fields of LDtk's entities and levels.

use super::super::super::Result;
use super::super::key;
use super::super::model::{self, PROPERTIES, Source};
use super::super::reader::Reader;
use super::super::values::{Class, Kind, Value, Values};
use super::json::{Definitions, Field, FieldDefinition, Layer};
use serde_json::Value as Json;

/// What a level's own points are counted in, as they belong to no layer.
const USUAL_CELL: f32 = 16.0;

pub fn declare(defs: &Definitions, source: &mut Source) {
    for choice in defs.enums.iter().chain(&defs.external_enums) {
        let values = choice.values.iter().map(|value| value.id.clone());
        source
            .choices
            .push((choice.identifier.clone(), values.collect()));
    }
    let field = |field: &FieldDefinition| {
        let kind = kind(&field.kind, &source.choices);
        // A list is never missing, and leaves out its empty items.
        let is_optional = field.can_be_null && !matches!(kind, Kind::List(_));
        (field.identifier.clone(), kind, is_optional)
    };
    let class = |name: &str, fields: &[FieldDefinition]| Class {
        name: name.into(),
        fields: fields.iter().map(field).collect(),
    };
    let mut classes: Vec<_> = defs
        .entities
        .iter()
        .map(|entity| class(&entity.identifier, &entity.field_defs))
        .collect();
    if !defs.level_fields.is_empty() {
        classes.push(class(PROPERTIES, &defs.level_fields));
    }
    source.classes = classes;
}

pub fn read(reader: &Reader, fields: &[Field], layer: Option<&Layer>) -> Result<Values> {
    let choices = &reader.source.choices;
    let mut values = Vec::new();
    for Field {
        identifier,
        kind: name,
        value: json,
    } in fields
    {
        let Some(value) = value(json, &kind(name, choices), layer, choices) else {
            return Err(reader.problem(format!(
                "the field {identifier} holds {json}, which is no {name}; set it again in LDtk"
            )));
        };
        values.push((identifier.clone(), value));
    }
    Ok(values)
}

/// A number in place of an entity's long id. It stays the same as the level is edited.
pub fn id(iid: &str) -> u32 {
    crc32fast::hash(iid.as_bytes())
}

type Choices = [(String, Vec<String>)];

fn kind(name: &str, choices: &Choices) -> Kind {
    if let Some(item) = name.strip_prefix("Array<") {
        return Kind::List(simple_kind(item.trim_end_matches('>'), choices).into());
    }
    simple_kind(name, choices)
}

fn simple_kind(name: &str, choices: &Choices) -> Kind {
    match (name, name.split_once("Enum.")) {
        ("Int", _) => Kind::Whole,
        ("Float", _) => Kind::Number,
        ("Bool", _) => Kind::Flag,
        ("Color", _) => Kind::Color,
        ("Point", _) => Kind::Point,
        ("Tile", _) => Kind::Area,
        ("EntityRef", _) => Kind::Entity,
        (_, Some((_, choice))) if choices.iter().any(|(known, _)| known == choice) => {
            Kind::Choice(key(choice))
        }
        _ => Kind::Text,
    }
}

fn value(json: &Json, kind: &Kind, layer: Option<&Layer>, choices: &Choices) -> Option<Value> {
    let number = |json: &Json| {
        json.as_f64()
            .map(|number| number as f32)
            .filter(|number| number.is_finite())
    };
    Some(match kind {
        _ if json.is_null() => Value::Empty,
        Kind::Flag => Value::Flag(json.as_bool()?),
        Kind::Whole => Value::Whole(json.as_i64()?.try_into().ok()?),
        Kind::Number => Value::Number(number(json)?),
        Kind::Text | Kind::Level | Kind::NoFile => Value::Text(json.as_str()?.into()),
        Kind::Color => Value::Color(model::color(json.as_str()?)?),
        Kind::Entity => Value::Entity(id(json["entityIid"].as_str()?)),
        Kind::Area => Value::Area([
            number(&json["x"])?,
            number(&json["y"])?,
            number(&json["w"])?,
            number(&json["h"])?,
        ]),
        Kind::Point => {
            let side = layer.map_or(USUAL_CELL, |layer| layer.grid_size.get().into());
            let [x, y] = layer.map_or([0.0; 2], |layer| [layer.offset_x, layer.offset_y]);
            Value::Point([
                x + (number(&json["cx"])? + 0.5) * side,
                y + (number(&json["cy"])? + 0.5) * side,
            ])
        }
        Kind::Choice(choice) => {
            let (name, values) = choices.iter().find(|(name, _)| key(name) == *choice)?;
            Value::Choice(
                name.clone(),
                values.iter().find(|&value| json == value)?.clone(),
            )
        }
        Kind::List(item) => {
            let items = json
                .as_array()?
                .iter()
                .map(|json| value(json, item, layer, choices));
            Value::List(items.collect::<Option<_>>()?)
        }
    })
}
