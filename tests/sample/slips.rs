//! A clumsy player loses nothing.

use base_checks::hand::Hand;
use base_checks::sweep::assert_no_double_press_costs_anything;
use game::app::Harness;
use game::kernel::Key;
use game::keys::Text;
use game::logic::{HighScore, Player, Save, Skin};
use game::scenes::Play;

fn veteran() -> Save {
    Save {
        coins: 250,
        unlocked: ["ninja".into()].into(),
        player: Player {
            wave: 4,
            health: 1,
            score: 1230,
        },
        high_scores: vec![HighScore {
            score: 9000,
            wave: 9,
        }],
        ..Save::default()
    }
}

fn at_the_title(save: Save) -> Harness {
    let mut game = Harness::at("title");
    game.cx.save.save(save);
    game.relaunch()
}

fn double_click(game: &mut Harness, label: Text) {
    let at = game.find(label).unwrap().center();
    game.click(at).advance(0.1).click(at).advance(0.1);
}

/// A run that ends, with `each_moment` called five times a second until then.
fn die(mut each_moment: impl FnMut(&mut Harness)) -> Harness {
    let mut game = at_the_title(veteran());
    game.key(Key::Enter);
    while game.scene() == "play" {
        each_moment(game.advance(0.2));
    }
    game
}

#[test]
fn no_double_click_or_tap_costs_anything() {
    assert_no_double_press_costs_anything(&veteran());
}

#[test]
fn a_double_click_on_new_game_leaves_the_question_up() {
    let mut game = at_the_title(veteran());
    double_click(&mut game, Text::MenuNewGame);
    assert_eq!(game.scene(), "confirm");
    assert_eq!(game.cx.save.load().player, veteran().player);
}

#[test]
fn a_double_click_on_heroes_only_opens_the_list() {
    let mut game = die(|_| {});
    let coins = game.advance(1.0).cx.save.load().coins;
    double_click(&mut game, Text::SkinsTitle);
    assert_eq!(game.scene(), "skins");
    assert_eq!(game.cx.save.load().coins, coins);
    assert_eq!(game.cx.save.load().appearance, Skin::Scout);
}

#[test]
fn a_double_click_on_settings_changes_no_setting() {
    for route in ["title", "pause"] {
        let mut game = Harness::at(route);
        double_click(&mut game, Text::MenuSettings);
        assert_eq!(game.scene(), "settings");
        assert_eq!(
            game.cx.preferences.load(),
            &Default::default(),
            "from {route}"
        );
    }
}

#[test]
fn the_result_waits_for_a_fresh_press() {
    let mut game = die(|game| _ = game.key(Key::Space));
    for _ in 0..20 {
        assert_eq!(game.advance(0.2).key(Key::Space).scene(), "game_over");
    }
    assert_eq!(game.advance(1.0).key(Key::Space).scene(), "play");
}

#[test]
fn after_a_death_the_title_offers_play_and_that_erases_nothing() {
    let mut game = die(|_| {}).relaunch();
    assert!(game.find(Text::MenuContinue).is_none() && game.find(Text::MenuNewGame).is_none());
    let before = game.cx.save.load().clone();
    Hand::Keys.work(&mut game, Text::MenuPlay, false);
    assert_eq!(game.cx.run.world().waves.number, 1);
    assert_eq!(game.cx.save.load().high_scores, before.high_scores);
}

#[test]
fn new_game_gives_up_only_the_run() {
    let mut game = at_the_title(veteran());
    Hand::Mouse.work(&mut game, Text::MenuNewGame, false);
    Hand::Mouse.work(&mut game, Text::MenuYes, false);
    assert_eq!(
        (game.scene(), game.cx.run.world().waves.number),
        ("play", 1)
    );
    let save = game.cx.save.load();
    assert_eq!(
        (save.coins, &save.high_scores),
        (250, &veteran().high_scores)
    );
    assert!(save.owns(Skin::Ninja));
}

#[test]
fn continue_returns_to_the_moment_left_and_pays_no_coin_twice() {
    let mut game = Harness::start(Play::with_seed(7));
    for _ in 0..4 {
        game.cx.run.bot = true;
        let left = game.advance(10.0).status();
        game = game.relaunch();
        Hand::Keys.work(&mut game, Text::MenuContinue, false);
        // The key takes a step to go down and one to come up.
        assert_eq!(
            game.cx.run.steps(),
            left["step"].as_u64().unwrap() as u32 + 2
        );
    }
    let mut unbroken = Harness::at("title");
    unbroken.cx.run.play_recording(game.cx.run.recording());
    unbroken.cx.scenes.go("play").unwrap();
    unbroken.advance(60.0);
    assert_eq!(unbroken.cx.run.hash(), game.cx.run.hash());
    assert!(game.cx.save.load().coins > 0);
    assert_eq!(game.cx.save.load().coins, unbroken.cx.save.load().coins);
    assert_eq!(
        game.cx.save.load().bestiary,
        unbroken.cx.save.load().bestiary
    );
}
