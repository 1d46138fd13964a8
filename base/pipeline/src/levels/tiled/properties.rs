//! Custom properties as fields. A class's members are flattened: `stats.speed` is `stats_speed`.
//! Tiled saves only the members that differ from their class, so the rest come from the project.

use super::super::super::Result;
use super::super::model::{self, Value};
use super::super::tilesets::Reader;
use super::xml::Element;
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
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Class {
    name: String,
    members: Vec<Member>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Member {
    name: String,
    r#type: String,
    property_type: String,
    value: Json,
}

impl Project {
    pub fn read(reader: &mut Reader, path: Option<&str>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::default());
        };
        serde_json::from_str(&reader.read_text(path)?).map_err(|error| {
            reader.needing(format!(
                "{path}: not a Tiled project ({error}); save it again from Tiled"
            ))
        })
    }

    /// Of something of this class. The first of `lineage` that has a property decides it.
    pub fn fields(&self, class: &str, lineage: &[&Element]) -> Result<Vec<(String, Value)>> {
        let mut fields = Fields::new();
        self.add_defaults(class, "", &Json::Null, 0, &mut fields);
        for owner in lineage.iter().rev() {
            self.add_properties(owner, "", &mut fields)?;
        }
        Ok(fields.into_iter().collect())
    }

    /// `own` has values that take the place of the class's.
    fn add_defaults(
        &self,
        class: &str,
        prefix: &str,
        own: &Json,
        depth: usize,
        fields: &mut Fields,
    ) {
        let classes = self
            .property_types
            .iter()
            .filter(|known| known.name == class && depth < DEEPEST);
        for member in classes.flat_map(|class| &class.members) {
            let name = format!("{prefix}{}", member.name);
            let json = own.get(&member.name).unwrap_or(&member.value);
            if member.r#type == "class" {
                self.add_defaults(
                    &member.property_type,
                    &format!("{name} "),
                    json,
                    depth + 1,
                    fields,
                );
                continue;
            }
            let text = json.as_str().map_or_else(|| json.to_string(), Into::into);
            if let Some(value) = simple(&member.r#type, &text) {
                fields.entry(name).or_insert(value);
            }
        }
    }

    fn add_properties(&self, owner: &Element, prefix: &str, fields: &mut Fields) -> Result<()> {
        for property in owner
            .all("properties")
            .flat_map(|list| list.all("property"))
        {
            let name = format!("{prefix}{}", property.text("name").unwrap_or_default());
            if property.text("type") == Some("class") {
                let class = property.text("propertytype").unwrap_or_default();
                self.add_defaults(class, &format!("{name} "), &Json::Null, 0, fields);
                self.add_properties(property, &format!("{name} "), fields)?;
            } else {
                fields.insert(name, value(property)?);
            }
        }
        Ok(())
    }
}

fn value(property: &Element) -> Result<Value> {
    match property.text("type").unwrap_or("string") {
        "list" => Ok(Value::List(
            property.all("item").map(value).collect::<Result<_>>()?,
        )),
        "class" => Ok(Value::Unusable),
        kind => {
            let text = property.text("value").unwrap_or(&property.content);
            simple(kind, text).ok_or_else(|| property.problem("value"))
        }
    }
}

fn simple(kind: &str, text: &str) -> Option<Value> {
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
        ("list", _) => return None,
        _ => Value::Text(text.into()),
    })
}
