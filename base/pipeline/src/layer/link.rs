// Joins this game to the base. The runtime declares each of these names, and the linker does the rest.

use crate::contract::Command;
use crate::keys::{Font, GameEvent, Lang, Layer, Sprite, Text, Tile, TileProperties};
use crate::wiring::{Action, Game, state};
use ::base_runtime::contract::Erased;
use ::base_runtime::gfx::{Pose, StockFonts};
use ::base_runtime::rules::{AnyRules, Declared, Scheme};
use ::base_runtime::shell::Front;
use ::base_runtime::typed::{AnyEvent, Has, Keys, Program};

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

include!(concat!(env!("OUT_DIR"), "/prompts.rs"));

impl Has<Game> for Program {}

impl Keys for Game {
    type Event = GameEvent;
    type Command = Command;
    type Text<'a> = Text<'a>;
    type Sprite = Sprite;
    type Lang = Lang;
    type Layer = Layer;
    type Tile = Tile;
    type TileProperties = TileProperties;

    const LANGS: &[Lang] = Lang::ALL;
    const LAYERS: &[Layer] = Layer::ALL;
    const TILES: &[Tile] = Tile::ALL;

    fn tile_properties() -> &'static [TileProperties] {
        crate::keys::values::TILE_PROPERTIES.get()
    }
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
