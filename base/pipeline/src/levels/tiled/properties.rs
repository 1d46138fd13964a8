//! Custom properties as fields. A class's members are flattened: `stats.speed` is `stats_speed`.
//! Tiled saves only the members that differ from their class, so the rest come from the project.

use super::super::super::{Result, links};
use super::super::model;
use super::super::reader::Reader;
use super::super::values::{Value, Values};
use super::element::Element;
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;

type Fields = BTreeMap<String, Value>;

/// Only a class that holds itself goes deeper.
const DEEPEST: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Project {
    property_types: Vec<Class>,
    #[serde(skip)]
    path: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Class {
    name: String,
    members: Vec<Property>,
}

/// One in JSON: a class's member, an item of a list, or one in a map.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    r#type: String,
    /// Its class, if it is one.
    #[serde(alias = "propertyType")]
    propertytype: String,
    value: Json,
}

impl Project {
    pub fn read(reader: &mut Reader, path: Option<&str>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::default());
        };
        let project: Self = serde_json::from_str(&reader.read_text(path)?).map_err(|error| {
            reader.needing(format!(
                "{path}: not a Tiled project ({error}); save it again from Tiled"
            ))
        })?;
        let path = path.into();
        Ok(Self { path, ..project })
    }

    /// Of something of this class. The first of `lineage` that has a property decides it.
    pub fn values(&self, class: &str, lineage: &[&Element]) -> Result<Values> {
        let mut fields = self.defaults(class, "", 0);
        for owner in lineage.iter().rev() {
            self.add_properties(owner, "", &mut fields)?;
        }
        Ok(fields.into_iter().collect())
    }

    fn members(&self, class: &str) -> &[Property] {
        let found = self.property_types.iter().find(|known| known.name == class);
        found.map_or(&[], |class| &class.members)
    }

    fn defaults(&self, class: &str, prefix: &str, depth: usize) -> Fields {
        let mut fields = Fields::new();
        for member in self.members(class).iter().filter(|_| depth < DEEPEST) {
            let name = format!("{prefix}{}", member.name);
            if member.r#type == "class" {
                let inner = self.defaults(&member.propertytype, &format!("{name} "), depth + 1);
                fields.extend(inner);
            }
            self.add_json(name, member, &member.value, &self.path, &mut fields);
        }
        fields
    }

    fn add_missing_defaults(&self, class: &str, name: &str, fields: &mut Fields) {
        for (member, value) in self.defaults(class, &format!("{name} "), 0) {
            fields.entry(member).or_insert(value);
        }
    }

    fn add_properties(&self, owner: &Element, prefix: &str, fields: &mut Fields) -> Result<()> {
        let Some(list) = owner.child("properties") else {
            return Ok(());
        };
        if list.content.starts_with('[') {
            let listed = serde_json::from_str::<Vec<Property>>(&list.content);
            for property in listed.map_err(|_| owner.problem("properties"))? {
                self.add_missing_defaults(&property.propertytype, &property.name, fields);
                let name = property.name.clone();
                self.add_json(name, &property, &property.value, &list.file, fields);
            }
        }
        for property in list.all("property") {
            let name = format!("{prefix}{}", property.text("name").unwrap_or_default());
            if property.text("type") == Some("class") {
                let class = property.text("propertytype").unwrap_or_default();
                self.add_missing_defaults(class, &name, fields);
                self.add_properties(property, &format!("{name} "), fields)?;
            } else {
                fields.insert(name, from_xml(property)?);
            }
        }
        Ok(())
    }

    /// `like` has its type. JSON does not repeat those of a class's members.
    fn add_json(&self, name: String, like: &Property, json: &Json, file: &str, to: &mut Fields) {
        let Json::Object(members) = json else {
            if like.r#type != "class" {
                to.insert(name, from_json(&like.r#type, json, file));
            }
            return;
        };
        let unknown = Property::default();
        for (member, json) in members {
            let mut known = self.members(&like.propertytype).iter();
            let like = known.find(|known| known.name == *member);
            let name = format!("{name} {member}");
            self.add_json(name, like.unwrap_or(&unknown), json, file, to);
        }
    }
}

fn from_xml(property: &Element) -> Result<Value> {
    match property.text("type").unwrap_or("string") {
        "list" => {
            let items = property.all("item").map(from_xml);
            Ok(Value::List(items.collect::<Result<_>>()?))
        }
        "class" => Ok(Value::Unusable),
        kind => {
            let text = property.text("value").unwrap_or(&property.content);
            simple(kind, text, &property.file).ok_or_else(|| property.problem("value"))
        }
    }
}

/// If `kind` is empty, the value itself decides.
fn from_json(kind: &str, json: &Json, file: &str) -> Value {
    let kind = match json {
        Json::Null => return Value::Empty,
        Json::Object(_) => return Value::Unusable,
        Json::Array(items) => {
            let item = |item: &Json| match item["type"].as_str() {
                Some(kind) => from_json(kind, &item["value"], file),
                None => from_json("", item, file),
            };
            return Value::List(items.iter().map(item).collect());
        }
        _ if !kind.is_empty() => kind,
        Json::Bool(_) => "bool",
        Json::Number(number) if number.is_f64() => "float",
        Json::Number(_) => "int",
        Json::String(_) => "string",
    };
    let text = json.as_str().map_or_else(|| json.to_string(), Into::into);
    simple(kind, &text, file).unwrap_or(Value::Unusable)
}

/// `file` is the one that it is written in.
fn simple(kind: &str, text: &str, file: &str) -> Option<Value> {
    Some(match (kind, text) {
        ("color", "") | ("object", "0") => Value::Empty,
        ("bool", _) => Value::Flag(text.parse().ok()?),
        ("int", _) => Value::Whole(text.parse().ok()?),
        ("float", _) => Value::Number(
            text.parse()
                .ok()
                .filter(|number: &f32| number.is_finite())?,
        ),
        ("color", _) => Value::Color(model::color(text)?),
        ("object", _) => Value::Entity(text.parse().ok()?),
        ("file", _) => Value::File(text.into(), links::follow(file, text).unwrap_or_default()),
        _ => Value::Text(text.into()),
    })
}
