//! The parts of LDtk's JSON that are read. LDtk marks what it works out for importers with `__`.

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
pub struct Project {
    pub defs: Definitions,
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub entities: Vec<EntityDefinition>,
    pub tilesets: Vec<Tileset>,
    pub enums: Vec<Enum>,
    #[serde(default)]
    pub external_enums: Vec<Enum>,
    #[serde(default)]
    pub level_fields: Vec<FieldDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<IntGridValue>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
    pub parallax_scaling: bool,
    pub tile_pivot_x: f32,
    pub tile_pivot_y: f32,
}

#[derive(Deserialize)]
pub struct IntGridValue {
    pub value: u32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityDefinition {
    pub identifier: String,
    pub field_defs: Vec<FieldDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FieldDefinition {
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    pub can_be_null: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tileset {
    pub uid: i64,
    pub identifier: String,
    pub rel_path: Option<String>,
    pub tile_grid_size: u16,
}

#[derive(Deserialize)]
pub struct Enum {
    pub identifier: String,
    pub values: Vec<EnumValue>,
}

#[derive(Deserialize)]
pub struct EnumValue {
    pub id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub bg_color: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(default)]
    pub bg_pivot_x: f32,
    #[serde(default)]
    pub bg_pivot_y: f32,
    #[serde(rename = "__bgPos")]
    pub bg_place: Option<Backdrop>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// From the front to the back. `None` if the level has a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Backdrop {
    pub top_left_px: [f32; 2],
    pub scale: [f32; 2],
    pub crop_rect: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: usize,
    #[serde(rename = "__cHei")]
    pub rows: usize,
    #[serde(rename = "__gridSize")]
    pub grid_size: std::num::NonZeroU16,
    #[serde(rename = "__opacity")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: bool,
    pub int_grid_csv: Vec<u32>,
    pub auto_layer_tiles: Vec<Tile>,
    pub grid_tiles: Vec<Tile>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: [i32; 2],
    pub src: [u16; 2],
    /// 1 mirrors it across, and 2 down.
    pub f: u8,
    pub t: Option<u32>,
    pub a: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__pivot")]
    pub pivot: [f32; 2],
    #[serde(default)]
    pub iid: String,
    pub px: [f32; 2],
    pub width: f32,
    pub height: f32,
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value")]
    pub value: Json,
}
