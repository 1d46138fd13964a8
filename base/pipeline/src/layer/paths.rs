// The base's modules, each with what only this game can add to it.

pub use ::base_runtime::{app, collision, geometry, navigation, overlay};
pub use ::base_runtime::{platform, services, stage};

/// Levels as the rules see them: grids of tiles, and a box that moves among those.
pub mod tilemap {
    pub use ::base_runtime::collision::{Block, TileBody};
    pub use ::base_runtime::tilemap::*;
}

/// One import for each kind of file in a game.
pub mod prelude {
    include!(concat!(env!("OUT_DIR"), "/base_prelude.rs"));
}

/// Typed keys for everything in `assets/`: adding a file adds its key, and a typo does not compile.
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/base_keys.rs"));
}

/// Conversations as the rules see them, and the words that their commands are given.
pub mod story {
    include!(concat!(env!("OUT_DIR"), "/base_story.rs"));
}

mod base_levels {
    include!(concat!(env!("OUT_DIR"), "/base_levels.rs"));
}

mod link {
    include!(concat!(env!("OUT_DIR"), "/base_link.rs"));
}

/// Plain types that everything else builds on, and the macros that declare a game's own.
pub mod kernel {
    pub use ::base_runtime::kernel::*;
    pub use ::base_runtime::{actions, settings, shared_state};
}

/// What the base needs from a game, and this game's types by their parts in that.
pub mod contract {
    use crate::wiring::{Action, Game};
    use ::base_runtime::rules::Declared;

    pub use ::base_runtime::contract::*;
    pub use ::base_runtime::wire;

    /// One of the game's online boards.
    pub type Board = ::base_runtime::contract::Board<Game>;
    /// The game's [`Rules::World`].
    pub type World = <Game as Rules>::World;
    /// The game's [`Rules::Start`].
    pub type Start = <Game as Rules>::Start;
    /// The game's [`Rules::Save`].
    pub type Save = <Game as Rules>::Save;
    /// The game's [`Rules::Settings`].
    pub type GameSettings = <Game as Rules>::Settings;
    /// An enum with a variant for each `stick` line in `src/logic/actions.rs`.
    pub type Stick = <Action as Declared>::Stick;
    /// An enum with a variant for each `rumble` line.
    pub type Rumble = <Action as Declared>::Rumble;
    /// The type that the `command` line names.
    pub type Command = <Action as Declared>::Command;
    /// How many can play at once: the number in the `players` line, or 1.
    pub const PLAYERS: usize = <Action as Declared>::SCHEME.players;
    /// The name of the first route.
    pub const HOME: &str = Game::ROUTES[0].name;
}

/// Drawing. Sprites, text and shapes all come from one atlas, so a frame is a single batch.
pub mod gfx {
    use crate::keys::{Font, meta};
    use ::macroquad::math::{Vec2, vec2};

    pub use ::base_runtime::gfx::*;

    /// How to draw text. Start from `Style::BODY`, or from a style of the theme.
    pub type Style = ::base_runtime::gfx::Style<Font>;
    /// The picture's size in game pixels, from `Cargo.toml`.
    pub const SCREEN: Vec2 = vec2(meta::SCREEN_WIDTH as f32, meta::SCREEN_HEIGHT as f32);
}

/// Menus, the stock screens and what is drawn over all scenes.
pub mod shell {
    pub use ::base_runtime::shell::*;

    /// The look of the menus, in this game's colours.
    pub mod theme {
        use crate::contract::Rules;
        use crate::gfx::{SCREEN, Style};
        use crate::keys::Font;
        use ::macroquad::color::Color;

        pub use ::base_runtime::shell::theme::*;

        const THEME: Theme = crate::wiring::Game::THEME;

        /// The colour of outlines, and the dimming behind a menu.
        pub const INK: Color = THEME.ink;
        /// The colour of a menu's background.
        pub const PANEL: Color = THEME.panel;
        /// The colour of the bar behind the focused row.
        pub const FOCUS: Color = THEME.focus;
        /// The colour of a menu's edge.
        pub const BORDER: Color = THEME.border;
        /// The colour of text, and the focused row.
        pub const TEXT: Color = THEME.text;
        /// The colour of the rows that are not focused.
        pub const QUIET: Color = THEME.quiet;
        /// The colour of headings and values.
        pub const ACCENT: Color = THEME.accent;
        /// The colour of the shadow under a logo.
        pub const SHADOW: Color = THEME.shadow;

        /// Plain text, from its left end.
        pub const BODY: Style = THEME.body_style(Font::Body);
        /// Large, centred and in the accent colour.
        pub const HEADING: Style = THEME.heading_style(Font::Heading);
        /// Centred, and readable over any picture.
        pub const OUTLINED: Style = THEME.outlined_style(Font::Body, SCREEN.x);
    }
}
