//! Downloaded packs, and files that the game will not get.

use crate::font_file::ttf;
use crate::package::Package;
use rig::media::{TONE, dot, rgba};

const MAP: &str = "<map width='1' height='1' tilewidth='1' tileheight='1'>
    <tileset firstgid='1' tilewidth='1' tileheight='1'><image source='../Sheets/tiles.png'/></tileset>
    <tileset firstgid='9'><tile id='0'><image source='../PNG/hero.png'/></tile></tileset>
    <layer name='a' width='2' height='1'><data encoding='csv'>1,9</data></layer></map>";

fn pack_in(folder: &str) -> Package {
    let package = Package::new();
    let files: [(&str, &[u8]); _] = [
        ("PNG/hero.png", &dot()),
        ("Sheets/tiles.png", &rgba(2, 1, &[9; 8])),
        ("Audio/jump.wav", &TONE.wav()),
        ("Audio/Music/theme.wav", &TONE.wav()),
        ("Fonts/mini.ttf", &ttf('a')),
        ("Tiled/sample.tmx", MAP.as_bytes()),
        ("License.txt", b"CC0"),
        ("Visit us.url", b""),
    ];
    for (path, contents) in files {
        package.add(&format!("{folder}/{path}"), contents);
    }
    package
}

#[test]
fn a_pack_at_the_top_of_assets_gives_each_file_the_key_of_its_kind() {
    let package = pack_in("Tiny Town");
    assert_eq!(package.build(), [""; 0]);
    let lines = package.run(
        r#"println!("{:?} {:?} {:?}", Sprite::ALL, Sfx::ALL, Music::ALL);
        println!("{:?} {:?}", Font::ALL, Level::ALL);"#,
    );
    assert_eq!(
        lines,
        [
            "[TinyTownPngHero] [TinyTownAudioJump] [TinyTownAudioMusicTheme]",
            "[Body, Heading, TinyTownFontsMini] [TinyTownTiledSample]"
        ]
    );
    assert!(pack_in("_Tiny Town").output() == Package::new().output());
}

#[test]
fn a_pack_among_the_sprites_builds_and_each_file_of_another_kind_is_told_where_to_go() {
    let warnings = pack_in("sprites/town").build();
    let expected = [
        ("Audio/Music/theme.wav", "music"),
        ("Audio/jump.wav", "sfx"),
        ("Fonts/mini.ttf", "fonts"),
        ("Tiled/sample.tmx", "levels"),
    ];
    assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
    for (warning, (path, home)) in warnings.iter().zip(expected) {
        assert!(
            warning.starts_with(&format!("assets/sprites/town/{path}: "))
                && warning.contains(&format!("move it to assets/{home}")),
            "{warning}"
        );
    }
}

#[test]
fn a_file_that_nothing_reads_gets_one_warning_unless_it_is_set_aside() {
    for (path, cure) in [
        ("sprites/dot.svg", "export it as .png"),
        ("music/song.mid", "export it as .ogg"),
        ("sprites/import.lua", "assets/data"),
        ("pack/Makefile", "assets/data"),
        ("levels/waves.json", "assets/data"),
        ("levels/old.png", "add it to one"),
        ("levels/old.tsx", "add it to one"),
        ("shaders/own.vert", "assets/data"),
        ("lang/fr.toml.txt", "take .txt off"),
        ("hero.png", "assets/sprites"),
    ] {
        Package::with(path, "{}").warns(&format!("assets/{path}: "), &[cure]);
        let (folder, name) = path.rsplit_once('/').unwrap_or((".", path));
        let set_aside = Package::with(&format!("{folder}/_{name}"), "{}");
        assert_eq!(set_aside.build(), [""; 0]);
    }
}

#[test]
fn documents_hidden_files_and_the_source_of_an_export_pass_in_silence() {
    let package = Package::with("sprites/hero.png", dot());
    let clean = package.output();
    let litter = ".DS_Store ._hero.png Thumbs.db desktop.ini __MACOSX/hero.png .git/config hero.png~ #notes# \
        hero.png.import hit.wav.asd OFL.txt README.md LICENSE LICENSE-MIT";
    // A file copied from Windows into WSL gets this twin. Windows itself cannot make it.
    let twin = cfg!(unix).then_some("hero.png:Zone.Identifier");
    for name in litter.split(' ').chain(twin) {
        for folder in ["sprites", "sfx", "fonts", "lang", "levels", "pack"] {
            package.add(&format!("{folder}/{name}"), "not an asset");
        }
    }
    for name in ["hero.svg", "Hero.PSD", "hero.kra"] {
        package.add(&format!("sprites/{name}"), "its source");
    }
    assert_eq!(package.build(), [""; 0]);
    assert!(package.output() == clean);
}

#[test]
fn a_folder_may_have_capitals_but_a_file_that_is_opened_by_name_may_not() {
    let package = Package::with("Sprites/hero.png", dot());
    assert_eq!(package.run(r#"println!("{:?}", Sprite::ALL)"#), ["[Hero]"]);
    Package::with("Events.toml", "").fails("assets/Events.toml: ", &["rename it to events.toml"]);
}

#[test]
fn one_build_names_every_bad_file_once_and_a_warning_stays_one_beside_an_error() {
    let unusable =
        "fonts/a.ttf levels/a.tmx music/a.ogg sfx/a.wav sprites/a.png sprites/b.gif sprites/c.tmx";
    let needed = "events.toml icon.png lang/es.toml";
    let package = Package::new();
    for path in unusable.split(' ').chain(needed.split(' ')) {
        package.add(path, "not that");
    }
    let named = |messages: Vec<String>| {
        let paths = messages.iter().map(|line| line.split(':').next().unwrap());
        let mut paths = Vec::from_iter(paths.map(|path| path.replace("assets/", "")));
        paths.sort();
        paths.join(" ")
    };
    let report = package.report(false);
    assert_eq!(named(report.warnings), unusable);
    assert_eq!(named(report.errors), needed);
}

#[test]
fn in_a_pack_json_may_be_a_map_a_tileset_or_an_atlas_and_a_fonts_page_is_no_sprite() {
    let map = r#"{"tilewidth": 1, "tileheight": 1, "layers": [], "tilesets": [{"firstgid": 1, "source": "set.json"}]}"#;
    let atlas =
        r#"{"frames": {"gem.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta": {}}"#;
    let package = Package::with("pack/town.json", map);
    package
        .add(
            "pack/set.json",
            r#"{"tilewidth": 1, "tileheight": 1, "image": "tiles.png"}"#,
        )
        .add("pack/tiles.png", dot())
        .add("pack/items.json", atlas)
        .add("pack/items.png", dot())
        .add("pack/blocks.fnt", include_bytes!("files/blocks.fnt"))
        .add("pack/blocks_0.png", include_bytes!("files/blocks_0.png"));
    assert_eq!(package.build(), [""; 0]);
    let lines = package.run(r#"println!("{:?}", (Level::ALL, Sprite::ALL, Font::PackBlocks))"#);
    assert_eq!(lines, ["([PackTown], [PackGem], PackBlocks)"]);
}
