//! What the sample game keeps in its save.

use game::app::Harness;
use game::kernel::{Key, decode, encode};
use game::keys::{Lang, Text};
use game::logic::{HighScore, Kind, Player, Save, Skin, Weather};
use game::services::save::Stored;
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};

/// Gives what it printed.
fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn fixture(version: u32) -> Save {
    decode(&std::fs::read_to_string(format!("tests/fixtures/save/v{version}.json")).unwrap())
        .unwrap()
}

fn title_with(save: Save) -> Harness {
    let mut game = Harness::at("title");
    game.cx.save.save(save);
    game.relaunch()
}

#[test]
fn each_version_keeps_its_values() {
    assert_eq!(
        fixture(1),
        Save {
            coins: 12,
            ..Save::default()
        }
    );
    assert_eq!(
        fixture(2),
        Save {
            coins: 34,
            unlocked: ["ninja".into()].into(),
            ..Save::default()
        }
    );
    let third = fixture(3);
    assert_eq!(
        (third.coins, &third.player),
        (
            56,
            &Player {
                wave: 7,
                health: 3,
                score: 4200
            }
        )
    );
    assert_eq!(
        (third.appearance, third.weather, third.time_of_day),
        (Skin::Robot, Weather::Rain, 1290)
    );
    assert_eq!(
        (third.bestiary[&Kind::Bat], third.high_scores[0]),
        (
            18,
            HighScore {
                score: 9100,
                wave: 9
            }
        )
    );
    assert!(
        third.defeated_bosses.contains(&5) && third.owns(Skin::Ninja) && !third.owns(Skin::Royal)
    );
}

#[test]
fn continue_resumes_at_the_saved_wave() {
    let mut game = title_with(fixture(3));
    assert!(game.find(Text::MenuContinue).is_some());
    let world = game.key(Key::Enter).cx.run.world();
    assert_eq!(
        (world.waves.number, world.hero.health, world.score()),
        (7, 3, 4200)
    );
    assert_eq!(
        (world.sky.weather, world.sky.time_of_day()),
        (Weather::Rain, 1290)
    );
}

#[test]
fn the_summary_is_one_line_in_each_language() {
    let saved = game::kernel::LocalTime {
        year: 2026,
        month: 1,
        day: 2,
        hour: 3,
        minute: 4,
    };
    let line = |lang| {
        let mut line = String::new();
        fixture(3).summary(lang, saved).write(lang, &mut line);
        line
    };
    assert_eq!(
        line(Lang::En),
        "Robot · wave 7 · 3 HP · 56 coins · 2026-01-02 03:04"
    );
    for &lang in Lang::ALL {
        let summary = line(lang);
        assert!(
            summary.contains("56") && !summary.contains('\n'),
            "{summary}"
        );
        // A language added as a draft may still have it in English.
        assert!(
            summary != line(Lang::En) || !["es", "ru"].contains(&lang.code()),
            "{summary}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_summarys_time_is_local() {
    if std::env::var("TZ").is_ok_and(|zone| zone == "EAST-9") {
        let time = game::platform::local_time(fixture(3).timestamp);
        return assert_eq!(
            (time.year, time.month, time.day, time.hour, time.minute),
            (2026, 1, 1, 9, 0)
        );
    }
    let mut child = Command::new(std::env::current_exe().unwrap());
    child
        .args(["--exact", std::thread::current().name().unwrap()])
        .env("TZ", "EAST-9");
    assert!(succeeds(&mut child).contains(" 1 passed"));
}

#[test]
fn play_is_remembered_on_disk() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample-saves");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    let mut game = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
    game.args(["--headless", "--bot", "--seed", "1", "--steps", "1800"]);
    succeeds(game.arg("--data-dir").arg(&folder));
    let stored = Stored::<Save>::open(game::platform::storage(Some(&folder)));
    let save = stored.load();
    assert!(
        save.coins > 0 && save.bestiary[&Kind::Slime] > 0 && save.player.wave > 1,
        "{save:?}"
    );
}

/// The JSON pointer of every number in `value`.
fn numbers(pointer: &str, value: &Value) -> Vec<String> {
    let below = |step: String, child| numbers(&format!("{pointer}/{step}"), child);
    match value {
        Value::Number(_) => vec![pointer.into()],
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| below(name.clone(), field))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(index, item)| below(index.to_string(), item))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_save_with_any_number_in_any_field_is_refused_or_playable() {
    let original: Value = encode(&fixture(3)).unwrap().parse().unwrap();
    let mut played = 0;
    for pointer in numbers("", &original) {
        for number in [0, 255, u32::MAX.into(), u64::MAX] {
            let mut edited = original.clone();
            *edited.pointer_mut(&pointer).unwrap() = json!(number);
            let Ok(save) = decode(&edited.to_string()) else {
                continue;
            };
            let mut game = title_with(save);
            game.cx.run.bot = true;
            game.advance(0.1).key(Key::Enter).advance(5.0);
            assert_eq!(game.errors(), [""; 0], "{pointer} = {number}");
            played += 1;
        }
    }
    assert!(played > 0);
}
