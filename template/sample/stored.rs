//! What each release stored opens whole. The folders in `stored` were written by those commits' own
//! builds, and must never change.

use base_checks::hand::Hand;
use game::app::{Harness, Options};
use game::contract::Rules;
use game::kernel::decode;
use game::keys::{Lang, Text};
use game::logic::Save;
use game::platform;
use game::wiring::Game;
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const STORED: &str = "template/sample/stored";

fn copy_of(release: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(Path::new(STORED).join(release)).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

fn launch(folder: &TempDir) -> Harness {
    Harness::with(Options {
        storage: Some(platform::storage(Some(folder.path()))),
        ..Options::default()
    })
}

fn run(folder: &TempDir, flags: &str) -> String {
    let output = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
        .current_dir(folder)
        .args(["--headless", "--data-dir", "."])
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn continued(folder: &TempDir) -> Value {
    run(folder, "--scene play --steps 0").parse().unwrap()
}

fn read(folder: &TempDir, name: &str) -> Value {
    let text = fs::read_to_string(folder.path().join(name)).unwrap();
    text.parse().unwrap()
}

fn own_fields(save: &str) -> Value {
    let mut save: Value = save.parse().unwrap();
    save.as_object_mut().unwrap().remove("unfinished run");
    save
}

#[test]
fn each_releases_save_and_preferences_come_back_field_for_field() {
    for release in ["75852c7", "13a6350"] {
        let folder = copy_of(release);
        let stored = read(&folder, "save.data");
        assert_eq!(
            own_fields(&run(&folder, "--export-save")),
            own_fields(stored["local"]["save"].as_str().unwrap())
        );
        let game = launch(&folder);
        assert_eq!(game.cx.preferences.load().volumes.master, 70);
        assert_eq!(game.errors(), [""; 0]);
    }
}

#[test]
fn the_first_releases_player_goes_on_from_their_wave() {
    let status = continued(&copy_of("75852c7"));
    assert_eq!(status["world"]["waves"]["number"], 9);
    assert_eq!(status["score"], 6095);
}

#[test]
fn a_run_that_was_stored_as_a_replay_is_played_one_last_time() {
    let folder = copy_of("13a6350");
    let mut expected = read(&folder, "continued.json")["world"].take();
    // That release's status left them out. They are all from this run.
    expected["coins"] = own_fields(&run(&folder, "--export-save"))["coins"].take();
    for _ in 0..2 {
        let status = continued(&folder);
        assert_eq!(
            (&status["step"], &status["world"]),
            (&2400.into(), &expected)
        );
        let save: Value = run(&folder, "--export-save").parse().unwrap();
        assert!(save["unfinished run"]["world"].is_object());
    }
    run(
        &folder,
        "--scene play --bot --steps 100 --record run.replay",
    );
    let replayed: Value = run(&folder, "--replay run.replay").parse().unwrap();
    assert_eq!(replayed["step"], 2500);
}

#[test]
fn a_downloaded_save_loads_with_its_run() {
    let folder = copy_of("13a6350");
    run(&folder, "--import-save downloaded.json");
    let status = continued(&folder);
    assert_eq!([&status["step"], &status["score"]], [5400, 2735]);
}

#[test]
fn the_games_settings_stay_and_an_earlier_save_comes_back_with_its_run() {
    let folder = copy_of("13a6350");
    let earlier = own_fields(&read(&folder, "downloaded.json").to_string());
    let earlier: Save = decode(&earlier.to_string()).unwrap();
    let summary = Game::summary(&earlier, Lang::En).unwrap();

    let mut game = launch(&folder);
    assert!(!game.cx.settings.load().tips);
    game.cx.scenes.go("saved_progress").unwrap();
    for row in [Text::SaveBringBack, summary, Text::MenuYes] {
        Hand::Mouse.work(game.advance(0.6), row, false);
    }
    assert_eq!(game.cx.save.load().coins, earlier.coins);
    drop(game);
    assert_eq!(continued(&folder)["step"], 5400);
}
