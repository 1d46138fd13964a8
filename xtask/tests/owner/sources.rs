//! Where a base may come from, and what a source may not do.

use crate::folder::{Folder, MENU, assert_has};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
fn a_zip_download_in_a_larger_repository_updates_from_a_plain_folder() {
    let game = Folder::download();
    game.xtask(&["new", "rocks"]).unwrap();
    game.edit(MENU, "100", "120");
    game.beside("").git("init --quiet");
    game.beside("").commit();
    game.refuses(&["update"], "cargo xtask update SOURCE");

    let template = Folder::download();
    template.edit(MENU, "    4", "    6");
    game.xtask(&["update", template.name()]).unwrap();
    assert_has(&game.text(MENU), "120");
    assert_has(&game.text(MENU), "    6");
    game.commit();
    assert_has(&game.xtask(&["update"]).unwrap(), "nothing new");
}

#[test]
fn a_url_gives_the_last_commit_and_a_folder_gives_what_is_in_it() {
    let (template, game) = Folder::template_and_game();
    template.edit(MENU, "100", "140");
    template.commit();
    template.edit(MENU, "140", "160");
    let url = format!("file://{}", template.name());
    game.xtask(&["update", &url]).unwrap();
    assert_has(&game.text(MENU), "140");
    game.commit();

    let subfolder = game.beside("my game/src");
    subfolder.xtask(&["update", "../../the template"]).unwrap();
    assert_has(&game.text(MENU), "160");
}

/// Gives the template this line in place of its revision.
fn set_revision(template: &Folder, line: &str) {
    let layout = template.text("xtask/base.toml");
    let old = layout.lines().find(|line| line.starts_with("revision"));
    template.edit("xtask/base.toml", old.unwrap(), line);
}

#[test]
fn an_older_base_is_refused_from_any_kind_of_source() {
    let (_template, game) = Folder::template_and_game();
    for revision in ["revision = 0", ""] {
        let older = Folder::download();
        set_revision(&older, revision);
        older.remove(MENU);
        game.refuses(&["update", older.name()], "an older base");

        older.git("init --quiet");
        older.commit();
        let url = format!("file://{}", older.name());
        game.refuses(&["update", &url], "--allow-older");
    }
}

#[test]
fn an_older_base_is_taken_when_asked_for() {
    let (template, game) = Folder::template_and_game();
    set_revision(&template, "revision = 9000");
    template.put("docs/new.md", "New.\n");
    game.xtask(&["update"]).unwrap();
    game.commit();

    template.git("checkout --quiet .");
    template.remove("docs/new.md");
    game.refuses(&["update"], "yours is 9000");
    game.xtask(&["update", "--allow-older"]).unwrap();
    assert!(!game.has("docs/new.md"));
}

#[test]
fn a_newer_layout_is_followed() {
    let (template, game) = Folder::template_and_game();
    template.edit(
        "xtask/base.toml",
        "base = [",
        "later = 1\nbase = [\"tools\",",
    );
    template.put("tools/pack.rs", "// New.\n");
    game.xtask(&["update"]).unwrap();
    assert!(game.has("tools/pack.rs"));
}

#[test]
fn what_is_not_a_template_is_refused() {
    let (template, game) = Folder::template_and_game();
    game.refuses(&["update", "../typo"], "is not a folder");
    game.refuses(&["update", "src"], "is not the template");
    game.refuses(&["update", "."], "is a game");
    game.refuses(&["update", "--", "--version"], "'--version' does not exist");
    template.put("docs/guide.md", "template only: begin\n");
    game.refuses(&["update"], "docs/guide.md has");
    template.put("xtask/base.toml", "base = 1");
    game.refuses(&["update"], "xtask/base.toml needs");
}

#[test]
fn a_source_cannot_claim_the_games_own_files() {
    for path in [
        "src/logic/mod.rs",
        "assets/sprites/new.png",
        "SRC/Logic/a.rs",
    ] {
        let (template, game) = Folder::template_and_game();
        template.put(path, "The template's.");
        template.edit("xtask/base.toml", "base = [", &format!("base = [{path:?},"));
        game.refuses(&["update"], "the game's own");
    }
}

#[test]
fn a_source_cannot_reach_outside_the_game() {
    let (template, game) = Folder::template_and_game();
    let outside = game.beside("outside");
    outside.put("notes.txt", "private");
    let claims = format!("base = ['../outside', {:?}, '.git',", outside.name());
    template.edit("xtask/base.toml", "base = [", &claims);
    let config = game.text(".git/config");
    game.xtask(&["update"]).unwrap();
    assert_eq!(
        game.git("status --short"),
        " M xtask/base.toml\n M xtask/base.zip\n"
    );
    assert_eq!(game.text(".git/config"), config);
    game.commit();

    symlink(&outside.root, template.root.join(".github")).unwrap();
    game.refuses(&["update"], "is a link");

    fs::remove_file(template.root.join(".github")).unwrap();
    template.put(".github/notes.txt", "The template's.");
    symlink(&outside.root, game.root.join(".github")).unwrap();
    game.commit();
    game.refuses(&["update"], ".github is a link");
    assert_eq!(outside.text("notes.txt"), "private");
}
