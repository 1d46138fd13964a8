//! The maps in `assets/levels`, as a course. To add one, copy a map in Tiled and list it here.

use crate::prelude::rules::*;

/// In the order in which they open.
pub const ALL: &[Level] = &[Level::Meadow, Level::Caves, Level::Peaks, Level::Fort];

pub fn name(level: Level) -> Text<'static> {
    match level {
        Level::Meadow => Text::LevelMeadow,
        Level::Caves => Text::LevelCaves,
        Level::Peaks => Text::LevelPeaks,
        Level::Fort => Text::LevelFort,
    }
}

pub fn after(level: Level) -> Option<Level> {
    let mut from_here = ALL.iter().skip_while(|other| **other != level);
    from_here.nth(1).copied()
}

/// The time to beat, in steps. The map's property `par` has it in seconds.
pub fn par(level: Level) -> u32 {
    let properties = entities::Properties::all_in(level).first();
    properties.expect("the map needs the property `par`").par as u32 * 60
}

pub fn tile_at(level: Level, place: Vec2) -> Tile {
    let grid = level.grid(Layer::Ground);
    grid.tile(grid.cell_at(place))
}
