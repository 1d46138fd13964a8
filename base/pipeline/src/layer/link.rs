// Joins this game to the base. The runtime declares each of these names, and the linker does the rest.

use crate::contract::Command;
use crate::keys::{Font, GameEvent, Lang, Layer, Level, Sprite, Text, Tile};
use crate::wiring::{Action, Game, state};
use ::base_runtime::contract::Erased;
use ::base_runtime::gfx::{Pose, StockFonts};
use ::base_runtime::pack::{LayerId, LevelId};
use ::base_runtime::rules::{AnyRules, Declared, Scheme};
use ::base_runtime::shell::Front;
use ::base_runtime::tilemap::TileGrid;
use ::base_runtime::typed::{AnyEvent, Has, Keys, Program};
use ::macroquad::{color::Color, math::Rect};

#[unsafe(no_mangle)]
static BASE_SCHEME: Scheme = Action::SCHEME;
#[unsafe(no_mangle)]
static BASE_RULES: &dyn AnyRules = &Erased::<Game>::new(state::STATE_SLOTS);
#[unsafe(no_mangle)]
static BASE_FRONT: Front = Erased::<Game>::FRONT;

#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
fn base_main() {
    crate::main();
}

impl Has<Game> for Program {}

impl Keys for Game {
    type Event = GameEvent;
    type Command = Command;
    type Text<'a> = Text<'a>;
    type Sprite = Sprite;
    type Lang = Lang;
    type Layer = Layer;
    type Tile = Tile;

    const LANGS: &[Lang] = Lang::ALL;
    const LAYERS: &[Layer] = Layer::ALL;
    const TILES: &[Tile] = Tile::ALL;
}

impl AnyEvent for GameEvent {
    fn name(&self) -> &'static str {
        self.name()
    }
}

impl StockFonts for Font {
    const BODY: Self = Self::Body;
    const HEADING: Self = Self::Heading;
}

impl Sprite {
    /// Placed by its pivot, or by its middle if it has none.
    pub fn pose(self) -> Pose {
        self.pivot()
            .map_or(Pose::CENTRE, |pivot| Pose::CENTRE.anchor(pivot))
    }
}

impl Level {
    /// From the world's origin to its far corner.
    pub fn bounds(self) -> Rect {
        LevelId::of(self).bounds()
    }

    /// Its background colour in the editor.
    pub fn background(self) -> Option<Color> {
        LevelId::of(self).background()
    }

    /// Hidden layers too. It is empty if this level has no such layer, and is the lowest if it
    /// has several.
    pub fn grid(self, layer: Layer) -> TileGrid {
        LevelId::of(self).grid(LayerId::of(layer))
    }
}
