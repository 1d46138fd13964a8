use crate::process::run_with_input;
use game::logic::Action;
use serde_json::{Value, json};

fn drive(input: &[u8]) -> Vec<Value> {
    let outcome = run_with_input("--headless --drive --seed 1", &[], input);
    assert!(outcome.succeeded, "{}", outcome.stderr);
    outcome.lines()
}

fn script(action: &str) -> String {
    let messages = [
        json!({"press": "confirm"}),
        json!({"advance": 0}),
        json!({"press": action}),
        json!({"advance": 0.1}),
    ];
    messages.map(|message| format!("{message}\n")).concat()
}

#[test]
fn each_message_gets_the_status_and_only_advance_takes_time() {
    let answers = drive(script(Action::GAME[0].spec().name).as_bytes());
    let seen: Vec<_> = answers
        .iter()
        .map(|status| json!([status["scene"], status["frame"]]))
        .collect();
    assert_eq!(
        json!(seen),
        json!([["title", 0], ["play", 0], ["play", 0], ["play", 6]])
    );
    assert_ne!(
        answers[3]["world"],
        drive(script("menu_up").as_bytes())[3]["world"],
        "the press moved something"
    );
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    let clean = script("menu_up");
    assert_eq!(
        drive(format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n")).as_bytes()),
        drive(clean.as_bytes())
    );
}

#[test]
fn a_bad_message_gets_an_error_and_the_game_goes_on() {
    let long = format!(r#"{{"press":"{}"}}"#, "x".repeat(64 << 10));
    for (line, words) in [
        (&b"jump"[..], "not JSON"),
        (b"\xff", "not UTF-8"),
        (br#"{"press":"levitate"}"#, "there is no action"),
        (br#"{"press":"confirm","advance":1}"#, "a message is one of"),
        (br#"{"advance":-1}"#, "0 to 3600"),
        (br#"{"advance":3601}"#, "0 to 3600"),
        (br#"{"screenshot":"a.png"}"#, "needs a window"),
        (long.as_bytes(), "64 KB"),
    ] {
        let answers = drive(&[line, b"\n{\"advance\":1}"].concat());
        assert!(
            answers[0]["error"]
                .as_str()
                .is_some_and(|error| error.contains(words)),
            "{words}: {}",
            answers[0]
        );
        assert_eq!((answers.len(), &answers[1]["frame"]), (2, &json!(60)));
    }
}
