//! What a merge keeps, takes and marks.

use crate::folder::{Folder, MENU, assert_has};

#[test]
fn the_base_changes_and_the_owners_work_stays() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "100", "120");
    game.put("base/mine.rs", "// Mine.\n");
    game.commit();
    template.edit(MENU, "    4", "    6");
    template.put("docs/new.md", "New.\nNot for games. (template only)\n");
    template.put("docs/.DS_Store", "\0");
    template.put("base/assets/icon.png", "\0redrawn");
    template.remove("docs/guide.md");
    for own in ["src/logic/mod.rs", "assets/sprites/hero.png", "README.md"] {
        template.put(own, "The sample's.");
    }
    template.put("xtask/src/template/gate.rs", "");

    let printed = game.xtask(&["update"]).unwrap();
    assert_eq!(
        game.git("status --porcelain"),
        " M base/assets/icon.png\n M base/menu.rs\n D docs/guide.md\n M xtask/base.zip\n\
         ?? docs/new.md\n"
    );
    assert_has(&game.text(MENU), "120");
    assert_has(&game.text(MENU), "    6");
    assert_eq!(game.text("docs/new.md"), "New.\n");
    assert_has(&printed, "added   docs/new.md");
    assert_has(&printed, "removed docs/guide.md");

    game.commit();
    assert_has(&game.xtask(&["update"]).unwrap(), "nothing new");
    assert_eq!(game.git("status --porcelain"), "");
}

#[test]
fn an_edit_made_before_new_is_the_owners() {
    let template = Folder::repository();
    let game = template.cloned();
    game.edit(MENU, "100", "120");
    game.commit();
    game.xtask(&["new", "rocks"]).unwrap();
    game.commit();
    template.edit(MENU, "    4", "    6");
    game.xtask(&["update"]).unwrap();
    assert_has(&game.text(MENU), "120");
}

#[test]
fn an_edit_follows_a_file_that_the_base_renamed() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "100", "120");
    game.commit();
    template.put("base/shell/list.rs", template.text(MENU));
    template.remove(MENU);
    game.xtask(&["update"]).unwrap();
    assert_has(&game.text("base/shell/list.rs"), "120");
    assert!(!game.has(MENU));
}

#[test]
fn conflicts_are_marked_listed_and_not_met_twice() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "100", "120");
    game.put("base/assets/icon.png", "\0mine");
    game.put("docs/guide.md", "My notes.\n");
    game.remove("tests/base/main.rs");
    game.commit();
    template.edit(MENU, "100", "140");
    template.put("base/assets/icon.png", "\0redrawn");
    template.remove("docs/guide.md");
    template.put("tests/base/main.rs", "// A new check.\n");
    template.put(".github/mod.rs", "// New.\n");

    let printed = game.xtask(&["update"]).unwrap_err();
    assert_has(&printed, "CONFLICT base/menu.rs: you and the base");
    assert_has(&printed, "CONFLICT base/assets/icon.png: yours is kept");
    assert_has(&printed, "CONFLICT docs/guide.md: you changed it");
    assert_has(&printed, "CONFLICT tests/base/main.rs: you removed it");
    assert_has(
        &game.text(MENU),
        "<<<<<<< HEAD\npub const WIDTH: u32 = 120;",
    );
    assert_has(&game.text(MENU), "= 140;\n>>>>>>> new-base\n");
    assert_eq!(game.text("base/assets/icon.png"), "\0mine");
    assert_eq!(game.text("docs/guide.md"), "My notes.\n");
    assert!(game.has(".github/mod.rs"));

    game.git("checkout base/menu.rs");
    game.commit();
    template.edit(MENU, "    4", "    6");
    game.xtask(&["update"]).unwrap();
    assert_has(&game.text(MENU), "120");
}

#[test]
fn the_bases_comments_do_not_conflict_with_the_owners_code() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "rows: u8,\n", "rows: u8,\n    pub hints: bool,\n");
    game.edit(MENU, "100", "120");
    game.commit();
    template.edit(MENU, "    pub rows", "    /// How many.\n    pub rows");
    template.edit(MENU, "    pub focus", "    /// Which.\n    pub focus");
    template.edit(MENU, "pub const WIDTH", "/// Pixels.\npub const WIDTH");
    game.xtask(&["update"]).unwrap();
    assert_has(
        &game.text(MENU),
        "    /// How many.\n    pub rows: u8,\n    pub hints: bool,\n    /// Which.\n    \
         pub focus: u8,\n}\n\n/// Pixels.\npub const WIDTH: u32 = 120;\n",
    );
}

