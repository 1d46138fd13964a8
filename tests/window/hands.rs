//! Real keys, real clicks and a real loss of focus.

use crate::desk::{BINARY, Desk, xdotool};
use crate::pictures::{differing_pixels, screenshot};
use game::app::Harness;
use game::gfx::SCREEN;
use game::keys::{Lang, Text};
use game::services::preferences::{Preferences, Volumes};
use game::services::save::Stored;
use macroquad::math::vec2;
use serde_json::json;
use std::process::Command;

const SLIDERS: [Text; 4] = [
    Text::SettingsMaster,
    Text::SettingsMusic,
    Text::SettingsEffects,
    Text::SettingsDialog,
];

fn assert_every_setting_changed(desk: &Desk) {
    let stored = Stored::<Preferences>::open(game::platform::storage(Some(&desk.path("saves"))));
    let expected = Preferences {
        volumes: Volumes {
            master: 0,
            music: 0,
            effects: 0,
            dialog: 0,
        },
        muted: true,
        fullscreen: true,
        language: Some(
            Lang::ALL[(Lang::En as usize + 1) % Lang::ALL.len()]
                .code()
                .into(),
        ),
        reduced_motion: Some(true),
        ..Preferences::default()
    };
    assert_eq!(stored.load(), &expected);
}

#[test]
fn keys_change_every_setting() {
    let (mut desk, layout) = (Desk::open("--scene settings"), Harness::at("settings"));
    // The layout says how many rows down each label is, so a game can add rows of its own.
    let below_first = |label| layout.find(label).unwrap().y - layout.find(SLIDERS[0]).unwrap().y;
    let mut focused = 0;
    let mut work = |desk: &mut Desk, label, keys: &str| {
        let row = (below_first(label) / below_first(SLIDERS[1])).round() as usize;
        desk.keys(&("Down ".repeat(row - focused) + keys)).focus();
        focused = row;
    };
    desk.reaches("settings");
    for slider in SLIDERS {
        work(&mut desk, slider, &["Left"; 10].join(" "));
    }
    for label in [
        Text::SettingsMute,
        Text::SettingsFullscreen,
        Text::SettingsReducedMotion,
        Text::SettingsLanguage,
    ] {
        work(&mut desk, label, "Return");
    }
    desk.keys("Escape").reaches("title").quit();
    assert_every_setting_changed(&desk);
}

#[test]
fn clicks_change_every_setting_in_a_letterboxed_window() {
    let (mut desk, layout) = (Desk::open("--scene settings"), Harness::at("settings"));
    let row = |label| layout.find(label).unwrap().center();
    desk.reaches("settings").resize(1000, 900);
    for slider in SLIDERS {
        desk.click(vec2(SCREEN.x / 2.0, row(slider).y));
    }
    for label in [
        Text::SettingsMute,
        Text::SettingsReducedMotion,
        Text::SettingsLanguage,
        Text::SettingsFullscreen,
    ] {
        desk.click(row(label));
    }
    desk.focus();
    desk.keys("Escape").reaches("title").quit();
    assert_every_setting_changed(&desk);
}

#[test]
fn a_run_through_a_pause_and_a_blur_replays_headless() {
    let mut desk = Desk::open("--record run.replay");
    desk.reaches("title").keys("Return").reaches("play");
    xdotool("keydown Left sleep 0.5 key space keyup Left keydown Right sleep 0.5");
    desk.keys("Escape")
        .reaches("pause")
        .keys("Escape")
        .reaches("play");
    xdotool("sleep 0.5 keyup Right");
    xdotool(&format!(
        "windowfocus {}",
        xdotool("search --maxdepth 0 --name .*")
    ));
    desk.reaches("pause").focus();
    desk.keys("Up Return").reaches("title").quit();
    assert!(replay(&desk)["step"].as_u64() > Some(10));
}

/// Plays `run.replay` with no window, which fails unless it ends on the recorded hash.
pub fn replay(desk: &Desk) -> serde_json::Value {
    let output = Command::new(BINARY)
        .args(["--headless", "--replay"])
        .arg(desk.path("run.replay"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_debug_keys_pause_step_rewind_and_show_the_overlay() {
    let mut desk = Desk::open("--drive --scene play");
    desk.send(json!({ "advance": 2 }));
    let step_after = |desk: &mut Desk, key: &str, seconds: f64| {
        desk.keys(key);
        // A screenshot takes a frame, so after two the key has arrived.
        (0..2).for_each(|_| _ = screenshot(desk));
        desk.send(json!({ "advance": seconds }))["step"].clone()
    };
    assert_eq!(
        [("F2", 1.0), ("F3", 1.0), ("F4", 0.0)].map(|(key, s)| step_after(&mut desk, key, s)),
        [120, 121, 61]
    );
    let plain = screenshot(&mut desk);
    step_after(&mut desk, "F1", 0.0);
    assert!(differing_pixels(&plain, &screenshot(&mut desk)) > 10_000);
}
