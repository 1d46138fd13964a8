//! Neither is called Left or Right, and neither has a touch button.

crate::kernel::actions! {
    Port: ActionLeft, keys [Q], pad [LeftBumper];
    Starboard: ActionRight, keys [E], pad [RightBumper];
}