#[test]
fn two_comments_in_one_place_do_conflict() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "pub const WIDTH", "/// Mine.\npub const WIDTH");
    game.commit();
    template.edit(MENU, "pub const WIDTH", "/// Pixels.\npub const WIDTH");
    assert_has(&game.xtask(&["update"]).unwrap_err(), "CONFLICT");
    assert_has(&game.text(MENU), "/// Mine.");
}

#[test]
fn crlf_and_a_byte_order_mark_merge_cleanly_and_stay() {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "pub struct", "\u{feff}pub struct");
    game.use_crlf();
    game.commit();
    template.edit(MENU, "struct Menu", "struct List");
    template.put("docs/new.md", "New.\r\n");
    game.xtask(&["update"]).unwrap();
    let wanted = format!("\u{feff}{}", template.text(MENU).replace('\n', "\r\n"));
    assert_eq!(game.text(MENU), wanted);
    assert_eq!(game.text("docs/new.md"), "New.\r\n");
    assert_eq!(game.git("diff --name-only Cargo.toml docs"), "");
}

#[test]
fn a_game_with_its_own_style_gets_the_base_in_that_style() {
    for style in ["rustfmt.toml", "../.rustfmt.toml"] {
        let (template, game) = Folder::template_and_game();
        game.put(style, "hard_tabs = true\n");
        game.put(MENU, game.text(MENU).replace("    ", "\t"));
        game.commit();
        template.edit(MENU, "    4", "    6");
        game.xtask(&["update"]).unwrap();
        assert_eq!(game.text(MENU), template.text(MENU).replace("    ", "\t"));
    }
}

#[test]
fn a_game_inside_another_workspace_is_made_and_updated_and_gets_no_lock_of_its_own() {
    let template = Folder::repository();
    let game = template.cloned();
    let studio = template.beside("");
    let members =
        "workspace = { resolver = '3', members = ['my game'], exclude = ['the template'] }";
    studio.put("Cargo.toml", members);
    studio.put("Cargo.lock", game.text("Cargo.lock"));
    game.remove("Cargo.lock");
    game.commit();

    game.xtask(&["new", "rocks"]).unwrap();
    game.commit();
    template.edit(MENU, "100", "140");
    template.lock("dice", "1.1.0");
    game.xtask(&["update"]).unwrap();
    assert_eq!(game.text(MENU), template.text(MENU));
    assert!(!game.has("Cargo.lock"));
    assert_has(&studio.text("Cargo.lock"), "name = \"rocks\"");
}

#[test]
fn a_game_that_git_could_not_restore_is_refused() {
    let (template, game) = Folder::template_and_game();
    template.edit(MENU, "100", "140");
    game.put("notes.txt", "unfinished");
    game.refuses(&["update"], "commit or stash");
    std::fs::remove_dir_all(game.root.join(".git")).unwrap();
    game.refuses(&["update"], "git does not track");
    template.refuses(&["update"], "is the template");
}

#[test]
fn a_missing_or_damaged_record_is_named() {
    let (_template, game) = Folder::template_and_game();
    game.put("xtask/base.zip", "not a zip");
    game.commit();
    game.refuses(&["update"], "xtask/base.zip is damaged");
    game.remove("xtask/base.zip");
    game.commit();
    game.refuses(&["update"], "xtask/base.zip is missing");
}

#[test]
fn the_changelog_is_pointed_out_only_when_it_changed() {
    let (template, game) = Folder::template_and_game();
    template.put("docs/changelog.md", "Derive more.\n");
    assert_has(
        &game.xtask(&["update"]).unwrap(),
        "changelog.md has changed",
    );
    game.commit();
    template.edit(MENU, "100", "140");
    assert!(!game.xtask(&["update"]).unwrap().contains("changelog"));
}
