//! What the players can do, a line each. See `docs/input.md`.

crate::kernel::actions! {
    stick Move: ActionMove, from [Keys(W, A, S, D), LeftStick, Dpad, LeftThumb];
    stick Aim: ActionAim, from [Pointer, Arrows, RightStick, RightThumb];
    Fire: ActionFire, keys [MouseLeft, Space], pad [RightTrigger];
    players 2;
    command super::Upgrade, super::World::choose;
    rumble Hurt: 0.9, 0.3;
}
