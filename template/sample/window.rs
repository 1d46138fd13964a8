//! The sample in a real window. `cargo xtask check deep-window` runs these under Xvfb.

use game::{app::Harness, keys::Text};
use macroquad::{math::vec2, texture::Image};
use rig::desk::{Desk, xdotool};
use rig::screenshots::{differing_pixels, game_pixels, screenshot};
use serde_json::json;
use std::path::Path;

#[test]
fn real_keys_play_from_the_title_to_game_over() {
    rig::short_run::play_and_replay(&mut Desk::open(rig::short_run::FLAGS));
}

#[test]
fn real_double_clicks_open_one_screen_and_change_nothing() {
    let mut desk = Desk::open("");
    desk.reaches("title").keys("Return").reaches("play");
    xdotool("sleep 0.5");
    desk.keys("Escape").reaches("pause");
    let settings = Harness::at("pause").find(Text::MenuSettings).unwrap();
    desk.clicks(settings.center(), 2).reaches("settings");
    desk.keys("Escape").reaches("pause").keys("Up Up Up Return");

    let new_game = vec2(160.0, 97.0);
    desk.reaches("title").clicks(new_game, 2).reaches("confirm");
    // Had the second click answered, this would pause a new run.
    desk.keys("Escape").reaches("title").keys("Up").quit();
    assert!(desk.path("saves/save.data").exists());
    assert!(!desk.path("saves/preferences.data").exists());
}

#[test]
fn screens_match_their_pictures() {
    let mut changed = Vec::new();
    for (name, flags, seconds) in [
        ("play", "--bot", 20),
        ("pause_es", "--scene pause --lang es", 0),
        ("settings_ru", "--scene settings --lang ru", 0),
        ("controls", "--scene controls", 0),
    ] {
        let mut desk = Desk::open(&format!("--drive --seed 1 {flags}"));
        desk.send(json!({ "advance": seconds }));
        let seen = game_pixels(&screenshot(&mut desk), 0.5);
        let file = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("template/sample/pictures/{name}.png"));
        let kept = std::fs::read(&file)
            .ok()
            .and_then(|bytes| Image::from_file_with_format(&bytes, None).ok());
        if kept.is_none_or(|kept| differing_pixels(&kept, &seen) > 0) {
            let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            // `export_png` turns it upside down.
            let bytes = seen
                .bytes
                .rchunks(seen.width() * 4)
                .flatten()
                .copied()
                .collect();
            Image { bytes, ..seen }.export_png(new.to_str().unwrap());
            changed.push(format!("cp {new:?} {file:?}"));
        }
    }
    assert!(
        changed.is_empty(),
        "Screens have changed. If the new pictures are right:\n{}",
        changed.join("\n")
    );
}
