//! The stock screen of boards, and what it leads to.

use crate::fake::{Machine, TODAY, choose, lose, open, play, wait};
use base_checks::fit::assert_fits;
use game::app::Harness;
use game::kernel::{Date, Key};
use game::keys::{Lang, Text};
use game::logic::Action;
use serde_json::json;

/// The board has one entry, which is another player's run.
fn with_bobs_run() -> Machine {
    let bobs = Machine::of_a_member();
    let score = play(&mut bobs.launch());
    let machine = Machine::of_a_member();
    let replay = bobs.posts()[0]["replay"].clone();
    machine.server.borrow_mut().add("Bob", score, replay);
    machine
}

fn choose_bobs(game: &mut Harness, row: Text) {
    open(game, "online_scores");
    choose(game, Text::Verbatim("Bob"));
    choose(game, row);
}

#[test]
fn any_names_fit_in_each_language_and_stay_text() {
    let machine = Machine::of_a_member();
    let names = ["[wave]Ann[/wave] {x}", "明\nمرحبا", &"W".repeat(500)];
    for name in names.iter().cycle().take(12) {
        machine.server.borrow_mut().add(name, u32::MAX, json!(null));
    }
    let mut game = machine.launch();
    play(&mut game);
    wait(&mut game, 10);
    for lang in Lang::ALL {
        game.cx.set_language(*lang);
        open(&mut game, "online_scores");
        assert!(game.find(Text::OnlineYourPlace { place: 13 }).is_some());
        assert!(
            game.texts()
                .iter()
                .any(|it| it.string.starts_with("[wave]"))
        );
        for _ in 0..16 {
            assert_fits(game.key(Key::Down));
        }
    }
}

#[test]
fn a_dead_server_can_be_tried_again() {
    let machine = with_bobs_run();
    machine.server.borrow_mut().go_down();
    let mut game = machine.launch();
    open(&mut game, "online_scores");
    assert!(game.find(Text::OnlineUnreachable).is_some());
    machine.server.borrow_mut().fault = None;
    choose(&mut game, Text::OnlineRetry);
    assert!(game.find(Text::Verbatim("Bob")).is_some());
}

#[test]
fn watching_leaves_the_players_own_run_and_save_alone() {
    let machine = with_bobs_run();
    let mut game = machine.launch();
    open(&mut game, "play");
    game.press(Action::Left).advance(2.0).release(Action::Left);
    open(&mut game, "title");
    let (steps, save) = (game.cx.run.steps(), game.cx.save.load().clone());

    choose_bobs(&mut game, Text::OnlineWatch);
    let mut seconds = 0;
    while game.scene() == "watching" {
        wait(&mut game, 1);
        seconds += 1;
    }
    assert!(seconds > 5 && game.cx.toasts.words().is_none());
    assert_eq!((machine.posts(), game.errors()), (vec![], vec![]));
    drop(game);

    let mut game = machine.launch();
    assert!(*game.cx.save.load() == save);
    game.cx.scenes.go("play").unwrap();
    assert_eq!(game.advance(0.0).cx.run.steps(), steps);
}

#[test]
fn a_run_of_other_rules_says_so() {
    let machine = with_bobs_run();
    machine.server.borrow_mut().entries[0]["replay"]["hashes"][0] = json!(1);
    let mut game = machine.launch();
    choose_bobs(&mut game, Text::OnlineWatch);
    assert_ne!(game.scene(), "watching");
    assert!(game.find(Text::OnlineOtherRules).is_some());
}

#[test]
fn a_race_has_the_entrys_start_and_its_ghost_even_after_a_restart() {
    let machine = with_bobs_run();
    machine.server.borrow_mut().entries[0]["replay"]["start"]["seed"] = json!(77);
    let mut game = machine.launch();
    choose_bobs(&mut game, Text::OnlineRace);
    for _ in 0..2 {
        assert_eq!(game.scene(), "play");
        assert_eq!(game.cx.run.recording().start().seed, 77);
        assert!(game.cx.rival().is_some());
        game.cx.restart_run();
        wait(&mut game, 1);
    }
    open(&mut game, "title");
    assert!(game.cx.rival().is_none());
}

#[test]
fn the_days_run_has_the_days_seed() {
    let machine = Machine::of_a_member();
    let mut game = machine.launch();
    open(&mut game, "online_scores");
    game.key(Key::Right);
    wait(&mut game, 1);
    choose(&mut game, Text::OnlinePlayToday);
    lose(&mut game);
    let seed = TODAY.parse::<Date>().unwrap().days_since_1970();
    assert_eq!(machine.posts()[0]["replay"]["start"]["seed"], seed);
}
