//! Resuming a run of the sample after its rules have changed.

use game::app::Harness;
use game::scenes::Play;

#[test]
fn resume_stops_short_of_a_game_over_that_is_new() {
    let mut lived = Harness::start(Play::with_seed(1));
    let mut replay = lived.advance(15.0).cx.run.replay();
    assert_eq!(lived.scene(), "play");
    replay.start["health"] = 1.into();

    let mut game = Harness::at("title");
    game.cx.run.resume(replay, lived.cx.run.steps());
    game.cx.scenes.go("play").unwrap();
    assert_eq!(game.advance(1.0).scene(), "play");
    assert!(game.cx.run.steps() < lived.cx.run.steps());
    assert_eq!(game.advance(1.0).scene(), "game_over");
}
