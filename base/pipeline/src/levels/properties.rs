//! Writes `TileProperties` and `LayerProperties`. Each is one struct for the whole game, with an
//! optional field for every property that any tile, or any layer, has.

use super::super::keys::{Table, lines};
use super::super::report::Report;
use super::fields::Fields;
use super::model::Source;
use super::values::Value;
use super::{Keyed, key};
use crate::Build;

pub struct TileProperties {
    fields: Fields,
    /// It begins with those of a tile that has none.
    table: Table,
}

impl TileProperties {
    pub fn new(sources: &[Source], report: &mut Report) -> Self {
        let mut fields = Fields::default();
        for source in sources {
            for tile in &source.tiles {
                for why in fields.learn(&tile.values, true) {
                    let path = &source.path;
                    report.warnings.push(format!("{path}: its tiles: {why}"));
                }
            }
        }
        let table = Table::default();
        let mut properties = Self { fields, table };
        properties.add(&[]);
        properties
    }

    /// Their place in the table.
    pub fn add(&mut self, values: &[(String, Value)]) -> usize {
        let fields = self.fields.literal(values);
        self.table.add(format!("TileProperties {{ {fields}}}"))
    }
}

pub(super) fn code(build: &mut Build, levels: &[Keyed], tiles: &TileProperties) -> String {
    let mut layers = Fields::default();
    for keyed in levels {
        for (_, values) in &keyed.level.layer_values {
            for why in layers.learn(values, true) {
                let path = &keyed.source.path;
                build
                    .report
                    .warnings
                    .push(format!("{path}: its layers: {why}"));
            }
        }
    }
    let literal = |values: &[_]| format!("LayerProperties {{ {}}}", layers.literal(values));
    let of_layers = lines(levels, |keyed| {
        let mut own = String::new();
        for (name, values) in &keyed.level.layer_values {
            if !values.is_empty() {
                own += &format!("(super::Layer::{}, {}), ", key(name), literal(values));
            }
        }
        format!("&[{own}],")
    });
    let values = &mut build.values;
    values.add_typed("TILE_PROPERTIES", "TileProperties", &tiles.table.code);
    values.add_typed(
        "LAYER_PROPERTIES",
        "&[(Layer, LayerProperties)]",
        &of_layers,
    );
    format!(
        "pub(crate) mod properties {{
/// What the editor says of a tile. `grid.properties` gives a cell's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileProperties {{\n{}}}
/// What Tiled says of a layer. `level.layer_properties` gives them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerProperties {{\n{}}}
pub static OF_A_PLAIN_LAYER: LayerProperties = {};
{}{}}}
",
        tiles.fields.declaration(),
        layers.declaration(),
        literal(&[]),
        tiles.fields.loader("TileProperties", ""),
        layers.loader("LayerProperties", ""),
    )
}
