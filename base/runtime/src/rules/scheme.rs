//! All that a game has declared in `actions!`.

use super::{ActionId, ActionSpec, MenuAction};
use crate::kernel::{Feed, Key, from_plain};
use crate::pack::{Words, ids};
use crate::typed::typed_mut;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::any::Any;

/// The most fingers that the rules follow at once.
pub(crate) const FINGERS: usize = 5;
pub(crate) const MOST_STICKS: usize = 8;
pub(crate) const MOST_PLAYERS: usize = 4;
/// With the menu's, they are a bit each in a `u32`.
pub(super) const MOST_OWN_ACTIONS: usize = 32 - MenuAction::COUNT;

// SAFETY: `base/pipeline/src/layer/link.rs` defines it in the game's crate, with this type.
unsafe extern "Rust" {
    safe static BASE_SCHEME: Scheme;
}

/// The scheme of the game that this program is.
#[inline]
pub fn scheme() -> &'static Scheme {
    &BASE_SCHEME
}

ids! {
    /// A game's `Stick`.
    StickId;
    /// A game's `Rumble`.
    RumbleId;
}

/// What a game's players can do.
pub struct Scheme {
    /// The game's own, then the menu's.
    pub actions: &'static [ActionSpec],
    /// Those that also say how far their triggers are pulled.
    pub analog: &'static [ActionId],
    /// One for each `stick` line.
    pub sticks: &'static [StickSpec],
    /// One for each player at the keyboard after the first.
    pub keyboards: &'static [KeyboardSpec],
    /// One for each `rumble` line.
    pub rumbles: &'static [RumbleSpec],
    /// Whether it has the line `pointer;`.
    pub pointer: bool,
    /// How many can play at once.
    pub players: usize,
    /// `None` without a `command` line.
    pub commands: Option<Commands>,
    /// How many pointers reach the rules. [`finish`](Self::finish) works it out.
    pub pointers: usize,
}

impl Scheme {
    /// Refuses a scheme that is past a limit. In a constant, that fails the build.
    pub const fn finish(mut self) -> Self {
        assert!(
            self.own_action_count() <= MOST_OWN_ACTIONS,
            "a game has at most 25 actions of its own"
        );
        assert!(
            matches!(self.players, 1..=MOST_PLAYERS),
            "`players` takes 1 to 4"
        );
        assert!(
            self.sticks.len() <= MOST_STICKS,
            "a game has at most 8 sticks"
        );
        assert!(
            self.keyboards.len() < self.players,
            "each `keyboard` line is for one more player: raise `players`"
        );
        let mut rumbles = self.rumbles;
        while let [rumble, others @ ..] = rumbles {
            assert!(
                matches!((rumble.strength, rumble.seconds), (0.0..=1.0, 0.0..=5.0)),
                "a rumble takes a strength from 0 to 1, and 0 to 5 seconds"
            );
            rumbles = others;
        }
        self.pointers = if self.pointer {
            FINGERS
        } else {
            aims_by_pointer(self.sticks) as usize
        };
        self
    }

    /// The action or the stick that a `prompt` tag names, in any letter case.
    pub const fn prompted(&self, name: &str) -> Option<Prompted> {
        let mut index = 0;
        while index < self.actions.len() + self.sticks.len() {
            let (own_name, prompted) = match index.checked_sub(self.actions.len()) {
                Some(stick) => (self.sticks[stick].name, Prompted::Stick(stick)),
                None => (self.actions[index].name, Prompted::Action(index)),
            };
            if own_name.eq_ignore_ascii_case(name) {
                return Some(prompted);
            }
            index += 1;
        }
        None
    }

    pub(crate) const fn own_action_count(&self) -> usize {
        self.actions.len() - MenuAction::COUNT
    }
}

/// `actions!` implements it for the game's `Action`.
pub trait Declared {
    /// An enum with a variant for each `stick` line.
    type Stick;
    /// An enum with a variant for each `rumble` line.
    type Rumble;
    /// The type that the `command` line names.
    type Command;

    /// All of its lines.
    const SCHEME: Scheme;
}

/// The `Command` of a game that declares none.
#[derive(Debug, Serialize, Deserialize)]
pub struct NoCommand;

/// The keys of each action and stick, by its name.
pub type KeyboardSpec = &'static [(&'static str, &'static [Key])];

/// A `stick` line.
pub struct StickSpec {
    /// Its name in the code, under which bindings and replays store it.
    pub name: &'static str,
    /// What the controls screen calls it.
    pub label: Words<'static>,
    /// What tilts it.
    pub feeds: &'static [Feed],
}

/// A `rumble` line.
pub struct RumbleSpec {
    /// From 0 to 1.
    pub strength: f32,
    /// How long it lasts.
    pub seconds: f32,
}

/// A `command` line. The base holds each command as JSON, as a replay does.
#[derive(Clone, Copy)]
pub struct Commands {
    /// Says why some JSON is not a command of this game.
    pub check: fn(&Value) -> Result<(), String>,
    /// Takes the world, a command that has been checked, and the list of events.
    pub apply: fn(&mut dyn Any, &Value, &mut dyn Any),
}

impl Commands {
    #[doc(hidden)]
    pub fn check<Command: DeserializeOwned>(command: &Value) -> Result<(), String> {
        from_plain::<Command>(command).map(drop)
    }

    #[doc(hidden)]
    pub fn apply<World: 'static, Command: DeserializeOwned, Event: 'static>(
        on_command: fn(&mut World, Command, &mut Vec<Event>),
        world: &mut dyn Any,
        command: &Value,
        events: &mut dyn Any,
    ) {
        let command = from_plain(command).expect("it has been checked");
        on_command(typed_mut(world), command, typed_mut(events));
    }
}

impl StickId {
    /// The stick with this name, written as `LookAround` or as `look_around`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.replace('_', "");
        let is_it = |stick: &StickSpec| stick.name.eq_ignore_ascii_case(&name);
        scheme().sticks.iter().position(is_it).map(Self::at)
    }
}

/// Written with loops, as a `const fn` cannot use iterators.
const fn aims_by_pointer(mut sticks: &[StickSpec]) -> bool {
    while let [stick, other_sticks @ ..] = sticks {
        let mut feeds = stick.feeds;
        while let [feed, other_feeds @ ..] = feeds {
            if matches!(feed, Feed::Pointer) {
                return true;
            }
            feeds = other_feeds;
        }
        sticks = other_sticks;
    }
    false
}

/// A place among a game's actions, or among its sticks.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is what it is called")]
pub enum Prompted {
    Action(usize),
    Stick(usize),
}
