//! The arena's rules, and what it declares to the base.

mod arena;

pub use arena::{Arena, Order, SHOP_EVERY};

use crate::prelude::rules::{Deserialize, Document, Migration, Serialize};

crate::kernel::actions! {
    stick Move: ActionMove, from [Keys(W, A, S, D), Arrows, LeftStick, Dpad, LeftThumb];
    /// A line may have a comment, and a list a last comma.
    stick Aim: ActionAim, from [Pointer, RightStick, RightThumb,];
    Fire: ActionFire, keys [Space, MouseLeft], pad [South, RightStickClick];
    analog Boost: ActionBoost, keys [LeftShift, MouseRight], pad [RightTrigger];
    Swap: ActionSwap, keys [Q, WheelUp,], pad [North], touch (Right(0), UiTouchUp);
    pointer;
    players 4;
    keyboard: Move [Up, Left, Down, Right], Fire [RightShift];
    command Order, Arena::on_command;
    rumble Hit: 0.75, 0.2;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub name: String,
}

impl Document for Save {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}
