//! What the player can do, a line each. See `docs/input.md`.

crate::kernel::actions! {
    stick Move: ActionMove, from [Arrows, Keys(W, A, S, D), LeftStick, Dpad, LeftThumb];
    Strike: ActionStrike, keys [Space, X], pad [South], touch (Right(0), TouchSword);
    Bag: ActionBag, keys [E, C], pad [North], touch (Right(1), TouchBag);
    command super::Order, super::World::obey;
    rumble Hurt: 0.8, 0.25;
}
