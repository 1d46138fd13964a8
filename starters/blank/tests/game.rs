//! Your game's own tests. See `docs/testing.md`.

use game::app::Harness;
use game::keys::Sfx;
use game::logic::Action;
use game::scenes::Play;

#[test]
fn reaching_the_goal_is_heard_and_remembered() {
    let mut game = Harness::start(Play);
    game.press(Action::Right).advance(10.0);
    assert!(game.heard(Sfx::Blip));
    assert!(game.relaunch().cx.save.load().best_score > 0);
}
