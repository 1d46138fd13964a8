//! What the player can do: a line each, with its label, keys, pad buttons and touch button.
//! Pause and the menu's actions come with the template.

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft], touch (Left(0), UiTouchLeft);
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight], touch (Right(0), UiTouchRight);
}
