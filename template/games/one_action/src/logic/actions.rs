//! One button, with no pad binding.

crate::kernel::actions! {
    Flap: ActionLeft, keys [Space], pad [], touch (Right(0), UiTouchJump);
}
