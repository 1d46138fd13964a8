//! What the player can do. The mouse or a finger does all of it too, as the pointer.

crate::kernel::actions! {
    Left: ActionLeft, keys [Left, A], pad [DpadLeft, StickLeft];
    Right: ActionRight, keys [Right, D], pad [DpadRight, StickRight];
    Up: ActionUp, keys [Up, W], pad [DpadUp, StickUp];
    Down: ActionDown, keys [Down, S], pad [DpadDown, StickDown];
    Place: ActionPlace, keys [Space, Enter], pad [South];
    Turn: ActionTurn, keys [X, R], pad [West];
    Undo: ActionUndo, keys [Z, Backspace], pad [North];
    pointer;
    command super::WayOut, super::World::take;
}
