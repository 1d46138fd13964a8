//! Your game's own tests. See `docs/testing.md`.

use game::app::Harness;
use game::kernel::Key;
use game::logic::{Hero, Start, World, levels};
use game::prelude::rules::{Held, StepInput};
use game::prelude::scenes::*;
use game::scenes::Play;

fn let_the_bot_finish(game: &mut Harness, level: Level) {
    Play::begin(&mut game.cx, level);
    game.cx.run.bot = true;
    game.advance(0.0);
    while !game.cx.run.is_over() {
        let feet = game.cx.run.world().hero.feet();
        assert!(
            game.cx.run.steps() < 60 * 60,
            "the bot is stuck at {feet} in {level:?}"
        );
        game.advance(0.25);
    }
    game.cx.run.bot = false;
}

#[test]
fn the_bot_finishes_every_level_unhurt() {
    let mut game = Harness::at("title");
    for &level in levels::ALL {
        let_the_bot_finish(&mut game, level);
        assert!(!game.heard(Sfx::Hurt), "the bot was hurt in {level:?}");
        assert_eq!(game.scene(), "finish");
    }
}

#[test]
fn a_level_opens_once_the_one_before_is_finished() {
    let mut game = Harness::at("level_select");
    game.key(Key::Down).key(Key::Enter);
    assert_eq!(game.scene(), "level_select");

    let_the_bot_finish(&mut game, Level::Meadow);
    game.cx.scenes.go("level_select").unwrap();
    game.advance(1.0).key(Key::Down).key(Key::Enter);
    assert_eq!(game.scene(), "play");
    assert_eq!(game.cx.run.world().level, Level::Caves);
}

#[test]
fn the_best_run_comes_back_as_a_ghost_after_a_relaunch() {
    let mut game = Harness::at("title");
    let_the_bot_finish(&mut game, Level::Meadow);
    let time = game.cx.run.world().time();

    let game = game.relaunch();
    let record = &game.cx.save.load().records[&Level::Meadow];
    let mut ghost = GhostRun::of(&record.replay).unwrap();
    ghost.play_until(|world| world.has_finished);
    assert_eq!([record.time, ghost.world().time()], [time; 2]);
}

#[test]
fn a_slower_run_leaves_the_record_alone() {
    let mut save = game::logic::Save::default();
    assert!(save.offer(Level::Meadow, 900, "fast".into()));
    assert!(!save.offer(Level::Meadow, 901, "slow".into()));
    assert_eq!(save.records[&Level::Meadow].replay, "fast");
}

#[test]
fn holding_jump_goes_higher_than_tapping_it() {
    let height = |held: f64| {
        let mut game = Harness::at("play");
        let ground = game.cx.run.world().hero.feet().y;
        game.press(Action::Jump).advance(held);
        game.release(Action::Jump).advance(0.3 - held);
        ground - game.cx.run.world().hero.feet().y
    };
    assert!(height(0.3) > 48.0);
    assert!(height(0.05) < 32.0);
}

#[test]
fn continue_returns_to_the_very_step() {
    let mut game = Harness::at("play");
    game.press(Action::Right).advance(1.5);
    let mut later = game.relaunch();
    assert!(later.advance(1.0).find(Text::MenuContinue).is_some());
    // The press is let go during the first step after Continue.
    later.tap(Action::Confirm);
    assert_eq!((later.scene(), later.cx.run.steps()), ("play", 91));
}

#[test]
fn the_last_level_leads_to_the_ending() {
    let mut game = Harness::at("title");
    let_the_bot_finish(&mut game, Level::Fort);
    assert!(game.heard(Sfx::Crate) && game.heard(Sfx::Door));
    game.advance(2.0).key(Key::Enter).advance(1.0);
    assert_eq!(game.scene(), "ending");
}

#[test]
fn a_door_stays_shut_without_its_key() {
    let mut world = World::new(&Start { level: Level::Fort });
    let door = world.fittings.doors[0].solid.area();
    world.hero = Hero::standing_on(vec2(door.left() - 40.0, door.bottom()));
    let run_right = |world: &mut World| {
        for _ in 0..60 {
            let input = StepInput::default().then(Held::default().hold(Action::Right));
            world.step(input, &mut Vec::new());
        }
        world.hero.feet().x
    };
    assert!(run_right(&mut world) < door.left());
    world.fittings.keys_held = 1;
    assert!(run_right(&mut world) > door.right());
}

#[test]
fn the_hints_last_until_the_level_has_been_finished() {
    let mut game = Harness::at("play");
    assert!(game.advance(0.1).find(Text::HintRun).is_some());
    let_the_bot_finish(&mut game, Level::Meadow);
    Play::begin(&mut game.cx, Level::Meadow);
    assert!(game.advance(1.0).find(Text::HintRun).is_none());
}
