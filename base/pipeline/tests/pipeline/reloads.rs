//! What a running game is sent when its assets change. The `live` gate sees it arrive.

use crate::package::Package;
use rig::media;
use serde_json::{Value, json};
use std::fs;

/// One of each kind, from the template's own games.
const FILES: [(&str, &str); 7] = [
    ("sprites/coin.png", "base/examples/assets/sprites/coin.png"),
    ("sfx/blip.wav", "starters/blank/assets/sfx/blip.wav"),
    ("music/title.ogg", "assets/music/title.ogg"),
    ("fonts/fancy.ttf", "base/assets/smooth/fonts/manrope.ttf"),
    (
        "levels/yard.tmx",
        "template/live/game/assets/levels/yard.tmx",
    ),
    (
        "levels/tiles.png",
        "template/live/game/assets/levels/tiles.png",
    ),
    (
        "conversations/hello.yarn",
        "template/live/game/assets/conversations/hello.yarn",
    ),
];

fn running() -> Package {
    let package = Package::with("tables/enemies.csv", "name,health\nogre,3\n");
    package.add("lang/en.toml", "language.name = 'English'\nhello = 'Hello'");
    for (path, source) in FILES {
        package.add(path, fs::read(format!("../../{source}")).unwrap());
    }
    package.add("sprites/sky.png", sky(1));
    package.build();
    let folder = package.root().join("reload");
    fs::create_dir_all(folder.join("out")).unwrap();
    for (name, home) in [("manifest.json", ""), ("layout.json", "out")] {
        fs::copy(package.out().join(name), folder.join(home).join(name)).unwrap();
    }
    // The first reload says which pages stay, and that is all of them.
    let pages = &changes(&package)["values"]["ATLAS_PAGES"];
    assert_eq!(*pages, json!({ "json": [[], []], "files": [] }));
    package
}

/// It is large enough for a page of its own.
fn sky(shade: u8) -> Vec<u8> {
    media::rgba(512, 512, &[shade, 0, 0, 255].repeat(512 * 512))
}

fn changes(package: &Package) -> Value {
    let folder = package.root().join("reload");
    base_pipeline::reload(
        package.root(),
        "base/assets",
        &package.out(),
        false,
        &folder,
    )
    .unwrap();
    serde_json::from_slice(&fs::read(folder.join("changes.json")).unwrap()).unwrap()
}

fn sent(package: &Package) -> Vec<String> {
    let changes = changes(package);
    assert_eq!(
        [&changes["errors"], &changes["needs_compiler"]],
        [&json!([]), &json!(false)]
    );
    changes["values"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect()
}

#[test]
fn only_what_has_changed_is_sent_and_only_once() {
    let package = running();
    assert_eq!(sent(&package), [""; 0]);
    package.add(
        "lang/en.toml",
        "language.name = 'English'\nhello = 'Hi \\\"]'",
    );
    assert_eq!(sent(&package), ["LANGS"]);
    package.add("tables/enemies.csv", "name,health\nogre,4\n");
    assert_eq!(
        changes(&package)["values"]["TABLE_0_COLUMN_1"]["json"],
        json!([4])
    );
    package.add(
        "conversations/hello.yarn",
        "\n\ntitle: Hello\n---\nHi.\nBye.\n===",
    );
    assert_eq!(sent(&package), ["LANGS", "STORY"]);
    assert_eq!(sent(&package), [""; 0]);
}

#[test]
fn a_changed_sprite_gets_a_new_page_and_moves_no_other() {
    let package = running();
    let coin = fs::read(package.root().join("assets/sprites/coin.png")).unwrap();
    package.add("sprites/coin.png", media::rgba(40, 40, &[255; 6400]));
    let values = &changes(&package)["values"];
    assert_eq!(values["ATLAS_PAGES"]["files"].as_array().unwrap().len(), 1);
    let on_the_new_page = |values: &Value| {
        let regions = values["SPRITES"]["json"].as_array().unwrap().iter();
        let new = regions.filter(|region| region["page"] == 2);
        Vec::from_iter(new.map(|region| region["width"].clone()))
    };
    assert_eq!(on_the_new_page(values), [40]);

    let values = &changes(package.add("sprites/coin.png", coin))["values"];
    assert_eq!(on_the_new_page(values), [0; 0]);
    assert_eq!(values["ATLAS_PAGES"]["json"], json!([[], []]));
}

#[test]
fn a_large_picture_is_sent_when_it_changes_and_when_it_changes_back() {
    let package = running();
    for shade in [2, 1] {
        let values = &changes(package.add("sprites/sky.png", sky(shade)))["values"];
        let pages = &values["ATLAS_PAGES"];
        assert_eq!(pages["json"], json!([[], { "file": pages["files"][0] }]));
    }
}

#[test]
fn other_keys_or_types_need_the_compiler() {
    for (path, contents) in [
        ("sprites/new.png", media::dot()),
        ("tables/enemies.csv", "name,health\nogre,3\nbat,1".into()),
        ("tables/enemies.csv", "name,health\nogre,3.5".into()),
        (
            "lang/en.toml",
            "language.name = 'English'\nhello = 'Hello {count}'".into(),
        ),
        (
            "conversations/hello.yarn",
            "title: Hello\n---\n<<bow>>\n===".into(),
        ),
        ("tuning.toml", "speed = 1".into()),
    ] {
        assert_eq!(
            changes(running().add(path, contents))["needs_compiler"],
            true,
            "{path}"
        );
    }
}

#[test]
fn a_half_written_file_is_an_error_and_nothing_is_sent() {
    let package = running();
    for (path, source) in FILES {
        let whole = fs::read(format!("../../{source}")).unwrap();
        for length in [0, 12, whole.len() / 2] {
            // An empty Yarn file is one with no nodes.
            if length == 0 && path.ends_with(".yarn") {
                continue;
            }
            let changes = changes(package.add(path, &whole[..length]));
            let name = path.rsplit('/').next().unwrap();
            assert!(
                changes["errors"].to_string().contains(name),
                "{path}: {changes}"
            );
            assert_eq!(changes["values"], json!({}));
        }
        assert_eq!(sent(package.add(path, whole)), [""; 0]);
    }
}

#[test]
fn a_new_file_that_cannot_be_used_holds_nothing_up() {
    let changes = changes(running().add("sprites/junk.png", "junk"));
    assert_eq!(changes["errors"], json!([]));
    assert!(changes["warnings"].to_string().contains("junk.png"));
}
