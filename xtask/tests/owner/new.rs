use crate::folder::{Folder, MENU, assert_has};
use std::os::unix::fs::symlink;

#[test]
fn a_blank_game_has_the_base_and_the_starter_and_nothing_else() {
    let game = Folder::repository();
    game.xtask(&["new", "rocks", "--starter", "blank"]).unwrap();
    assert_eq!(
        Vec::from_iter(game.snapshot().into_keys()),
        [
            ".gitignore",
            "Cargo.lock",
            "Cargo.toml",
            "README.md",
            "assets/sprites/player.png",
            "base/assets/icon.png",
            MENU,
            "docs/guide.md",
            "src/lib.rs",
            "src/logic/mod.rs",
            "tests/base/main.rs",
            "xtask/base.toml",
            "xtask/base.zip",
        ]
    );
    assert!(!game.has("starters"));
    assert_eq!(game.text("src/logic/mod.rs"), "// Blank.\n");
    assert_eq!(game.text("README.md"), "# Rocks\n\nPlay.\n");
    assert_eq!(game.text("docs/guide.md"), "Read.\n");
    assert_has(&game.text("Cargo.lock"), "\"rocks\"");
}

#[test]
fn a_starter_gives_its_files_and_its_screen_but_not_its_name_or_its_stubs() {
    let game = Folder::repository();
    game.xtask(&["new", "rocks", "--starter", "tall"]).unwrap();
    assert_eq!(game.text("src/logic/mod.rs"), "// Tall.\n");
    assert_eq!(game.text("src/lib.rs"), "pub mod logic;\n");
    assert_has(&game.text("Cargo.toml"), "screen = [9, 16]");
    assert_has(&game.text("Cargo.toml"), "title = \"Rocks\"");
    assert!(!game.has("assets/sprites/player.png"));
}

#[test]
fn a_starter_never_replaces_a_renamed_game() {
    let game = Folder::download();
    game.xtask(&["new", "one"]).unwrap();
    game.put("src/logic/mine.rs", "// A month of work.");
    game.refuses(&["new", "one", "--starter", "blank"], "already a game");
}

#[test]
fn an_unknown_starter_is_refused_with_the_known_ones() {
    for name in ["racer", "../src", ""] {
        Folder::download().refuses(&["new", "one", "--starter", name], "there is blank");
    }
}

#[test]
fn work_in_a_zip_download_is_kept() {
    let game = Folder::download();
    game.put("src/logic/boss.rs", "// My boss.\r\n");
    game.put("assets/sprites/mine.png", "\0mine");
    game.put("before-new/notes.txt", "mine too");
    let printed = game.xtask(&["new", "rocks", "--starter", "blank"]).unwrap();
    assert_has(&printed, "before-new-2/");
    assert_eq!(
        game.text("before-new-2/src/logic/boss.rs"),
        "// My boss.\r\n"
    );
    assert_eq!(game.text("before-new-2/assets/sprites/mine.png"), "\0mine");
    assert_eq!(game.text("before-new/notes.txt"), "mine too");
}

#[test]
fn files_that_git_ignores_or_overlooks_are_kept() {
    let game = Folder::repository();
    game.put("assets/sprites/hero.psd", "layers");
    game.git("update-index --assume-unchanged src/logic/boss.rs");
    game.put("src/logic/boss.rs", "// My boss.");
    let printed = game.xtask(&["new", "rocks", "--starter", "blank"]).unwrap();
    assert_has(&printed, "no copy of 2 of");
    assert_eq!(game.text("before-new/assets/sprites/hero.psd"), "layers");
    assert_eq!(game.text("before-new/src/logic/boss.rs"), "// My boss.");
    assert!(!game.git("status --porcelain").contains("before-new"));
}

