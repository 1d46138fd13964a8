//! `new` and `update` are stopped between every two changes, and run again.

use crate::folder::{Folder, MENU, assert_has};
use std::fs;
use std::os::unix::fs::PermissionsExt;

const NEW: &[&str] = &["new", "rocks", "--starter", "blank"];
const UPDATE: &[&str] = &["update"];
const KILL: &str = "KILL";

/// A template with a file that only `before-new` can keep.
fn before_new() -> Folder {
    let template = Folder::repository();
    template.put("assets/sprites/hero.psd", "layers");
    template
}

/// A game that is due every kind of change, and a conflict.
fn before_update() -> Folder {
    let (template, game) = Folder::template_and_game();
    game.edit(MENU, "100", "120");
    game.commit();
    template.edit(MENU, "100", "140");
    template.edit("Cargo.toml", "dice = \"1\"", "dice = \"1\"\ncards = \"1\"");
    template.lock("cards", "1.0.0");
    template.remove("docs/guide.md");
    template.put("docs/guide.md/first.md", "A folder now.\n");
    template.remove("base/assets/icon.png");
    template.put("tests/base/main.rs", "// A new check.\n");
    template.put("xtask/src/main.rs", "// After base.zip, by name.\n");
    game
}

/// Calls `check` with each point at which `arguments` can be stopped, and a copy of `start` in
/// which `signal` was sent there, and all that it had printed.
fn at_every_point(
    start: &Folder,
    arguments: &[&str],
    signal: &str,
    check: impl Fn(usize, &Folder, &str),
) {
    let mut point = 0;
    loop {
        let game = start.copied("stopped");
        let Some(printed) = game.interrupt(arguments, point, signal) else {
            break;
        };
        check(point, &game, &printed);
        point += 1;
    }
    assert!(point > 10, "it was stopped only {point} times");
}

#[track_caller]
fn assert_same(game: &Folder, whole: &Folder, when: &str) {
    let (found, wanted) = (game.snapshot(), whole.snapshot());
    let mut wrong: Vec<_> = found.keys().chain(wanted.keys()).collect();
    wrong.retain(|path| found.get(*path) != wanted.get(*path));
    assert!(wrong.is_empty(), "{wrong:?} differ {when}");
}

fn finishes_after_a_kill(start: &Folder, arguments: &[&str], commits: bool) {
    let whole = start.copied("whole");
    let wanted = whole.xtask(arguments);
    let (Ok(report) | Err(report)) = &wanted;
    let report = report.split("error: ").next().unwrap();
    at_every_point(start, arguments, KILL, |point, game, printed| {
        if commits {
            game.commit();
            assert!(!game.git("ls-files").contains("journal"), "at {point}");
        }
        let again = game.xtask(arguments);
        assert_same(game, &whole, &format!("at {point}: {again:?}"));
        // One that had made its report was not interrupted, as far as its owner knows.
        if !printed.contains(report) {
            assert_eq!(again.is_ok(), wanted.is_ok(), "at {point}: {again:?}");
            assert_has(&again.unwrap_or_else(|printed| printed), report);
        }
    });
}

#[test]
fn a_killed_new_finishes() {
    finishes_after_a_kill(&before_new(), NEW, false);
}

#[test]
fn a_killed_new_finishes_after_a_commit() {
    finishes_after_a_kill(&before_new(), NEW, true);
}

#[test]
fn a_killed_update_finishes() {
    finishes_after_a_kill(&before_update(), UPDATE, false);
}

#[test]
fn a_killed_update_finishes_after_a_commit() {
    finishes_after_a_kill(&before_update(), UPDATE, true);
}

#[test]
fn ctrl_c_and_a_polite_kill_wait_for_the_end() {
    let start = before_update();
    let whole = start.copied("whole");
    whole.xtask(UPDATE).unwrap_err();
    at_every_point(&start, UPDATE, "INT", |point, game, _| {
        assert_same(game, &whole, &format!("at {point}"));
    });
    start.interrupt(UPDATE, 5, "TERM").unwrap();
    assert_same(&start, &whole, "after TERM");
}

#[test]
fn a_kill_while_finishing_is_finished_too() {
    let start = before_update();
    let whole = start.copied("whole");
    whole.xtask(UPDATE).unwrap_err();
    start.interrupt(UPDATE, 5, KILL).unwrap();
    at_every_point(&start, UPDATE, KILL, |point, game, _| {
        let again = game.xtask(UPDATE);
        assert_same(game, &whole, &format!("at {point}: {again:?}"));
    });
}

/// Has written `MENU`, and has yet to write `Cargo.toml`.
fn half_updated() -> Folder {
    let game = before_update();
    game.interrupt(UPDATE, 5, KILL).unwrap();
    assert_has(&game.text(MENU), "<<<<<<<");
    assert!(!game.text("Cargo.toml").contains("cards"));
    game
}

#[test]
fn an_edit_made_meanwhile_is_never_lost() {
    let game = half_updated();
    game.put(MENU, "// Settled.\n");
    game.edit("Cargo.toml", "0.1.0", "0.2.0");
    game.refuses(UPDATE, "Cargo.toml has been edited since");

    game.git("checkout --quiet Cargo.toml");
    assert_has(&game.xtask(UPDATE).unwrap_err(), "Finishing");
    assert_eq!(game.text(MENU), "// Settled.\n");
    assert_has(&game.text("Cargo.toml"), "cards");
}

#[test]
fn a_job_that_was_undone_with_git_is_forgotten() {
    let game = half_updated();
    game.git("reset --quiet --hard");
    game.git("clean --quiet --force -d");
    game.xtask(&["new", "stones"]).unwrap();
    assert!(!game.text("Cargo.toml").contains("cards"));
}

#[test]
fn no_other_command_runs_on_half_a_game() {
    let game = half_updated();
    game.refuses(&["web"], "`cargo xtask update` was interrupted");
    game.refuses(NEW, "`cargo xtask update` was interrupted");
}

#[test]
fn a_file_keeps_its_permissions() {
    let game = before_update();
    let file = game.root.join(MENU);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    game.commit();
    assert_has(&game.xtask(UPDATE).unwrap_err(), "CONFLICT");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o755);
}
