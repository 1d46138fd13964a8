//! Writes a struct for each type of entity, the entities of each level, and their enums.

use super::super::keys::lines;
use super::super::report::Report;
use super::classes::{self, Class, Field};
use super::model::{Entity, Kind, Source, Value, tame};
use super::renamed::Names;
use super::tables::{Levels, key};
use std::collections::BTreeMap;

/// Written out in full, as an entity may have any name.
const MATH: &str = "::macroquad::math";

pub fn code(sources: &[Source], levels: &Levels, names: &mut Names, report: &mut Report) -> String {
    let mut structs = String::new();
    let classes = classes::gather(sources, report);
    let mut placed = BTreeMap::<_, Vec<_>>::new();
    for (number, (_, (_, level))) in levels.iter().enumerate() {
        for entity in &level.entities {
            placed
                .entry((key(&entity.class), number))
                .or_default()
                .push(entity);
        }
    }
    for (name, class) in &classes {
        let table = lines(0..levels.iter().count(), |level| {
            let entities = placed.get(&(name.clone(), level)).into_iter().flatten();
            format!(
                "&[\n{}],",
                lines(entities, |entity| literal(name, class, entity))
            )
        });
        structs += &declare(name, class, &table);
    }
    format!(
        "/// A struct for each type of entity in `assets/levels`.\npub mod entities {{\n{structs}}}\n\
         /// The enums that entities' fields have.\npub mod choices {{\n{}}}\n",
        choices(sources, names)
    )
}

fn choices(sources: &[Source], names: &mut Names) -> String {
    let mut enums = BTreeMap::<_, BTreeMap<_, _>>::new();
    for source in sources {
        for (name, values) in &source.choices {
            let variants = enums.entry(key(name)).or_default();
            variants.extend(values.iter().map(|value| (key(value), &source.path)));
        }
    }
    let declare = |(name, variants): (String, _)| {
        names.declare(
            &name,
            "An enum of an LDtk project.",
            &Vec::from_iter(variants),
        )
    };
    enums.into_iter().map(declare).collect()
}

fn declare(name: &str, class: &Class, table: &str) -> String {
    let fields = lines(&class.fields, |(name, field)| {
        let mut kind = type_of(kind_of(field));
        if field.is_optional {
            kind = format!("::core::option::Option<{kind}>");
        }
        format!("/// As set in the editor.\n    pub r#{name}: {kind},")
    });
    format!(
        "#[doc = {:?}]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct {name} {{
    /// Where it is.
    pub place: super::Place,
{fields}}}
impl {name} {{
    /// Those in `level`, in the editor's order.
    pub fn all_in(level: super::Level) -> &'static [Self] {{
        #[allow(clippy::approx_constant)]
        static BY_LEVEL: &[&[{name}]] = &[\n{table}];
        BY_LEVEL[level as usize]
    }}
}}
",
        class.origin
    )
}

/// A field that has only ever been empty is taken for text.
fn kind_of<'a>(field: &'a Field) -> &'a Kind {
    field.kind.as_ref().unwrap_or(&Kind::Text)
}

fn type_of(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "bool".into(),
        Kind::Whole => "i32".into(),
        Kind::Number => "f32".into(),
        Kind::Text => "&'static str".into(),
        Kind::Color => "[u8; 4]".into(),
        Kind::Point => format!("{MATH}::Vec2"),
        Kind::Area => format!("{MATH}::Rect"),
        Kind::Entity => "u32".into(),
        Kind::Choice(name) => format!("super::choices::{name}"),
        Kind::List(item) => format!("&'static [{}]", type_of(item)),
    }
}

fn literal(name: &str, class: &Class, entity: &Entity) -> String {
    let named = |(name, value)| (classes::field_name(name), value);
    let values: BTreeMap<_, _> = entity
        .fields
        .iter()
        .map(|(name, value)| named((name, value)))
        .collect();
    let mut fields = String::new();
    for (name, field) in &class.fields {
        let code = match values
            .get(name)
            .and_then(|value| value_of(value, kind_of(field)))
        {
            Some(value) if field.is_optional => format!("Some({value})"),
            Some(value) => value,
            None => "None".into(),
        };
        fields += &format!(", r#{name}: {code}");
    }
    let points: Vec<_> = entity.points.iter().copied().map(point).collect();
    format!(
        "{name} {{ place: super::Place {{ id: {}, name: {:?}, at: {}, area: {}, rotation: {:?}, \
         points: &[{}] }}{fields} }},",
        entity.id,
        entity.name,
        point(entity.at),
        area(entity.area),
        tame(entity.degrees.to_radians()),
        points.join(", ")
    )
}

/// `None` if it is empty. A list leaves such items out.
fn value_of(value: &Value, kind: &Kind) -> Option<String> {
    Some(match (value, kind) {
        (Value::Empty | Value::Unusable, _) => return None,
        (Value::Flag(flag), _) => flag.to_string(),
        (Value::Whole(whole), Kind::Number) => format!("{:?}", *whole as f32),
        (Value::Whole(whole), _) => whole.to_string(),
        (Value::Number(number), _) => format!("{number:?}"),
        (Value::Text(text), _) => format!("{:?}", text.replace("\r\n", "\n")),
        (Value::Color(color), _) => format!("{color:?}"),
        (Value::Point(at), _) => point(*at),
        (Value::Area(numbers), _) => area(*numbers),
        (Value::Entity(id), _) => id.to_string(),
        (Value::Choice(name, value), _) => format!("super::choices::{}::{}", key(name), key(value)),
        (Value::List(items), Kind::List(kind)) => {
            let items: Vec<_> = items
                .iter()
                .filter_map(|item| value_of(item, kind))
                .collect();
            format!("&[{}]", items.join(", "))
        }
        (Value::List(_), _) => return None,
    })
}

fn point(at: [f32; 2]) -> String {
    let [x, y] = at.map(tame);
    format!("{MATH}::Vec2::new({x:?}, {y:?})")
}

fn area(numbers: [f32; 4]) -> String {
    let [x, y, width, height] = numbers.map(tame);
    format!("{MATH}::Rect::new({x:?}, {y:?}, {width:?}, {height:?})")
}
