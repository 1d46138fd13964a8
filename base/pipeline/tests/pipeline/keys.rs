//! Names into keys, events, the manifest, and the same bytes every time.

use crate::font_file::ttf;
use crate::package::{MANIFEST, Package};
use rig::media::{TONE, dot};

#[test]
fn a_package_with_no_assets_compiles() {
    let lines = Package::new().run(
        r#"println!("{} {} {} {}", meta::NAME, meta::VERSION, meta::SCREEN_WIDTH, meta::APP_ID);
        println!("{:?} {:?} {:?} {:?}", Sprite::ALL, Sfx::ALL, Lang::ALL, &meta::ICON_16[..4]);"#,
    );
    assert_eq!(
        lines,
        [
            "demo 1.2.3 320 com.example.demo",
            "[] [] [En] [1, 2, 3, 255]"
        ]
    );
}

#[test]
fn odd_names_become_sorted_keys() {
    let package = Package::new();
    let names = "type.png|self.png|Big Boss.PNG|1up.png|ui/HUD/life-bar.png|a l l.png|v1.2/it's {ok} #1.png|None.png";
    for name in names.split('|') {
        package.add(&format!("sprites/{name}"), dot());
    }
    let keys = package.run(r#"println!("{:?}", Sprite::ALL)"#);
    assert_eq!(
        keys,
        ["[ALL_, BigBoss, None, Self_, Type, UiHudLifeBar, V12ItSOk1, _1up]"]
    );
}

#[test]
fn deleting_a_file_breaks_its_use_and_leaves_nothing_behind() {
    let package = Package::with("sprites/hero.png", dot());
    let without = package.output();
    let code = "Sfx::Coin.clip();";
    package.add("sfx/coin.wav", TONE.wav()).run(code);
    assert!(
        package
            .remove("sfx/coin.wav")
            .try_run(code)
            .unwrap_err()
            .contains("`Coin`")
    );
    assert!(package.output() == without);
}

#[test]
fn two_names_for_one_key_are_both_named() {
    let package = Package::with("sprites/big_boss.png", dot());
    package.add("sprites/big/boss.png", dot());
    package.warns(
        "assets/sprites/big_boss.png: ",
        &["Sprite::BigBoss", "assets/sprites/big/boss.png", "rename"],
    );
}

#[test]
fn a_name_that_cannot_be_a_key_is_named() {
    Package::with("sprites/---.png", dot()).warns("assets/sprites/---.png: ", &["rename"]);
}

#[test]
fn accents_and_cyrillic_give_the_same_keys_however_they_are_stored() {
    for names in [
        ["épée", "герой ½"],
        ["e\u{301}pe\u{301}e", "герои\u{306} ½"],
    ] {
        let package = Package::with(&format!("sprites/{}.png", names[0]), dot());
        package.add(&format!("sfx/{}.wav", names[1]), TONE.wav());
        package.run("_ = Sprite::Épée; assert!(Sfx::Герой.clip().file.is_ascii());");
    }
    let package = Package::with("lang/en.toml", "language.name = 'Espan\u{303}ol'");
    assert_eq!(
        package.run(r#"println!("{}", Lang::En.name())"#),
        ["Español"]
    );
}

#[test]
fn names_that_differ_only_in_where_their_numbers_split_keep_them_apart() {
    let package = Package::with(
        "lang/en.toml",
        "language.name = 'E'\nact1_11 = 'a'\nact11_1 = 'b'",
    );
    for name in ["tile_1_10", "tile_11_0", "tile_1_2"] {
        package.add(&format!("sprites/{name}.png"), dot());
    }
    let lines = package.run(r#"println!("{:?} {}", Sprite::ALL, Text::Act11_1.plain(Lang::En))"#);
    assert_eq!(lines, ["[Tile11_0, Tile12, Tile1_10] b"]);
}

#[test]
fn output_does_not_depend_on_the_folder_or_the_order_of_creation() {
    let mut files = vec![
        ("events.toml".into(), b"won = 'u8'\nlost = '()'".to_vec()),
        ("fonts/a.ttf".into(), ttf('a')),
    ];
    files.extend((0..20).map(|i| (format!("sprites/{}/s{i}.png", i % 3), dot())));
    files.extend((0..5).map(|i| (format!("sfx/s{i}.wav"), TONE.wav())));
    let forwards = Package::new();
    let backwards = Package::new();
    for ((first, a), (last, b)) in files.iter().zip(files.iter().rev()) {
        forwards.add(first, a);
        backwards.add(last, b);
    }
    assert!(forwards.output() == backwards.output());
}

#[test]
fn events_carry_their_payload_types() {
    let package = Package::with(
        "events.toml",
        "won = '()'\nlooted = 'Loot'\nmoved = '(Vec2, u8)'\ntype = 'u32'",
    );
    let lines = package.run(
        r#"let event = GameEvent::Looted(wiring::payloads::Loot(3));
        println!("{} {:?} {:?}", event.name(), (GameEvent::LOOTED.payload)(&event), (GameEvent::TYPE.payload)(&event));
        assert!((GameEvent::WON.payload)(&GameEvent::Won).is_some());"#,
    );
    assert_eq!(lines, ["looted Some(Loot(3)) None"]);
    assert!(
        package
            .try_run("GameEvent::Type(true);")
            .unwrap_err()
            .contains("mismatched types")
    );
}

#[test]
fn a_bad_event_is_named() {
    for (line, culprit, cure) in [
        ("Won = '()'", ": Won: ", "score_changed"),
        ("\"a\\nb\" = '()'", ": a b: ", "score_changed"),
        ("won = 3", ": won: ", "in quotes"),
        ("won = 'u8) } fn f() {'", ": won: ", "Rust type"),
        ("a = '()'\nwon = u32", ":2: ", "TOML"),
    ] {
        Package::with("events.toml", line).fails(&format!("assets/events.toml{culprit}"), &[cure]);
    }
}

#[test]
fn the_title_stays_text_and_a_bad_manifest_is_named() {
    let manifest = |from, to| Package::with("../Cargo.toml", MANIFEST.replace(from, to));
    assert_eq!(
        manifest("\"Demo\"", r#"'"; {a} \n */'"#).run(r#"println!("{}", meta::TITLE)"#),
        [r#""; {a} \n */"#]
    );
    manifest("\"Demo\"", "' '").fails("Cargo.toml: package.metadata.game.title", &[]);
    manifest("180", "0").fails("Cargo.toml: package.metadata.game.screen", &["[320, 180]"]);
}

#[test]
fn the_sound_buffer_is_the_games_to_choose() {
    let with = |line: &str| {
        let manifest = MANIFEST.replace("screen =", &format!("{line}\nscreen ="));
        Package::with("../Cargo.toml", manifest)
    };
    let print = r#"println!("{}", meta::SOUND_BUFFER_MS)"#;
    assert_eq!(with("").run(print), ["10"]);
    assert_eq!(with("sound-buffer-ms = 25").run(print), ["25"]);
    let key = "Cargo.toml: package.metadata.game.sound-buffer-ms";
    with("sound-buffer-ms = 0").fails(key, &["1 to 500"]);
}

#[test]
fn the_version_may_be_the_workspaces() {
    let manifest = MANIFEST.replace("version = \"1.2.3\"", "version.workspace = true");
    let package = Package::with("../Cargo.toml", manifest);
    assert_eq!(package.run(r#"println!("{}", meta::VERSION)"#), ["1.2.3"]);
}
