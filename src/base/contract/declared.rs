//! What a game has declared in `actions!` besides its actions.

use super::{Action, World};
use crate::kernel::{Feed, Key};
use crate::keys::{GameEvent, Text};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most fingers that the rules follow at once.
const FINGERS: usize = 5;

/// An enum with a variant for each `stick` line in `src/logic/actions.rs`.
pub type Stick = <Action as Declared>::Stick;
/// An enum with a variant for each `rumble` line.
pub type Rumble = <Action as Declared>::Rumble;
/// The type that the `command` line names.
pub type Command = <Action as Declared>::Command;
/// How many can play at once: the number in the `players` line, or 1.
pub const PLAYERS: usize = <Action as Declared>::PLAYERS;

pub(crate) const ANALOG: &[Action] = <Action as Declared>::ANALOG;
pub(crate) const STICKS: &[StickSpec] = <Action as Declared>::STICKS;
pub(crate) const KEYBOARDS: &[KeyboardSpec] = <Action as Declared>::KEYBOARDS;
pub(crate) const RUMBLES: &[RumbleSpec] = <Action as Declared>::RUMBLES;
pub(crate) const ON_COMMAND: Option<OnCommand<Command>> = <Action as Declared>::ON_COMMAND;
/// How many pointers reach the rules. Aiming needs one.
pub(crate) const POINTERS: usize = if <Action as Declared>::POINTER {
    FINGERS
} else {
    aims_by_pointer(STICKS) as usize
};

const _: () = {
    assert!(matches!(PLAYERS, 1..=4), "`players` takes 1 to 4");
    assert!(STICKS.len() <= 8, "a game has at most 8 sticks");
    assert!(
        KEYBOARDS.len() < PLAYERS,
        "each `keyboard` line is for one more player: raise `players`"
    );
    let mut rumbles = RUMBLES;
    while let [rumble, others @ ..] = rumbles {
        assert!(
            matches!((rumble.strength, rumble.seconds), (0.0..=1.0, 0.0..=5.0)),
            "a rumble takes a strength from 0 to 1, and 0 to 5 seconds"
        );
        rumbles = others;
    }
};

/// The [`Command`] of a game that declares none.
#[derive(Debug, Serialize, Deserialize)]
pub struct NoCommand;

/// `actions!` implements it.
#[doc(hidden)]
pub trait Declared: Sized + 'static {
    type Stick;
    type Rumble;
    type Command: Serialize + DeserializeOwned;

    const ANALOG: &[Self];
    const STICKS: &[StickSpec];
    const KEYBOARDS: &[KeyboardSpec];
    const RUMBLES: &[RumbleSpec];
    const POINTER: bool = false;
    const PLAYERS: usize = 1;
    const ON_COMMAND: Option<OnCommand<Self::Command>> = None;
}

#[doc(hidden)]
pub type OnCommand<Command> = fn(&mut World, Command, &mut Vec<GameEvent>);

/// The keys of each action and stick, by its name.
#[doc(hidden)]
pub type KeyboardSpec = &'static [(&'static str, &'static [Key])];

#[doc(hidden)]
pub struct StickSpec {
    pub name: &'static str,
    pub label: Text<'static>,
    pub feeds: &'static [Feed],
}

#[doc(hidden)]
pub struct RumbleSpec {
    pub strength: f32,
    pub seconds: f32,
}

/// The place in `STICKS` of the one with this name, written as `LookAround` or as `look_around`.
pub(crate) fn stick_named(name: &str) -> Option<usize> {
    let name = name.replace('_', "");
    STICKS
        .iter()
        .position(|stick| stick.name.eq_ignore_ascii_case(&name))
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
