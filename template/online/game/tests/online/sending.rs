//! When a score is sent, and when it is not.

use crate::fake::{Machine, choose, join, lose, open, play, wait};
use game::kernel::Key;
use game::keys::Text;
use game::logic::{Action, Start};
use game::prelude::scenes::Response;
use serde_json::json;

#[test]
fn the_server_hears_nothing_until_the_player_agrees() {
    let machine = Machine::new();
    let mut game = machine.launch();
    let score = play(&mut game);
    open(&mut game, "online_scores");
    choose(&mut game, Text::OnlineAgree);
    wait(&mut game, 60);
    assert!(score > 0 && machine.server.borrow().heard.is_empty());

    join(&mut game, "Ann");
    assert_eq!(machine.posts()[0]["name"], "Ann");
    assert_eq!(machine.server.borrow().entries[0]["score"], score);
    assert!(game.find(Text::OnlineYourPlace { place: 1 }).is_some());
}

#[test]
fn a_score_made_offline_outlasts_a_launch_and_is_sent_once() {
    let machine = Machine::of_a_member();
    machine.server.borrow_mut().go_down();
    let mut game = machine.launch();
    play(&mut game);
    wait(&mut game, 100);
    assert_eq!(machine.posts().len(), 5, "it waits 5, 10, 20 and 40 s");
    drop(game);

    machine.server.borrow_mut().fault = None;
    for _ in 0..2 {
        wait(&mut machine.launch(), 20);
    }
    assert_eq!(machine.posts().len(), 6);
    assert_eq!(machine.server.borrow().entries.len(), 1);
}

#[test]
fn only_the_servers_own_refusal_costs_a_score() {
    let refusal = |cause: &str| json!({ "cause": cause, "error": "no" }).to_string();
    for (status, body, is_kept) in [
        (200, "<h1>Log in to the hotel's network</h1>".into(), true),
        (413, "<h1>The proxy says no</h1>".into(), true),
        (429, refusal("busy"), true),
        (503, refusal("server"), true),
        (422, refusal("rules"), true),
        (422, refusal("hashes"), false),
    ] {
        let machine = Machine::of_a_member();
        machine.server.borrow_mut().fault = Some(Ok(Response::new(status, &body)));
        play(&mut machine.launch());
        machine.server.borrow_mut().fault = None;
        wait(&mut machine.launch(), 1);
        let entries = machine.server.borrow().entries.len();
        assert_eq!(entries, usize::from(is_kept), "{body}");
    }
}

#[test]
fn a_score_whose_answer_was_lost_finds_its_entry() {
    let machine = Machine::of_a_member();
    let entry = machine.server.borrow_mut().add("Ann", 10, json!(null));
    let copy = json!({ "cause": "copy", "error": "no", "entry": entry });
    machine.server.borrow_mut().fault = Some(Ok(Response::new(409, copy)));
    let mut game = machine.launch();
    play(&mut game);
    machine.server.borrow_mut().fault = None;
    open(&mut game, "online_scores");
    assert!(game.find(Text::OnlineYourPlace { place: 1 }).is_some());
    assert_eq!((machine.posts().len(), game.errors()), (1, vec![]));
}

#[test]
fn a_run_that_is_no_better_or_a_bots_or_a_head_start_is_not_sent() {
    let machine = Machine::of_a_member();
    play(&mut machine.launch());
    play(&mut machine.launch());

    let mut game = machine.launch();
    open(&mut game, "play");
    game.cx.run.start(&Start {
        score: 1_000_000,
        ..Start::new(2)
    });
    assert!(lose(&mut game) > 1_000_000);

    open(&mut game, "play");
    game.cx.run.bot = true;
    game.advance(60.0).cx.send_score();
    wait(&mut game, 1);
    let best = machine.server.borrow().entries[0]["score"].as_u64();
    assert!(Some(game.cx.run.world().score().into()) > best);
    assert_eq!(machine.posts().len(), 1);
}

#[test]
fn a_better_run_claims_the_earlier_entry_and_a_removed_one_holds_no_run_back() {
    let machine = Machine::of_a_member();
    let mut game = machine.launch();
    open(&mut game, "play");
    game.press(Action::Fire).advance(15.0).cx.send_score();
    lose(&mut game);
    let claims = Vec::from_iter(machine.posts().iter().map(|post| post["replaces"].clone()));
    assert_eq!(claims, [json!(null), json!({ "id": 1, "secret": "of 1" })]);
    drop(game);

    machine.server.borrow_mut().entries[1]["is_removed"] = json!(true);
    play(&mut machine.launch());
    assert_eq!(machine.posts().len(), 3);
}

#[test]
fn another_players_entry_of_the_same_run_is_not_taken_for_ones_own() {
    let machine = Machine::of_a_member();
    let entry = machine.server.borrow_mut().add("Bob", 10, json!(null));
    let copy = json!({ "cause": "copy", "error": "no", "entry": entry });
    machine.server.borrow_mut().fault = Some(Ok(Response::new(409, copy)));
    let mut game = machine.launch();
    play(&mut game);
    assert!(game.find(Text::OnlineCopy).is_some());
    machine.server.borrow_mut().fault = None;
    open(&mut game, "online_scores");
    assert!(game.find(Text::OnlineYourPlace { place: 1 }).is_none());
}

#[test]
fn a_waiting_score_keeps_its_name_when_someone_else_takes_a_turn() {
    let machine = Machine::of_a_member();
    machine.server.borrow_mut().go_down();
    let mut game = machine.launch();
    play(&mut game);
    open(&mut game, "online_scores");
    choose(&mut game, Text::OnlineRename);
    game.type_text("a").key(Key::Enter);
    machine.server.borrow_mut().fault = None;
    choose(&mut game, Text::OnlineAgree);
    play(&mut game);
    let entries = machine.server.take().entries;
    let names = Vec::from_iter(entries.iter().map(|entry| &entry["name"]));
    assert_eq!(names, ["Ann", "Anna"]);
}

#[test]
fn a_player_who_stops_sending_is_not_heard_from_again() {
    let machine = Machine::of_a_member();
    machine.server.borrow_mut().refuse(429, "busy");
    let mut game = machine.launch();
    play(&mut game);
    open(&mut game, "online_scores");
    choose(&mut game, Text::OnlineRename);
    choose(&mut game, Text::OnlineLeave);
    machine.server.take();
    wait(&mut game, 60);
    drop(game);
    play(&mut machine.launch());
    assert!(machine.server.borrow().heard.is_empty());
}
