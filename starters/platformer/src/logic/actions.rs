//! What the player can do: a line each, with its label, keys, pad buttons and touch button.

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft], touch (Left(0), UiTouchLeft);
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight], touch (Left(1), UiTouchRight);
    Jump: ActionJump, keys [Space, Up], pad [South], touch (Right(0), UiTouchJump);
}
