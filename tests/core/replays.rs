use crate::input::default_key;
use crate::probe::STEP;
use crate::process::{Outcome, run};
use game::app::{Harness, Options};
use game::kernel::{Key, Rng, encode};
use game::logic::Action;
use game::platform::Event;
use game::services::replay::{Replay, STEPS_PER_HASH};
use std::fs;

/// Up to `seconds` of a frantic player on a bad machine: uneven frames, pauses, hitstops and blurs.
fn rough_run(seed: u64, seconds: f64) -> Harness {
    let (mut game, mut rng) = (
        Harness::with(Options {
            seed: Some(seed),
            ..Options::default()
        }),
        Rng::new(seed),
    );
    game.key(Key::Enter);
    while game.cx.clock.time() < seconds && !game.cx.run.world().is_over() {
        match rng.below(100) {
            0 => _ = game.key(Key::Escape).frame(0.05).key(Key::Escape),
            1 => {
                _ = game
                    .send(Event::Focus(false))
                    .frame(9.0)
                    .send(Event::Focus(true))
                    .key(Key::Escape)
            }
            2 => game.cx.clock.hitstop(0.1, 0.2),
            3..40 => {
                _ = game.send(Event::Key {
                    key: default_key(rng.pick(Action::GAME)),
                    down: rng.chance(0.5),
                })
            }
            _ => _ = game.frame(STEP * f64::from(rng.between(0.0, 4.0))),
        }
    }
    game
}

pub fn play_text(text: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay");
    fs::write(&file, text).unwrap();
    run("--headless --replay", &[&file])
}

fn play(replay: &Replay) -> Outcome {
    play_text(encode(replay).unwrap())
}

#[test]
fn a_rough_run_replays_to_the_same_hash_in_under_20_kb_a_minute() {
    for seed in 0..5 {
        let game = rough_run(seed, 20.0);
        let replay = game.cx.run.replay();
        assert_eq!(play(&replay).status()["hash"], game.status()["hash"]);
        let minutes = replay.steps() as f64 * STEP / 60.0;
        assert!(encode(&replay).unwrap().len() as f64 / minutes < 20_000.0);
    }
}

#[test]
fn record_writes_what_replay_plays_without_touching_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let (file, saves) = (
        folder.path().join("run.replay"),
        folder.path().join("saves"),
    );
    let recorded = run("--headless --bot --steps 900 --record", &[&file]).status();
    let played = run("--headless --replay", &[&file, &"--data-dir", &saves]).status();
    assert_eq!(
        (&played["hash"], &played["step"]),
        (&recorded["hash"], &recorded["step"])
    );
    assert!(!saves.exists());
}

#[test]
fn a_mismatch_names_the_steps_where_it_began() {
    let mut replay = rough_run(1, 5.0).cx.run.replay();
    replay.hashes[2..].iter_mut().for_each(|hash| *hash ^= 1);
    play(&replay).fails_with(&format!(
        "diverged between steps {} and {}",
        STEPS_PER_HASH * 2,
        STEPS_PER_HASH * 3
    ));
}

#[test]
fn a_replay_from_other_rules_opens_and_says_that_it_diverged() {
    let mut replay = rough_run(1, 5.0).cx.run.replay();
    (replay.start, replay.actions[0]) = (serde_json::json!("an older start"), "Levitate".into());
    play(&replay).fails_with("diverged");
}

#[test]
fn a_bad_file_gets_one_line_that_names_it() {
    let good = rough_run(1, 2.0).cx.run.replay();
    let text = encode(&good).unwrap();
    play_text(format!("\u{feff}{text}\r\n")).status();
    play_text(&text[..text.len() / 2]).fails_with("run.replay: not a usable replay");
    play_text(r#"{"version":1,"coins":12}"#).fails_with("run.replay: not a usable replay");
    play_text(b"\x89PNG").fails_with("run.replay: it is not UTF-8");
    play_text(text.replace(r#""version":1"#, r#""version":99"#)).fails_with("newer release");
    play_text(" ".repeat((16 << 20) + 1)).fails_with("over the limit of 16 MB");
    play(&Replay {
        game: "org.other.game".into(),
        ..good.clone()
    })
    .fails_with("another game");
    play(&Replay {
        inputs: vec![u32::MAX, 0],
        ..good
    })
    .fails_with("over the limit");
}

#[test]
fn resume_returns_to_the_same_step_in_silence() {
    let first = rough_run(3, 5.0);
    let mut second = Harness::at("title");
    second
        .cx
        .run
        .resume(first.cx.run.replay(), first.cx.run.steps());
    second.cx.scenes.go("play").unwrap();
    second.advance(0.0);
    assert_eq!(
        (second.cx.run.replay(), second.scene()),
        (first.cx.run.replay(), "play")
    );
    let mut effects = game::keys::CLIPS.iter().filter(|clip| !clip.looped);
    assert!(effects.all(|clip| second.cx.sound.audible_plays(clip) == 0));
}
