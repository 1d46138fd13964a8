//! The parts of LDtk's JSON that are read. LDtk marks what it works out for importers with `__`.

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project {
    pub defs: Definitions,
    pub levels: Vec<Level>,
    pub world_layout: Option<String>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct World {
    pub identifier: String,
    pub world_layout: Option<String>,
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
    pub int_grid_values_groups: Vec<IntGridGroup>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
    pub parallax_scaling: bool,
    pub tile_pivot_x: f32,
    pub tile_pivot_y: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct IntGridValue {
    pub value: u32,
    pub identifier: Option<String>,
    pub group_uid: Option<i64>,
    /// What stands for it in the editor.
    pub tile: Option<TileRect>,
}

#[derive(Deserialize)]
pub struct IntGridGroup {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TileRect {
    pub tileset_uid: i64,
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityDefinition {
    pub identifier: String,
    pub field_defs: Vec<FieldDefinition>,
    pub render_mode: Option<String>,
    pub tile_render_mode: Option<String>,
    pub tile_opacity: Option<f32>,
    /// Top, right, bottom and left.
    #[serde(default)]
    pub nine_slice_borders: Vec<u16>,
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
    #[serde(default)]
    pub px_wid: u16,
    #[serde(default)]
    pub spacing: u16,
    #[serde(default)]
    pub padding: u16,
    pub tags_source_enum_uid: Option<i64>,
    #[serde(default)]
    pub enum_tags: Vec<Tag>,
    #[serde(default)]
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
pub struct Enum {
    pub uid: Option<i64>,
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
    /// These two mean nothing in a linear world.
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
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
    #[serde(rename = "__tile")]
    pub tile: Option<TileRect>,
    #[serde(default, rename = "__tags")]
    pub tags: Vec<String>,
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

impl Layer {
    /// From the back to the front.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.auto_layer_tiles.iter().chain(&self.grid_tiles)
    }

    /// The column and row of a tile's corner. One that is off the edge counts as in the nearest cell.
    pub fn cell_of(&self, tile: &Tile) -> [usize; 2] {
        let count = [self.columns, self.rows];
        [0, 1].map(|axis| {
            let cell = tile.px[axis].max(0) as usize / usize::from(self.grid_size.get());
            cell.min(count[axis].saturating_sub(1))
        })
    }
}
