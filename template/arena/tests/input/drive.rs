use rig::process::run_with_input;
use serde_json::{Value, json};

fn drive(scene: &str, messages: &[Value]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let input: String = messages
        .iter()
        .map(|message| format!("{message}\n"))
        .collect();
    let flags = format!("--headless --drive --scene {scene} --data-dir");
    let outcome = run_with_input(&flags, &[&folder.path()], input.as_bytes());
    assert!(outcome.succeeded, "{}", outcome.stderr);
    outcome.lines()
}

#[test]
fn messages_point_click_tilt_pull_and_command_for_any_player() {
    let messages = [
        json!({"pointer": [60, 140]}),
        json!({"click": true}),
        json!({"advance": 0.1}),
        json!({"pointer": [100, 10]}),
        json!({"click": false}),
        json!({"player": 2}),
        json!({"stick": ["move", 1, 0]}),
        json!({"stick": ["aim", 0, -1]}),
        json!({"pull": ["boost", 1]}),
        json!({"press": "fire"}),
        json!({"advance": 0.5}),
        json!({"command": {"Speed": {"player": 1}}}),
    ];
    let world = &drive("play", &messages)[messages.len() - 1]["world"];
    let ship = |at: [f32; 2], upgrades: u32| json!({"playing": true, "at": at, "aim": [0.0, -1.0], "shots": 1, "swaps": 0, "upgrades": upgrades});
    assert_eq!(world["crate_at"], json!([100.0, 10.0]));
    assert_eq!(world["ships"][0], ship([100.0, 60.0], 0));
    assert_eq!(world["ships"][1], ship([160.0, 80.0], 1));
}

#[test]
fn a_bad_player_stick_or_number_gets_an_error_and_changes_nothing() {
    let bad = [
        (json!({"player": 0}), "player takes 1 to 4"),
        (json!({"player": 5}), "player takes 1 to 4"),
        (json!({"player": 1.5}), "player takes 1 to 4"),
        (json!({"player": "2"}), "player takes 1 to 4"),
        (
            json!({"stick": ["look", 0, 1]}),
            r#"no stick "look"; there are move, aim"#,
        ),
        (json!({"stick": ["aim", 0, 1.1]}), "from -1 to 1"),
        (json!({"stick": ["aim", 0]}), "from -1 to 1"),
        (json!({"stick": ["aim", null, 0]}), "from -1 to 1"),
        (json!({"stick": []}), "a message is one of"),
        (json!({"pull": ["fire", 1]}), "there are boost"),
        (json!({"pull": ["boost", -1]}), "from 0 to 1"),
        (json!({"pointer": [1e30, 0]}), "within 100000"),
        (json!({"pointer": [1]}), "[x, y]"),
        (json!({"click": 1}), "a message is one of"),
        (json!({"text": "x".repeat(257)}), "only 256 more"),
        (json!({"command": "Steal"}), "not a command of this game"),
        (
            json!({"command": {"Speed": {"player": -1}}}),
            "not a command of this game",
        ),
    ];
    let advance = [json!({"advance": 0.1})];
    let messages: Vec<_> = bad.iter().map(|(message, _)| message.clone()).collect();
    let answers = drive("play", &[&messages[..], &advance].concat());
    for ((message, words), answer) in bad.iter().zip(&answers) {
        let error = answer["error"].as_str().unwrap_or_default();
        assert!(error.contains(words), "{message} got {answer}");
    }
    assert_eq!(answers.last(), drive("play", &advance).last());
    let answers = drive("title", &[json!({"command": "Undo"})]);
    assert_eq!(answers[0]["error"], "a command needs a run in progress");
}

#[test]
fn text_reaches_the_field_that_has_the_focus() {
    let folder = tempfile::tempdir().unwrap();
    let input = r#"{"press":"menu_down"}
        {"text":"Ann"}
        {"advance":0.1}"#;
    let paths: &[&dyn AsRef<_>] = &[&folder.path()];
    run_with_input("--headless --drive --data-dir", paths, input.as_bytes()).status();
    let save = run_with_input("--export-save --data-dir", paths, b"").status();
    assert_eq!(save["name"], "Ann");
}
