//! What the base needs from a game. `src/wiring.rs` supplies all of it.

mod board;
mod erased;
mod wiring;

pub use crate::rules::{Held, NoCommand, PlayerInput, Pointer, StepInput};
pub use board::Board;
pub use erased::Erased;

use crate::gfx::Canvas;
use crate::kernel::{Document, Migration};
use crate::overlay::Overlay;
use crate::services::options::Options;
use crate::shell::{Menu, theme::Theme};
use crate::stage::{Ctx, Route};
use crate::typed::{Keys, Types};
use macroquad::math::Rect;
use serde::{Serialize, de::DeserializeOwned};

/// The contract between a game and the base. [`wire!`](crate::wire) implements it from a line for
/// each item. A game needs `World`, `ROUTES`, `new_world` and `step`. The rest have defaults.
#[allow(unused_variables, reason = "the defaults name what a game may use")]
pub trait Rules: Keys + Sized {
    /// The state of one run. What serde writes of it is what Continue stores and replays hash.
    type World: Serialize + DeserializeOwned + 'static;
    /// All that a run depends on besides its input. Replays store it.
    type Start: Serialize + DeserializeOwned + Default + 'static;
    /// What is remembered between launches.
    type Save: Document;
    /// The game's own settings, as declared with `settings!`.
    type Settings: Document;

    /// The scenes that can be opened by name. The first is home.
    const ROUTES: &[Route];
    /// The route that starts a run, for `--bot`, `--replay` and `--scene pause`.
    /// Other scenes may be gameplay too, under any names.
    const PLAY: &str = "play";
    /// How often the rules step, in tests too.
    const STEPS_PER_SECOND: u32 = 60;
    /// The colours of the menus.
    const THEME: Theme = Theme::STOCK;
    /// Oldest first. Each turns the worlds that one release stored into the next one's.
    /// See `docs/patches.md`.
    const WORLD_MIGRATIONS: &[Migration] = &[];
    /// The online high-score tables. See `docs/scores.md`.
    const BOARDS: &[Board<Self>] = &[];
    /// Where they are, such as `"https://scores.example.com"`. With none, the game contacts nobody.
    const SCORE_SERVER: &str = "";

    /// The world at the beginning of a run.
    fn new_world(start: &Self::Start) -> Self::World;

    /// Moves the world on by one step, and reports what happened.
    fn step(world: &mut Self::World, input: StepInput, events: &mut Vec<Self::Event>);

    /// Called when a stored world has been read back, to work out the fields that serde skips.
    fn rebuild(world: &mut Self::World) {}

    /// The start of the world that `cx.run` holds before the first run.
    fn first_start(seed: u64) -> Self::Start {
        Self::Start::default()
    }

    /// A world that is over takes no more steps, and cannot be continued.
    fn is_over(world: &Self::World) -> bool {
        false
    }

    /// For the status line of `--steps`, `--replay` and `--drive`.
    fn score(world: &Self::World) -> u32 {
        0
    }

    /// What `--bot` holds during the next step. A set of actions converts into it.
    fn bot(world: &Self::World) -> Held {
        Held::default()
    }

    /// What `--bot` sends before the next step, in place of a choice in a menu.
    fn bot_command(world: &Self::World) -> Option<Self::Command> {
        None
    }

    /// What the F1 overlay outlines.
    fn hitboxes(world: &Self::World) -> impl Iterator<Item = Rect> {
        std::iter::empty()
    }

    /// Shows shapes, walls, rays and paths on the F1 overlay.
    fn overlay(world: &Self::World, overlay: &mut Overlay) {}

    /// One line that tells this save from another. Questions about erasing or
    /// replacing a save show it.
    fn summary(save: &Self::Save, lang: Self::Lang) -> Option<Self::Text<'static>> {
        None
    }

    /// Called when the player gives up an unfinished run, for a game whose save has
    /// fields about that run.
    fn forget_run(save: &mut Self::Save) {}

    /// Called at a real launch, and never by the harness. Set a telemetry sink or a sound
    /// back end here.
    fn configure(options: &mut Options) {}

    /// Adds the game's own rows to the settings screen.
    fn settings_rows(menu: &mut Menu, cx: &mut Ctx) {}

    /// Runs each frame after every scene has drawn. Call `canvas.shade_picture` here.
    fn draw_last(cx: &Ctx, canvas: &mut Canvas) {}
}

impl<G: Rules> Types for G {
    type World = G::World;
    type Start = G::Start;
    type Save = G::Save;
    type Settings = G::Settings;
}
