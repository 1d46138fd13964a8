//! `--export-save` and `--import-save`, on the built game.

use crate::support::*;
use game::kernel::{Document, decode};
use game::logic::Save;
use serde_json::{Value, json};

fn refusal(folder: &Folder, bytes: impl AsRef<[u8]>) -> String {
    let before = folder.files();
    let output = folder
        .command("--import-save")
        .arg(folder.put("new.json", bytes))
        .output()
        .unwrap();
    let complaint = complaint(&output);
    assert_eq!(
        (output.status.code(), complaint.lines().count()),
        (Some(1), 1),
        "{complaint}"
    );
    assert_eq!(folder.files(), before);
    complaint
}

#[test]
fn an_export_imports_elsewhere_as_it_was_or_edited_by_hand() {
    let exported = succeeds(&mut Folder::with_progress().command("--export-save"));
    assert_eq!(exported.trim(), progress_text());
    let pretty = format!("\u{feff}{:#}", exported.parse::<Value>().unwrap()).replace('\n', "\r\n");
    for text in [exported, pretty] {
        let other = Folder::new();
        other.put_save(r#"{"version":1}"#);
        succeeds(
            other
                .command("--import-save")
                .arg(other.put("my save.json", text)),
        );
        assert_eq!(other.stored(), Some(progress()));
    }
}

#[test]
fn an_old_version_is_migrated_on_the_way_in() {
    let folder = Folder::new();
    succeeds(
        folder
            .command("--import-save")
            .arg(folder.put("old.json", r#"{"version":1}"#)),
    );
    let stored: Value = folder
        .storage()
        .read("save", Save::MAX_BYTES)
        .unwrap()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(stored["version"], Save::VERSION);
}

#[test]
fn a_refused_import_names_file_and_cause_and_changes_nothing() {
    let folder = Folder::with_progress();
    for (text, cause) in [
        (String::new(), "EOF"),
        ("{}".into(), "\"version\""),
        (
            json!({ "version": Save::VERSION, "timestamp": "noon" }).to_string(),
            "\"timestamp\"",
        ),
        (json!({ "version": Save::VERSION + 1 }).to_string(), "newer"),
        ("[".repeat(100_000), "recursion limit"),
        (progress_text() + &" ".repeat(Save::MAX_BYTES), "4 MB"),
    ] {
        let refusal = refusal(&folder, text);
        assert!(
            refusal.contains("new.json") && refusal.contains(cause),
            "{refusal}"
        );
    }
    assert!(refusal(&folder, b"\xff\xfe{\0}\0").contains("UTF-8"));
}

#[test]
fn an_import_points_out_a_misspelt_field() {
    let folder = Folder::new();
    let file = folder.put(
        "new.json",
        progress_text().replace("timestamp", "timestmap"),
    );
    let output = folder.command("--import-save").arg(file).output().unwrap();
    assert!(output.status.success() && complaint(&output).contains("no field \"timestmap\""));
}

#[test]
fn an_import_replaces_neither_a_newer_save_nor_a_running_games() {
    alone(|folder| {
        let running = folder.launch();
        assert!(refusal(folder, progress_text()).contains("another copy"));
        drop(running);
        folder.put_save(&json!({ "version": Save::VERSION + 1 }).to_string());
        assert!(refusal(folder, progress_text()).contains("newer"));
        assert_eq!(
            folder
                .command("--export-save")
                .output()
                .unwrap()
                .status
                .code(),
            Some(1)
        );
    });
}

#[test]
fn an_import_sets_a_damaged_save_aside() {
    let folder = Folder::new();
    folder.put("save.data", "cut");
    succeeds(
        folder
            .command("--import-save")
            .arg(folder.put("new.json", progress_text())),
    );
    assert_eq!(
        (folder.stored(), &folder.files()["save.bad-1.data"][..]),
        (Some(progress()), &b"cut"[..])
    );
}

#[test]
fn an_export_of_a_damaged_save_is_its_backup_and_says_so() {
    let folder = Folder::with_progress();
    folder.put("save.data", "cut");
    let (before, output) = (
        folder.files(),
        folder.command("--export-save").output().unwrap(),
    );
    assert_eq!(
        decode(str::from_utf8(&output.stdout).unwrap()),
        Ok(progress())
    );
    assert!(complaint(&output).contains("backup"));
    assert_eq!(folder.files(), before);
}
