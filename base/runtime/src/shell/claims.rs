//! Which keys the game takes from a browser. It takes none that the top scene has no use for,
//! so that the keyboard always has a way out of the game.

use crate::kernel::Key::{self, *};
use crate::platform;
use crate::services::input::Bindings;
use crate::stage::Stack;

/// Call it whenever the scenes change.
pub(crate) fn claim_keys(bindings: &Bindings, stack: &Stack) {
    let is_paused = stack.names().any(|name| name == "pause");
    // A map over the run may close with the key that opened it.
    let is_in_a_run = stack.gameplay().is_some() && !is_paused;
    let is_rebinding = stack.top() == "rebind";
    platform::claim_keys(|key| match key {
        // The debug tools.
        F1 | F2 | F3 | F4 | F5 | F6 if cfg!(debug_assertions) => true,
        _ if is_modifier(key) => stack.in_gameplay() && bindings.plays_with(key),
        _ if is_rebinding || bindings.works_menus_with(key) => true,
        _ => is_in_a_run && bindings.plays_with(key),
    });
}

fn is_modifier(key: Key) -> bool {
    matches!(
        key,
        LeftShift | RightShift | LeftControl | RightControl | LeftAlt | RightAlt
    )
}
