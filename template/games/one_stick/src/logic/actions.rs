//! No action at all, and one player.

crate::kernel::actions! {
    stick Steer: ActionLeft, from [Pointer, LeftStick, LeftThumb];
}
