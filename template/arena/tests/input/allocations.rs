//! With every kind of input in use, a step allocates nothing.

use crate::devices::STEP;
use crate::recordings::do_something;
use base_checks::counting::allocations_so_far;
use game::app::Harness;
use game::kernel::Rng;
use game::prelude::scenes::{Ctx, Rumble, Scene, Scope};

/// The arena's own play scene would open the shop.
struct Endless;

impl Scene for Endless {
    const GAMEPLAY: bool = true;

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.set_view(cx.run.world().corner(), 1.0);
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        cx.rumble(Rumble::Hit);
    }
}

#[test]
fn a_step_allocates_nothing() {
    let mut game = Harness::start(Endless);
    let mut rng = Rng::new(1);
    let mut counts = Vec::with_capacity(3600);
    for _ in 0..3600 {
        let before = allocations_so_far();
        for _ in 0..3 {
            do_something(&mut game, &mut rng);
        }
        // The harness's own `advance` also draws and saves.
        game::app::App::advance(&mut game, STEP);
        counts.push(allocations_so_far() - before);
    }
    assert_eq!(game.cx.run.steps(), 3600);
    assert_eq!(counts.iter().rposition(|&count| count > 0), None);
}
