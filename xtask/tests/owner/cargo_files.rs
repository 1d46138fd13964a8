//! How `update` merges `Cargo.toml` and `Cargo.lock`.

use crate::folder::{Folder, MENU, assert_has};

const MANIFEST: &str = "Cargo.toml";
const DICE: &str = "dice = \"1\"\n";

#[track_caller]
fn assert_locked(game: &Folder, name: &str, version: &str) {
    let entry = format!("name = \"{name}\"\nversion = \"{version}\"");
    assert_has(&game.text("Cargo.lock"), &entry);
    game.cargo("metadata --locked --format-version 1");
}

#[test]
fn keys_merge_into_the_owners_text() {
    let (template, game) = Folder::template_and_game();
    game.edit(MANIFEST, "0.1.0", "2.0.0");
    game.edit(MANIFEST, "2000", "5000");
    let own = "dice = { version = \"1\", features = [\"loaded\"] } # Ha.\n# Mine.\ncards = \"1\"\n";
    game.edit(MANIFEST, DICE, own);
    game.put(
        MANIFEST,
        game.text(MANIFEST) + "\n[[test]]\nname = \"mine\"\npath = \"src/lib.rs\"\n",
    );
    game.commit();
    for (old, new) in [
        ("0.1.0", "0.2.0"),
        ("\"Tiny\"", "\"Tinier\""),
        ("landscape", "portrait"),
        ("300", "320"),
        ("2000", "2100\nicon = \"icon.png\""),
        (
            DICE,
            "dice = { version = \"1.1\", features = [\"fair\"] }\n",
        ),
        (
            "lto = true\n",
            "# Smaller.\nstrip = true\n\n# Strict.\n[lints.rust]\nunsafe_code = \"deny\"\n",
        ),
        (
            "[dependencies]",
            "[[test]]\nname = \"base\"\n\n[dependencies]",
        ),
    ] {
        template.edit(MANIFEST, old, new);
    }
    game.xtask(&["update"]).unwrap();
    assert_eq!(
        game.text(MANIFEST),
        r#"[package]
name = "rocks"
version = "2.0.0"
edition = "2024"

[package.metadata.game]
title = "Rocks"
id = "com.example.rocks" # Keep it.
orientation = "landscape"
web-budget-kb = 320
apk-budget-kb = 5000
icon = "icon.png"


[dependencies]
dice = { version = "1.1", features = ["loaded", "fair"] } # Ha.
# Mine.
cards = "1"

[profile.release]
# Smaller.
strip = true

[[test]]
name = "mine"
path = "src/lib.rs"


[[test]]
name = "base"

# Strict.
[lints.rust]
unsafe_code = "deny"
"#
    );
}

#[test]
fn a_key_that_both_changed_is_marked() {
    let (template, game) = Folder::template_and_game();
    game.edit(MANIFEST, "lto = true", "lto = false");
    game.commit();
    template.edit(MANIFEST, "lto = true", "lto = \"thin\"");
    assert_has(&game.xtask(&["update"]).unwrap_err(), "CONFLICT Cargo.toml");
    assert_has(
        &game.text(MANIFEST),
        "[profile.release]\n<<<<<<< HEAD\nlto = false\n",
    );
    assert_has(&game.text(MANIFEST), "=======\nlto = \"thin\"\n>>>>>>>");
}

#[test]
fn a_dependency_that_the_base_drops_stays_only_if_the_game_uses_it() {
    for (code, stays) in [("use dice::roll;\n", true), ("// No chance.\n", false)] {
        let (template, game) = Folder::template_and_game();
        game.put("src/logic/mod.rs", code);
        game.commit();
        template.edit(MANIFEST, DICE, "");
        game.xtask(&["update"]).unwrap();
        assert_eq!(game.text(MANIFEST).contains(DICE), stays);
    }
}

#[test]
fn the_lock_takes_the_templates_versions_and_not_the_newest() {
    let (template, game) = Folder::template_and_game();
    template.edit(MANIFEST, DICE, "dice = \"1\"\ncards = \"1\"\n");
    template.lock("dice", "1.1.0");
    template.lock("cards", "1.0.0");
    game.xtask(&["update"]).unwrap();
    assert_locked(&game, "dice", "1.1.0");
    assert_locked(&game, "cards", "1.0.0");
}

#[test]
fn the_lock_keeps_the_owners_versions() {
    let (template, game) = Folder::template_and_game();
    game.edit(MANIFEST, DICE, "dice = \"1\"\ncards = \"1\"\n");
    game.lock("dice", "1.2.0");
    game.lock("cards", "1.0.0");
    game.commit();
    template.lock("dice", "1.1.0");
    game.xtask(&["update"]).unwrap();
    assert_locked(&game, "dice", "1.2.0");
    assert_locked(&game, "cards", "1.0.0");
}

#[test]
fn when_cargo_fails_everything_is_put_back() {
    let (template, game) = Folder::template_and_game();
    template.edit(MANIFEST, DICE, "dice = \"9\"\n");
    template.remove(MENU);
    template.put(".github/mod.rs", "");
    game.refuses(&["update"], "nothing was changed");
    assert!(!game.has(".github"));
}
