//! A picture of each way of drawing. The exhibits are laid out for a wide screen, and the other
//! screens keep pictures of their menus instead.

use crate::album::{Album, open, open_sized};
use game::gfx::SCREEN;
use game::keys::meta;
use macroquad::math::vec2;
use rig::screenshots::screenshot;
use serde_json::json;

const STILL_EXHIBITS: &str =
    "poses shapes depths crowd shaders night recovery letters tower orchard changes";

#[test]
fn screens_match_their_pictures() {
    let mut album = Album::default();
    if SCREEN.x / SCREEN.y > 1.5 {
        exhibits(&mut album);
    }
    menus(&mut album);
    album.close();
}

fn exhibits(album: &mut Album) {
    for name in STILL_EXHIBITS.split(' ') {
        album.compare(name, &mut open(&format!("--scene {name}")));
    }

    let mut desk = open_sized("--scene television", vec2(640.0, 360.0));
    album.compare_image("television", screenshot(&mut desk));
    drop(desk);

    let mut desk = open("--scene meadow");
    album.compare("meadow", &mut desk);
    desk.send(json!({ "advance": 0.5 }));
    album.compare("meadow_animated", &mut desk);
    drop(desk);

    let mut desk = open("--scene scrolling");
    desk.keys("F1");
    desk.send(json!({ "press": "right" }));
    // Fewer frames than the overlay takes for a reading, which would differ from run to run.
    desk.send(json!({ "advance": 0.4 }));
    album.compare("scrolling", &mut desk);
    drop(desk);

    for (name, action, seconds) in [("dissolve", "right", 0.2), ("through_white", "left", 0.3)] {
        let mut desk = open("--scene fading");
        desk.send(json!({ "press": action }));
        assert_eq!(desk.send(json!({ "advance": seconds }))["scene"], "shapes");
        album.compare(name, &mut desk);
        desk.send(json!({ "advance": 1 }));
        album.compare("shapes", &mut desk);
    }
}

fn menus(album: &mut Album) {
    album.compare("settings_ru", &mut open("--scene settings --lang ru"));
    album.compare("title", &mut open(""));
    if meta::EXPANDS {
        let is_wide = SCREEN.x > SCREEN.y;
        let phone = if is_wide {
            vec2(780.0, 360.0)
        } else {
            vec2(360.0, 780.0)
        };
        album.compare_image("edges", screenshot(&mut open_sized("--scene edges", phone)));
    }
}

#[test]
fn a_shader_that_does_not_compile_is_reported_once_with_its_file_and_line() {
    let mut desk = open("--scene shaders");
    for _ in 0..3 {
        assert_eq!(desk.send(json!({ "advance": 0.1 }))["scene"], "shaders");
    }
    let log = std::fs::read_to_string(desk.path("log")).unwrap();
    let reports: Vec<_> = log
        .lines()
        .filter(|line| line.contains("compiling a shader"))
        .collect();
    assert_eq!(reports.len(), 1, "{log}");
    assert!(
        reports[0].contains("assets/shaders/broken.glsl:5: "),
        "{log}"
    );
    assert!(reports[0].contains("no_such_name"), "{log}");
}
