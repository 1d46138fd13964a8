use crate::replays::play_text;
use game::app::Harness;
use game::scenes::Play;

/// A change to the rules makes it diverge, which is no fault. It must go on opening.
#[test]
fn a_replay_of_format_version_1_opens() {
    let outcome = play_text(
        include_str!("../fixtures/sample_v1.replay").replace("APP_ID", game::keys::meta::APP_ID),
    );
    assert!(
        outcome.succeeded || outcome.stderr.contains("diverged"),
        "{}",
        outcome.stderr
    );
    assert!(outcome.lines()[0]["step"].as_u64() > Some(0));
}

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