#[test]
fn a_repository_in_a_parent_folder_counts_only_if_it_tracks_the_game() {
    let tracked = Folder::download();
    tracked.beside("").git("init --quiet");
    tracked.beside("").commit();
    tracked.put("src/logic/boss.rs", "// My boss.");
    tracked.refuses(&["new", "rocks"], "commit or stash");

    let untracked = Folder::download();
    untracked.beside("").git("init --quiet");
    untracked
        .xtask(&["new", "rocks", "--starter", "blank"])
        .unwrap();
    assert!(untracked.has("before-new/src/logic/boss.rs"));
}

#[test]
fn art_behind_a_link_is_left_alone() {
    let game = Folder::download();
    let art = game.beside("art");
    art.put("player.png", "\0mine");
    std::fs::remove_dir_all(game.root.join("assets/sprites")).unwrap();
    symlink(&art.root, game.root.join("assets/sprites")).unwrap();
    game.refuses(
        &["new", "rocks", "--starter", "blank"],
        "assets/sprites is a link",
    );
    assert_eq!(art.text("player.png"), "\0mine");
}

#[test]
fn binary_litter_is_passed_over() {
    let game = Folder::download();
    game.put("docs/.DS_Store", b"\0\0\0\x01Bud1\xff\xfe");
    game.put("docs/notes.md", b"caf\xe9");
    game.xtask(&["new", "rocks"]).unwrap();
    assert_eq!(game.text("docs/guide.md"), "Read.\n");
    assert_eq!(game.snapshot()["docs/notes.md"], b"caf\xe9");
}

#[test]
fn a_crlf_checkout_gives_the_same_game_in_crlf() {
    let games = [Folder::download(), Folder::download()];
    games[1].use_crlf();
    for game in &games {
        game.xtask(&["new", "rocks", "--starter", "blank"]).unwrap();
    }
    for path in [
        "Cargo.toml",
        "README.md",
        "docs/guide.md",
        "src/logic/mod.rs",
    ] {
        let wanted = games[0].text(path).replace('\n', "\r\n");
        assert_eq!(games[1].text(path), wanted);
    }
    let [plain, crlf] = games.map(|game| game.snapshot().remove("xtask/base.zip"));
    assert!(plain.is_some() && plain == crlf);
}

#[test]
fn when_cargo_fails_everything_is_put_back() {
    let game = Folder::download();
    game.edit("Cargo.toml", "dice = \"1\"", "dice = \"9\"");
    game.refuses(&["new", "rocks"], "nothing was changed");
    assert!(!game.has("before-new"));
}

#[test]
fn when_a_file_cannot_be_written_everything_is_put_back() {
    let game = Folder::download();
    game.put("xtask/base.source/in the way", "");
    game.git("init --quiet");
    game.git("remote add origin ../elsewhere");
    game.refuses(&["new", "rocks", "--starter", "blank"], "base.source");
}

#[test]
fn an_id_that_was_set_stays() {
    let game = Folder::download();
    game.xtask(&["new", "one", "--id", "org.me.one"]).unwrap();
    game.xtask(&["new", "two"]).unwrap();
    assert_has(&game.text("Cargo.toml"), "id = \"org.me.one\" # Keep it.");
    game.xtask(&["new", "two", "--id", "org.me.two"]).unwrap();
    assert_has(&game.text("Cargo.toml"), "org.me.two");
}

#[test]
fn an_id_that_was_not_set_follows_the_name_with_a_warning() {
    let game = Folder::download();
    game.xtask(&["new", "one"]).unwrap();
    assert_has(
        &game.xtask(&["new", "two"]).unwrap(),
        "--id com.example.one",
    );
    assert_has(&game.text("Cargo.toml"), "com.example.two");
}

#[test]
fn the_origin_is_recorded_without_its_token() {
    let game = Folder::repository();
    game.git("remote add origin https://me:token@git.example/tiny");
    game.xtask(&["new", "rocks"]).unwrap();
    assert_eq!(game.text("xtask/base.source"), "https://git.example/tiny\n");
}
