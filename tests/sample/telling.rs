//! What the sample's screens tell the player.

use base_checks::fit::assert_fits;
use base_checks::hand::Hand;
use game::app::{Harness, Options};
use game::kernel::Key;
use game::keys::{GameEvent, Lang, Text};
use game::logic::{BossLine, Skin};
use game::platform::{MemoryStorage, Storage};
use game::scenes::Play;
use serde_json::Value;
use std::sync::Arc;

fn shows(game: &Harness, text: Text) -> bool {
    game.find(text).is_some()
}

#[test]
fn the_tips_cover_stomping_and_pausing_and_can_be_turned_off() {
    let tip = Text::HudStompAndPause { pause: "Esc" };
    let mut game = Harness::start(Play::with_seed(1));
    assert!(shows(game.advance(6.5), tip));
    game.cx.settings.edit().tips = false;
    assert!(!shows(game.advance(0.1), tip));
}

#[test]
fn the_score_and_the_wave_stay_in_sight_when_paused() {
    let game = Harness::at("pause");
    assert!(shows(&game, Text::Number(0)) && shows(&game, Text::HudWave { wave: 1 }));
}

#[test]
fn the_result_gives_the_coins_earned_and_the_board_marks_the_run() {
    let mut game = Harness::start(Play::with_seed(7));
    game.cx.run.bot = true;
    game.advance(20.0).cx.run.bot = false;
    let count = game.advance(300.0).cx.save.load().coins;
    assert!(count > 0 && shows(&game, Text::GameOverCoins { count }));
    let wave = game.cx.run.world().waves.number;
    game.cx.scenes.go("scores").unwrap();
    assert!(shows(game.advance(0.0), Text::ScoresLastRun { wave }));
}

#[test]
fn a_toast_covers_no_other_text_on_any_screen() {
    for &lang in Lang::ALL {
        for route in ["title", "play", "pause", "settings", "skins", "scores"] {
            let mut game = Harness::at(route);
            game.cx.set_language(lang);
            game.cx.toasts.show(Text::StorageNewer);
            game.cx
                .events
                .emit(GameEvent::BossSpoke(BossLine::Greeting));
            assert!(shows(game.advance(1.0), Text::StorageNewer));
            assert_fits(&game);
        }
    }
}

#[test]
fn a_purchase_asks_first_and_takes_back_not_enough_coins() {
    let mut game = Harness::at("skins");
    game.cx.save.edit().coins = Skin::Ninja.price() + 1;
    Hand::Pad.work(&mut game, Skin::Royal.name(), false);
    assert!(shows(&game, Text::SkinsTooDear));
    Hand::Pad.work(&mut game, Skin::Ninja.name(), false);
    assert!(
        shows(
            &game,
            Text::SkinsBuy {
                count: 40,
                hero: "Ninja"
            }
        ) && !shows(&game, Text::SkinsTooDear)
    );
    assert!(!game.cx.save.load().owns(Skin::Ninja));

    Hand::Pad.work(&mut game, Text::MenuYes, false);
    for skin in [Skin::Scout, Skin::Ninja] {
        Hand::Pad.work(&mut game, skin.name(), false);
    }
    assert_eq!(
        (game.cx.save.load().appearance, game.cx.save.load().coins),
        (Skin::Ninja, 1)
    );
}

#[test]
fn under_new_rules_the_wave_starts_again_as_it_began_and_says_so() {
    let storage = Arc::new(MemoryStorage::default());
    let launch = || {
        Harness::with(Options {
            storage: Some(storage.clone()),
            seed: Some(7),
            ..Options::default()
        })
    };
    let mut game = launch();
    game.key(Key::Enter).cx.run.bot = true;
    while game.cx.run.world().waves.number < 2 {
        game.advance(1.0 / 60.0);
    }
    let began = game.cx.run.world().clone();
    while game.cx.run.world().score() == began.score() {
        game.advance(0.1);
    }
    game.cx.run.bot = false;
    while game.cx.run.world().hero.health >= began.hero.health {
        game.advance(0.1);
    }
    drop(game);

    // As if a patch had given the hero another type.
    let mut save: Value = storage
        .read("save", 1 << 20)
        .unwrap()
        .unwrap()
        .parse()
        .unwrap();
    save["unfinished run"]["world"]["hero"] = 0.into();
    storage.write("save", &save.to_string()).unwrap();

    let mut game = launch();
    let world = game.key(Key::Enter).cx.run.world();
    assert_eq!(
        (world.waves.number, world.hero.health, world.score()),
        (2, began.hero.health, began.score())
    );
    assert!(shows(&game, Text::RunBackToCheckpoint));
}

#[test]
fn restart_goes_back_to_the_first_wave() {
    let mut game = Harness::start(Play::with_seed(7));
    game.cx.run.bot = true;
    let coins = game.advance(30.0).cx.save.load().coins;
    assert!(game.cx.run.world().waves.number > 1);
    game.key(Key::Escape);
    Hand::Keys.work(&mut game, Text::PauseRestart, false);
    Hand::Keys.work(&mut game, Text::MenuYes, false);
    assert_eq!(
        (
            game.cx.run.world().waves.number,
            game.cx.run.world().score()
        ),
        (1, 0)
    );
    assert_eq!((game.scene(), game.cx.save.load().coins), ("play", coins));
}
