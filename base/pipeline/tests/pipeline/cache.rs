//! A build with a cache is byte for byte one without, and redoes only what has changed.

use crate::font_file::ttf;
use crate::package::Package;
use crate::tiled::{layer, map, with_map};
use rig::media::{TONE, dot, rgba};
use std::collections::BTreeMap;
use std::fs;
use std::time::SystemTime;

fn game() -> Package {
    let package = with_map(map("", &layer("encoding='csv'>1,0,2")));
    package
        .add("sprites/a.png", dot())
        .add("sprites/b.png", dot())
        .add("sfx/a.wav", TONE.wav())
        .add("fonts/a.ttf", ttf('日'));
    package
}

/// When each entry was made.
fn entries(package: &Package) -> BTreeMap<String, SystemTime> {
    let files = fs::read_dir(package.out().join("cache"))
        .unwrap()
        .map(Result::unwrap);
    let made = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            file.metadata().unwrap().modified().unwrap(),
        )
    };
    files
        .map(made)
        .filter(|(name, _)| !name.contains('.'))
        .collect()
}

#[test]
fn after_any_edit_it_matches_a_clean_build() {
    let edits = [
        ("sprites/a.png", rgba(1, 1, &[3, 2, 1, 255])),
        ("art/tiles.png", rgba(4, 2, &[100; 32])),
        (
            "levels/t.tsx",
            "<tileset tilewidth='1' tileheight='1'><image source='../art/tiles.png'/></tileset>"
                .into(),
        ),
        ("lang/en.toml", "language.name = '日'".into()),
        ("fonts/a.ttf", ttf('é')),
        ("lang/en.toml", "language.name = 'é'".into()),
        ("levels/t.tsx", "broken".into()),
        ("sprites/b.toml", "grid = [1, 1]".into()),
    ];
    let cached = game();
    let mut before = cached.output();
    for count in 1..=edits.len() {
        let (path, contents) = &edits[count - 1];
        cached.add(path, contents);
        let clean = game();
        for (path, contents) in &edits[..count] {
            clean.add(path, contents);
        }
        assert_eq!(cached.try_build(), clean.try_build(), "after {path}");
        if cached.try_build().is_ok() {
            let now = cached.output();
            assert!(now == clean.output() && now != before, "after {path}");
            assert_eq!(entries(&cached).len(), entries(&clean).len());
            before = now;
        }
    }
}

#[test]
fn editing_a_sprite_redoes_that_sprite_and_its_page_alone() {
    let package = game();
    package.build();
    let before = entries(&package);
    package
        .add("sprites/a.png", rgba(1, 1, &[3, 2, 1, 255]))
        .build();
    let redone = entries(&package)
        .into_iter()
        .filter(|(name, made)| before.get(name) != Some(made));
    assert_eq!((before.len(), redone.count()), (6, 2));
}

#[test]
fn a_damaged_cache_is_made_again() {
    let package = game();
    let clean = package.output();
    for (index, file) in fs::read_dir(package.out().join("cache"))
        .unwrap()
        .enumerate()
    {
        let path = file.unwrap().path();
        if index % 2 == 0 {
            fs::remove_file(path).unwrap();
        } else if path.extension().is_none() {
            fs::write(path, "{").unwrap();
        }
    }
    assert!(package.output() == clean);
}
