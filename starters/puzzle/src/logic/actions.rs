//! What the player can do. This game has no actions: the rules get the mouse or a finger.

crate::kernel::actions! {
    pointer;
}
