//! How a library that knows no game still takes and gives the game's own types.
//!
//! The base holds a world, a save or an event as `dyn Any`. A method such as `cx.run.world()` is
//! generic in the game `G`, and asks for `Program: Has<G>`. A program has one such `impl`, which
//! the build writes, so Rust works out `G` and no caller names it. A wrong type does not compile.

use crate::kernel::Document;
use crate::pack::{KeyOf, LangId, LayerId, SpriteId, TileId, Words};
use serde::{Serialize, de::DeserializeOwned};
use std::any::Any;

/// The program that is being built.
pub enum Program {}

/// Says which game the [`Program`] is.
pub trait Has<G> {}

/// The types that are generated for a game, from `assets` and from `actions!`.
pub trait Keys: 'static {
    /// Its `GameEvent`.
    type Event: AnyEvent;
    /// The type that its `command` line names.
    type Command: Serialize + DeserializeOwned;
    /// Its `Text`.
    type Text<'a>: Copy + Into<Words<'a>> + From<Words<'a>>;
    /// Its `Sprite`.
    type Sprite: KeyOf<SpriteId>;
    /// Its `Lang`.
    type Lang: KeyOf<LangId>;
    /// Its `Layer`.
    type Layer: KeyOf<LayerId>;
    /// Its `Tile`.
    type Tile: KeyOf<TileId>;
    /// Its `TileProperties`.
    type TileProperties: 'static;

    /// Every language, by its id.
    const LANGS: &[Self::Lang];
    /// Every layer, by its id.
    const LAYERS: &[Self::Layer];
    /// Every kind of tile, by its id.
    const TILES: &[Self::Tile];
    /// Each different set of properties that its tiles have.
    fn tile_properties() -> &'static [Self::TileProperties];
}

/// The types that a game writes itself. They are those of its `Rules`.
pub trait Types: Keys {
    /// The state of one run.
    type World: 'static;
    /// All that a run depends on besides its input.
    type Start: 'static;
    /// What is remembered between launches.
    type Save: Document;
    /// The game's own settings.
    type Settings: Document;
}

/// A game's `GameEvent`.
pub trait AnyEvent: Any {
    /// As written in `assets/events.toml`.
    fn name(&self) -> &'static str;
}

const ONE_GAME: &str = "a program has one game";

/// `value` is one of the game's, and `T` is its type.
pub(crate) fn typed<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect(ONE_GAME)
}

pub(crate) fn typed_mut<T: 'static>(value: &mut dyn Any) -> &mut T {
    value.downcast_mut().expect(ONE_GAME)
}

pub(crate) fn into_typed<T: 'static>(value: Box<dyn Any>) -> T {
    *value.downcast().expect(ONE_GAME)
}
