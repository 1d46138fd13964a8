//! Writes a struct for each type of entity, the entities of each level, and their enums.

use super::super::report::Report;
use super::super::{Build, Result};
use super::fields::Fields;
use super::model::Source;
use super::tile_tables::TileTables;
use super::{Keyed, key, places};
use crate::renamed::Names;
use crate::values::Values;
use std::collections::BTreeMap;

struct Class<'a> {
    origin: &'a str,
    fields: Fields,
    /// The code of its entities, by their level's place.
    placed: BTreeMap<usize, String>,
}

pub(super) fn code(
    build: &mut Build,
    sources: &[Source],
    levels: &[Keyed],
    tiles: &mut TileTables,
    names: &mut Names,
) -> Result<String> {
    let mut classes = gather(sources, build.report);
    for (number, keyed) in levels.iter().enumerate() {
        for entity in &keyed.level.entities {
            let name = key(&entity.class);
            let place = places::literal(build, keyed, entity, tiles)?;
            if let Some(class) = classes.get_mut(&name) {
                let fields = class.fields.literal(&entity.values);
                *class.placed.entry(number).or_default() +=
                    &format!("    entities::{name} {{ place: {place}, {fields}}},\n");
            }
        }
    }
    let mut structs = String::new();
    for (number, (name, class)) in classes.iter().enumerate() {
        structs += &class.declare(name, &format!("ENTITIES_{number}"), &mut build.values);
    }
    Ok(format!(
        "/// A struct for each type of entity in `assets/levels`.\npub mod entities {{\n{structs}}}\n\
         /// The enums that entities' fields have.\npub mod choices {{\n{}}}\n",
        choices(sources, names, &mut build.values)
    ))
}

/// Each type of entity by its key, from what files declare and from the entities placed.
fn gather<'a>(sources: &'a [Source], report: &mut Report) -> BTreeMap<String, Class<'a>> {
    let mut classes = BTreeMap::new();
    for source in sources {
        let origin = source.path.as_str();
        let new_class = || Class {
            origin,
            fields: Fields::default(),
            placed: BTreeMap::new(),
        };
        let mut warn = |class: &str, why| report.warnings.push(format!("{origin}: {class}: {why}"));
        for declared in &source.classes {
            let class = classes.entry(key(&declared.name)).or_insert_with(new_class);
            for (name, kind, is_optional) in &declared.fields {
                if let Some(why) = class.fields.declare(name, kind, *is_optional) {
                    warn(&declared.name, why);
                }
            }
        }
        for entity in source.levels.iter().flat_map(|level| &level.entities) {
            let class = classes.entry(key(&entity.class)).or_insert_with(new_class);
            for why in class.fields.learn(&entity.values, false) {
                warn(&entity.class, why);
            }
        }
    }
    let levels = sources.iter().flat_map(|source| &source.levels);
    for entity in levels.flat_map(|level| &level.entities) {
        if let Some(class) = classes.get_mut(&key(&entity.class)) {
            class.fields.allow(&entity.values);
        }
    }
    classes
}

fn choices(sources: &[Source], names: &mut Names, values: &mut Values) -> String {
    let mut enums = BTreeMap::<_, BTreeMap<_, _>>::new();
    for source in sources {
        for (name, values) in &source.choices {
            let variants = enums.entry(key(name)).or_default();
            variants.extend(values.iter().map(|value| (key(value), &source.path)));
        }
    }
    let declare = |(name, variants): (String, _)| {
        let variants = Vec::from_iter(variants);
        names.declare(&name, "An enum of an LDtk project.", &variants)
            + &values.add_keys(&format!("choices::{name}"), &variants)
    };
    enums.into_iter().map(declare).collect()
}

impl Class<'_> {
    /// Only the levels that have any are listed, as most types are in few of them.
    fn declare(&self, name: &str, list: &str, values: &mut Values) -> String {
        let mut table = String::new();
        for (level, entities) in &self.placed {
            table += &format!("({level}, &[\n{entities}]),\n");
        }
        values.add_typed(list, &format!("(u32, &[entities::{name}])"), &table);
        format!(
            "#[doc = {:?}]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct {name} {{
    /// Where it is.
    pub place: super::Place,
{}}}
impl {name} {{
    /// Those in `level`, in the editor's order.
    pub fn all_in(level: super::Level) -> &'static [Self] {{
        super::of_level(super::values::{list}.get(), level)
    }}
}}
{}",
            self.origin,
            self.fields.declaration(),
            self.fields.loader(name, "place"),
        )
    }
}
