// One import for each kind of file in a game.

/// For `src/logic`. Nothing here needs a window, a clock or a disk.
pub mod rules {
    pub use crate::collision::{Block, Hit, MovingSolid, TileBody, TileWalls, Walls, walls_of};
    pub use crate::contract::{Board, Held, PLAYERS, PlayerInput, Pointer, StepInput, Stick};
    pub use crate::geometry::{Crowd, Shape};
    pub use crate::kernel::{Actions, Moving, Rng, approach, rotated, shapes, unhashed, unprinted};
    pub use crate::kernel::{Date, Document, LocalTime, Migration};
    pub use crate::keys::{Conversation, Data, GameEvent, Lang, Text, meta};
    pub use crate::keys::{Layer, LayerProperties, Level, Tile, TileProperties, choices, entities};
    pub use crate::keys::{tables, tuning};
    pub use crate::navigation::{Costs, FlowField, Path, PathFinder, Sight};
    pub use crate::overlay::Overlay;
    pub use crate::story::{self, Reply, Story, Talk};
    pub use crate::tilemap::{Brush, Flips, GridLayout, LevelGrid, ObjectShape, Place};
    pub use crate::tilemap::{TileGrid, TileShape};
    pub use crate::wiring::Action;
    pub use macroquad::math::{Circle, IVec2, Rect, Vec2, ivec2, vec2};
    pub use serde::{Deserialize, Serialize};
}

/// For `src/scenes`.
pub mod scenes {
    pub use crate::contract::{PLAYERS, Rumble, Stick};
    pub use crate::geometry::Shape;
    pub use crate::gfx::{Align, Burst, Camera, Canvas, Light, Particles, Pose, SCREEN, Style};
    pub use crate::kernel::{Device, Moving, Rng, ease};
    pub use crate::keys::{Anim, Dialog, Font, GameEvent, Music, Sfx, SfxSet, Shader, Sprite};
    pub use crate::keys::{Conversation, Data, Layer, Level, Slice, Text, entities, meta};
    pub use crate::keys::{tables, tuning};
    pub use crate::services::ghost::GhostRun;
    #[allow(unused_imports, reason = "it is empty without the feature `online`")]
    pub use crate::services::requests::*;
    pub use crate::services::run::SaveState;
    pub use crate::services::scripts::ScriptCall;
    pub use crate::services::sound::{MusicCue, SoundLoop, Voicing};
    pub use crate::shell::{Cells, DialogueBox, Layout};
    pub use crate::shell::{
        Confirm, Credits, Join, Menu, Settings, TitleMenu, theme, toast_bottom,
    };
    pub use crate::stage::{Began, Ctx, Cursor, Route, Scene, Scope};
    pub use crate::story::Story;
    pub use crate::tilemap::Place;
    pub use crate::wiring::{Action, state};
    pub use macroquad::color::{BLACK, Color, WHITE};
    pub use macroquad::math::{IVec2, Rect, Vec2, ivec2, vec2};
}
