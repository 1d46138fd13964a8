//! Replays must end on the hash that the first release gives them.

mod stored;

use serde_json::Value;
use std::fs;
use std::process::{Command, Output};

const CURE: &str = "players' replays must keep playing: undo the change to the sample's rules";

fn play(replay: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay");
    fs::write(&file, replay.replace("APP_ID", game::keys::meta::APP_ID)).unwrap();
    Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
        .args(["--headless", "--replay"])
        .arg(file)
        .output()
        .unwrap()
}

fn status(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn a_replay_recorded_by_the_release_ends_on_its_hash() {
    let output = play(include_str!("released.replay"));
    assert_eq!(status(&output)["hash"], "3cc2ea96d337b19c", "{CURE}");
    assert!(output.status.success(), "{output:?}");
}

/// It was recorded under earlier rules, so the release too says that it diverged.
#[test]
fn a_replay_of_earlier_rules_ends_where_the_release_leaves_it() {
    let output = play(include_str!("diverged.replay"));
    assert_eq!(status(&output)["hash"], "dd6d5cf6782b201a", "{CURE}");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        complaint.contains("between steps 300 and 330"),
        "{complaint}"
    );
}
