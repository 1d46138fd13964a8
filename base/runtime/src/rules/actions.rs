//! A game's actions, by their places: its own first, then the menu's.

use super::scheme;
use crate::kernel::{Actions, Control, Spot};
use crate::pack::{KeyOf, SpriteId, Words, ids};
use std::ops::BitOr;

ids! {
    /// A game's `Action`.
    ActionId;
}

/// One line of [`actions!`](crate::actions).
pub struct ActionSpec {
    /// The action's name in the code, under which bindings and replays store it.
    pub name: &'static str,
    /// Menu actions have none: they are not listed on the controls screen.
    pub label: Option<Words<'static>>,
    /// Its keys and pad buttons, until the player rebinds it.
    pub controls: &'static [Control],
    /// The place and picture of its touch button, if it has one.
    pub touch: Option<(Spot, SpriteId)>,
}

/// The actions that `actions!` adds to every game's own, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is the game's `Action` of that name")]
pub enum MenuAction {
    Pause,
    Confirm,
    Back,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
}

impl MenuAction {
    pub(super) const COUNT: usize = Self::MenuRight as usize + 1;

    /// Its place among this game's actions.
    pub fn id(self) -> ActionId {
        ActionId::at(scheme().own_action_count() + self as usize)
    }
}

impl ActionId {
    /// The game's actions, then the menu's.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..scheme().actions.len()).map(Self::at)
    }

    /// The actions that the rules see and the player may rebind.
    pub fn own() -> impl Iterator<Item = Self> + Clone {
        (0..scheme().own_action_count()).map(Self::at)
    }

    /// Its name, label and default controls.
    pub fn spec(self) -> &'static ActionSpec {
        &scheme().actions[self.index()]
    }

    /// The action with this name, written as `MenuUp` or as `menu_up`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace('_', "");
        Self::all().find(|action| action.spec().name.eq_ignore_ascii_case(&name))
    }
}

/// All of the game's actions but the menu's.
pub(crate) fn own_actions() -> Actions {
    Actions((1 << scheme().own_action_count()) - 1)
}

impl<A: KeyOf<ActionId>> From<A> for Actions {
    fn from(action: A) -> Self {
        Self(1 << ActionId::of(action).index())
    }
}

impl From<MenuAction> for Actions {
    fn from(action: MenuAction) -> Self {
        action.id().into()
    }
}

impl BitOr for MenuAction {
    type Output = Actions;
    fn bitor(self, other: Self) -> Actions {
        Actions::from(self) | other
    }
}
