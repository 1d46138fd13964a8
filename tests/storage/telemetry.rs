//! The stock sinks, and each kind of failure reaching `capture_error`.

use crate::support::*;
use game::app::{self, Harness, Options, Recorder};
use game::keys::{Clip, Text};
use game::logic::state;
use game::platform::Audio;
use game::services::telemetry::{ConsoleSink, FileSink, NoSink, Sink, Telemetry};
use game::stage::{Ctx, Route, Scene, Scope};
use serde_json::{Value, json};
use std::{env, fs, path::Path, process::Command, sync::Arc, thread};

fn records(path: &Path) -> Vec<Value> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn the_file_sink_keeps_the_latest_lines_within_its_cap() {
    let folder = Folder::new();
    let (path, old) = (
        folder.path().join("log.jsonl"),
        folder.path().join("log.jsonl.old"),
    );
    let telemetry = Telemetry(Arc::new(FileSink {
        path: path.clone(),
        max_bytes: 2000,
    }));
    for count in 0..200 {
        telemetry.track("coin", json!({ "count": count }));
        assert!(
            [&path, &old]
                .into_iter()
                .flat_map(fs::metadata)
                .map(|file| file.len())
                .sum::<u64>()
                <= 2000
        );
    }
    telemetry.capture_error("too long to keep ".repeat(200), "testing");
    telemetry.capture_error("two\n\"lines\"", "testing");
    let mut kept = [records(&old), records(&path)].concat();
    let error = kept.pop().unwrap();
    assert!(
        error["error"] == "two\n\"lines\""
            && error["context"] == "testing"
            && error["time"].is_u64()
    );
    let counts: Vec<_> = kept
        .iter()
        .map(|record| record["props"]["count"].as_u64().unwrap())
        .collect();
    assert!(
        counts.len() > 10 && counts.iter().copied().eq(200 - counts.len() as u64..200),
        "{counts:?}"
    );
}

#[test]
fn the_console_sinks_print_what_they_say_and_the_no_op_nothing() {
    if env::var_os("TEST_IS_PRINTING").is_some() {
        let sinks: [&dyn Sink; 3] = [&NoSink, &ConsoleSink::Errors, &ConsoleSink::Everything];
        for (sink, name) in sinks.into_iter().zip(["none", "errors", "everything"]) {
            sink.track(name, &json!({ "n": 1 }));
            sink.capture_error("failed", name);
        }
        return;
    }
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child
        .args(["--exact", thread::current().name().unwrap()])
        .env("TEST_IS_PRINTING", "1")
        .output();
    assert_eq!(
        complaint(&output.unwrap()),
        "errors: failed\neverything {\"n\":1}\neverything: failed\n"
    );
}

#[test]
fn the_log_flag_records_events_and_failed_saves() {
    let folder = Folder::new();
    folder.put("staging", "a file, where a folder belongs");
    let log = folder.path().join("log.jsonl");
    succeeds(
        folder
            .command("--headless --bot --steps 1200 --log")
            .arg(&log),
    );
    let records = records(&log);
    assert!(
        records
            .iter()
            .any(|record| record["event"] == "scene" && record["props"]["name"] == "play")
    );
    assert!(records.iter().any(|record| {
        record["context"]
            .as_str()
            .is_some_and(|file| file.ends_with("save.data"))
    }));
}

#[test]
fn a_log_that_cannot_be_written_does_not_stop_the_game() {
    let folder = Folder::new();
    let output = folder
        .command("--headless --steps 1 --log")
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(output.status.success() && complaint(&output).contains("cannot write"));
}

#[test]
fn a_panic_is_captured_on_any_thread() {
    struct Buggy;
    impl Scene for Buggy {
        fn step(&mut self, _: &mut Ctx, _: &mut Scope<Self>) {
            assert!(thread::spawn(|| panic!("a worker's bug")).join().is_err());
            panic!("a scene's bug");
        }
    }
    alone(|_| {
        let (recorder, routes) = (
            Arc::new(Recorder::default()),
            const {
                &[Route {
                    name: "buggy",
                    over: None,
                    open: |scenes| scenes.push(Buggy),
                }]
            },
        );
        let sink = recorder.clone();
        let flags = ["--headless", "--steps", "1"].map(Into::into).into();
        assert!(
            thread::spawn(|| app::run(
                Options {
                    sink,
                    routes,
                    ..Options::default()
                },
                flags
            ))
            .join()
            .is_err()
        );
        let errors = recorder.0.lock().unwrap().clone();
        assert!(
            errors.len() == 2 && errors[0].ends_with("a worker's bug"),
            "{errors:?}"
        );
        assert!(
            errors[1].starts_with(&format!("panic: {}:", file!()))
                && errors[1].ends_with("a scene's bug")
        );
    });
}

#[test]
fn a_sound_that_fails_to_load_is_captured() {
    struct Broken(Option<String>);
    impl Audio for Broken {
        fn play(&mut self, _: usize, _: &'static Clip, _: f32) -> bool {
            false
        }
        fn set_volume(&mut self, _: usize, _: f32) {}
        fn stop(&mut self, _: usize) {}
        fn suspend(&mut self, _: bool) {}
        fn poll_error(&mut self) -> Option<String> {
            self.0.take()
        }
    }
    let audio = Box::new(Broken(Some("coin.wav is cut".into())));
    let mut game = Harness::with(Options {
        audio: Some(audio),
        ..Options::default()
    });
    assert_eq!(game.advance(1.0).errors(), ["sound: coin.wav is cut"]);
}

#[test]
fn a_scene_that_fails_to_start_is_captured_and_leaves_a_working_screen() {
    struct Level(fn(&mut Scope<Self>));
    impl Scene for Level {
        fn create(&mut self, _: &mut Ctx, scope: &mut Scope<Self>) {
            scope.cleanup(|_, cx| cx.state.set(state::SEED, 77));
            self.0(scope);
        }
    }
    for (level, why) in [
        (Level(|scope| scope.fail("no map")), "no map"),
        (Level(|_| panic!()), "it panicked"),
    ] {
        let mut game = Harness::at("title");
        game.cx.scenes.replace(level);
        assert_eq!(
            game.advance(0.1).errors(),
            [format!("starting scene level: {why}")]
        );
        assert!(game.find(Text::ErrorScene).is_some() && game.cx.state.get(state::SEED) == 77);
        assert_eq!(game.key(game::kernel::Key::Enter).scene(), "title");
    }
}
