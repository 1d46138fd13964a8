use crate::devices::{Devices, STEP, assert_replays};
use game::app::Harness;
use game::kernel::Key;
use game::keys::Text;
use game::logic::{Order, SHOP_EVERY};
use game::platform::Phase;
use game::services::run::History;
use rig::process::run;

fn in_the_shop() -> Harness {
    let mut game = Harness::at("play");
    game.advance(f64::from(SHOP_EVERY) * STEP + 1.0);
    assert_eq!((game.scene(), game.cx.run.steps()), ("market", SHOP_EVERY));
    game
}

fn upgrades(game: &Harness) -> u32 {
    game.cx.run.world().ships[0].upgrades
}

#[test]
fn commands_act_at_once_while_the_clock_is_paused_and_replay_in_order() {
    let mut game = in_the_shop();
    assert_eq!(upgrades(game.key(Key::Enter).key(Key::Enter)), 2);
    assert_eq!(upgrades(game.key(Key::Down).key(Key::Enter)), 1);
    assert_replays(&game);
    game.key(Key::Escape).hold_key(Key::D, true).advance(1.0);
    assert_eq!(game.scene(), "play");
    assert_replays(&game);
}

#[test]
fn a_command_before_the_first_step_replays() {
    let mut game = Harness::at("play");
    game.cx.command(Order::Speed { player: 0 });
    assert_eq!(upgrades(&game), 1);
    assert_replays(&game);
}

#[test]
fn continue_comes_back_into_the_shop_with_what_was_bought() {
    let mut game = in_the_shop();
    let hash = game.key(Key::Enter).cx.run.hash();
    let mut again = game.relaunch();
    again.key(Key::Enter);
    assert_eq!(
        (again.scene(), upgrades(&again), again.cx.run.hash()),
        ("market", 1, hash)
    );
}

#[test]
fn a_rewind_takes_back_only_the_commands_after_it() {
    let mut game = in_the_shop();
    let mut history = History::default();
    history.note(&game.cx.run);
    game.key(Key::Enter).key(Key::Escape).advance(1.0);
    game.cx.command(Order::Speed { player: 0 });
    game.advance(STEP);
    let after_rewind = [1, 1].map(|steps| {
        history.rewind(&mut game.cx.run, steps).unwrap();
        assert_replays(&game);
        upgrades(&game)
    });
    assert_eq!(after_rewind, [2, 1]);
}

#[test]
fn someone_watching_a_replay_cannot_shop() {
    let recording = in_the_shop()
        .key(Key::Escape)
        .advance(1.0)
        .cx
        .run
        .recording();
    let mut game = Harness::at("title");
    game.cx.run.play_recording(recording);
    game.key(Key::Enter).cx.command(Order::Speed { player: 0 });
    assert_eq!(game.advance(12.0).cx.run.verdict(), Some(Ok(())));
}

#[test]
fn a_menu_that_the_player_closed_without_a_command_does_not_hold_up_the_replay() {
    let mut game = in_the_shop();
    game.cx.scenes.pop();
    assert_eq!(game.advance(1.0).scene(), "play");
    assert_replays(&game);
}

#[test]
fn the_bot_shops_and_carries_on_and_its_run_replays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot.replay");
    let status = run("--headless --bot --steps 2000 --record", &[&file]).status();
    let ships = &status["world"]["ships"];
    assert_eq!(
        (&ships[0]["upgrades"], &ships[1]["playing"]),
        (&3.into(), &true.into())
    );
    assert!(status["step"].as_u64() > Some(1990) && status["score"].as_u64() > Some(10));
    assert_eq!(
        run("--headless --replay", &[&file]).status()["hash"],
        status["hash"]
    );
}

#[test]
fn firing_with_the_mouse_as_the_shop_opens_buys_nothing() {
    let row = in_the_shop().find(Text::ShopSpeed).unwrap().center();
    let mut game = Harness::at("play");
    for click in 0..70 {
        let at = row + macroquad::math::vec2((click % 3) as f32 * 30.0, 0.0);
        game.mouse(Phase::Began, at)
            .advance(0.1)
            .mouse(Phase::Ended, at)
            .advance(0.1);
    }
    assert_eq!((game.scene(), upgrades(&game)), ("market", 0));
    assert_eq!(upgrades(game.advance(1.0).click(row)), 1);
}

#[test]
fn a_command_with_no_run_in_progress_is_an_error() {
    let mut game = Harness::at("title");
    game.cx.command(Order::Speed { player: 0 });
    assert_eq!(upgrades(&game), 0);
    assert!(game.errors()[0].contains("no run is in progress"));
}
