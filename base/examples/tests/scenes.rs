//! Every example runs.

use base_checks::{leaks, random_input, readable};
use game::app::Harness;
use game::kernel::Key;
use game::logic::Action;
use game::scenes::ROUTES;

#[test]
fn each_takes_presses_and_leads_back_to_the_list() {
    for route in ROUTES[1..].iter().filter(|route| route.over.is_none()) {
        let mut game = Harness::at(route.name);
        for key in [Key::Right, Key::Space, Key::Down] {
            game.advance(1.0).key(key);
        }
        for _ in 0..2 {
            game.advance(1.0).key(Key::Backspace);
        }
        assert_eq!(game.scene(), "list", "after {}", route.name);
        assert_eq!(game.errors(), [""; 0], "in {}", route.name);
    }
}

#[test]
fn in_the_hills_a_run_to_the_right_goes_over_the_hill_and_under_the_crusher() {
    let mut game = Harness::at("hills");
    let gems = game.cx.run.world().hills.gems.len();
    game.press(Action::Right)
        .advance(2.4)
        .release(Action::Right);
    assert_eq!(game.cx.run.world().hills.gems.len(), gems - 2);
    game.advance(2.0);
    assert!(game.cx.run.world().hills.hero.motion.position.x < 20.0);
}

#[test]
fn a_served_ball_breaks_bricks() {
    let mut game = Harness::at("bricks");
    let tiles = game.cx.run.world().bricks.wall.tiles().count();
    game.tap(Action::Jump).advance(2.0);
    assert!(game.cx.run.world().bricks.wall.tiles().count() < tiles);
}

#[test]
fn they_pass_the_checks_for_any_game() {
    leaks::no_scene_leaks();
    readable::text_fits_in_every_language();
    random_input::random_input_raises_no_error();
}
