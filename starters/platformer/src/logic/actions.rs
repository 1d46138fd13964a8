//! What the player can do: a line each, with its label, keys, pad buttons and touch button.

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft], touch (Left(0), UiTouchLeft);
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight], touch (Left(1), UiTouchRight);
    Jump: ActionJump, keys [Space, X], pad [South], touch (Right(0), UiTouchJump);
    Up: ActionUp, keys [Up, W], pad [DpadUp, StickUp], touch (Right(1), UiTouchUp);
    Down: ActionDown, keys [Down, S], pad [DpadDown, StickDown];
}
