//! The table of faults in `docs/saves.md`, on the real disk.

use crate::support::*;
use game::app::{Harness, Options};
use game::kernel::{Document, Refusal};
use game::keys::Text;
use game::logic::Save;
use game::platform::{Fault, Storage};
use game::services::save::Stored;
use serde_json::{Value, json};
use std::{fs, sync::Arc};

fn shows(game: &Harness, text: Text) -> bool {
    game.find(text).is_some()
}

/// Contents for `save.data`, each with what the error should say of it.
fn damaged_files() -> Vec<(Vec<u8>, &'static str)> {
    let (text, whole) = (progress_text(), filed("save", &progress_text()));
    let mut mistyped: Value = serde_json::from_str(&text).unwrap();
    mistyped["timestamp"] = "noon".into();
    let nested = "[".repeat(200_000);
    let padded = |bytes| filed("save", &format!("{text}{}", " ".repeat(bytes)));
    let texts = [
        (String::new(), "EOF"),
        (whole[..whole.len() / 2].into(), "EOF"),
        ("\0".repeat(whole.len()), "expected value"),
        (filed("save", &text[..text.len() / 2]), "EOF"),
        (filed("save", "[]"), "not a JSON object"),
        (filed("save", "{}"), "\"version\""),
        (filed("save", &mistyped.to_string()), "\"timestamp\""),
        (filed("another", &text), "no \"save\" entry"),
        (format!("{{\"deep\":{nested}"), "EOF"),
        (
            filed("save", &format!("{{\"version\":1,\"deep\":{nested}")),
            "recursion limit",
        ),
        (padded(Save::MAX_BYTES), "limit of 4 MB"),
        (padded(Save::MAX_BYTES * 7), "limit of 4 MB"),
    ];
    texts
        .into_iter()
        .map(|(text, why)| (text.into_bytes(), why))
        .chain([(vec![0xff, 0xfe, 0x7b], "UTF-8")])
        .collect()
}

#[test]
fn damage_gets_the_backup_and_is_set_aside_and_told() {
    alone(|_| {
        for (bytes, why) in damaged_files() {
            let folder = Folder::with_progress();
            folder.put("save.data", &bytes);
            let game = folder.launch();
            assert_eq!(game.cx.save.load(), &progress(), "{why}");
            assert!(shows(&game, Text::StorageRestored), "{why}");
            let errors = game.errors();
            assert!(
                errors.len() == 1 && errors[0].contains("save.data") && errors[0].contains(why),
                "{errors:?}"
            );
            drop(game);
            assert!(folder.files()["save.bad-1.data"] == bytes, "{why}");
            assert_eq!(folder.stored_save(), Some(progress()));
            assert_eq!(folder.launch().errors(), [""; 0]);
        }
    });
}

#[test]
fn damage_with_no_good_backup_gets_a_fresh_game() {
    alone(|folder| {
        for bad in ["first", "second"] {
            folder.put("save.data", bad);
            folder.put("save.backup.data", "cut");
            let game = folder.launch();
            assert!(!game.cx.save.has() && shows(&game, Text::StorageStartedFresh));
        }
        let files = folder.files();
        assert_eq!(
            [&files["save.bad-1.data"][..], &files["save.bad-2.data"]],
            [&b"first"[..], b"second"]
        );
        assert_eq!(files["save.backup.bad-1.data"], b"cut");
        folder.launch().cx.save.save(progress());
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

#[test]
fn a_missing_file_gets_the_backup() {
    alone(|folder| {
        folder.launch().cx.save.save(progress());
        fs::remove_file(folder.path().join("save.data")).unwrap();
        assert!(shows(&folder.launch(), Text::StorageRestored));
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

#[test]
fn a_newer_save_is_never_overwritten() {
    alone(|folder| {
        folder.put_save(&progress_text());
        folder.put(
            "save.data",
            filed("save", &json!({ "version": Save::VERSION + 1 }).to_string()),
        );
        let before = folder.files();
        let mut game = folder.launch();
        assert!(shows(&game, Text::StorageNewer) && shows(&game, Text::StorageMark));
        game.cx.save.save(progress());
        game.cx.save.flush();
        game.cx.save.delete();
        drop(game);
        assert_eq!(folder.files(), before);
    });
}

#[test]
fn a_failed_migration_leaves_the_original() {
    fn attempt<T: Document>(folder: &Folder, why: &str) {
        let mut save = Stored::<T>::open(folder.storage());
        save.save(T::default());
        save.flush();
        assert_eq!(
            save.fault(),
            Some(
                &Refusal::MigrationFailed {
                    from: 2,
                    why: why.into()
                }
                .into()
            )
        );
    }
    document!(Refusing {}, |_| Ok(()), |_| Err("no such skin".into()));
    document!(Panicking {}, |_| Ok(()), |_| panic!("a bug"));
    alone(|folder| {
        folder.put_save(r#"{"version":1,"coins":12}"#);
        let before = folder.files();
        attempt::<Refusing>(folder, "no such skin");
        attempt::<Panicking>(folder, "it panicked");
        assert_eq!(folder.files(), before);
    });
}

#[test]
fn a_failed_migration_is_told() {
    /// The game's own migrations do not fail, so this stands in for one that does.
    struct Unmigratable;
    impl Storage for Unmigratable {
        fn read(&self, _: &str, _: usize) -> Result<Option<String>, Fault> {
            Err(Refusal::MigrationFailed {
                from: 1,
                why: "a bug".into(),
            }
            .into())
        }
        fn write(&self, _: &str, _: &str) -> Result<(), Fault> {
            unreachable!()
        }
        fn remove(&self, _: &str) -> Result<(), Fault> {
            unreachable!()
        }
        fn set_aside(&self, _: &str) -> Result<(), Fault> {
            unreachable!()
        }
        fn place(&self, key: &str) -> String {
            key.into()
        }
    }
    let mut game = Harness::with(Options {
        storage: Some(Arc::new(Unmigratable)),
        ..Options::default()
    });
    assert!(shows(game.advance(0.1), Text::StorageUnreadable) && shows(&game, Text::StorageMark));
}

#[test]
fn blocked_storage_shows_a_mark_until_a_retry_works() {
    alone(|folder| {
        folder.put_save(&game::kernel::encode(&Save::default()).unwrap());
        let (obstacle, before) = (
            folder.put("staging", "a file, where a folder belongs"),
            folder.files(),
        );
        let mut game = folder.launch();
        game.cx.save.save(progress());
        play_until(&mut game, |game| {
            shows(game, Text::StorageMark) && shows(game, Text::StorageNotSaved)
        });
        game.cx.save.flush();
        assert_eq!(
            game.advance(0.1).errors().len(),
            1,
            "a retry is not reported again"
        );
        assert_eq!(folder.files(), before);

        fs::remove_file(obstacle).unwrap();
        play_until(&mut game, |game| !shows(game, Text::StorageMark));
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

#[cfg(unix)]
fn assert_plays_on_unsaved(folder: &Folder, mut game: std::process::Command, why: &str) {
    let before = folder.files();
    let output = game
        .args(["--headless", "--bot", "--steps", "1200", "--data-dir"])
        .arg(folder.path())
        .output();
    let (output, complaint) = output
        .map(|output| (output.clone(), complaint(&output)))
        .unwrap();
    assert!(
        output.status.success() && !complaint.contains("panic"),
        "{complaint}"
    );
    assert!(
        complaint.contains(&format!("save.data: {why}")),
        "{complaint}"
    );
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["frame"],
        1200
    );
    assert_eq!(folder.files(), before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_keeps_the_old_save() {
    let folder = Folder::new();
    folder.put_save(r#"{"version":1}"#);
    // A size limit fails a write as a full disk does, and anyone may set one.
    let mut game = std::process::Command::new("sh");
    game.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" "$@""#])
        .arg(game_binary());
    assert_plays_on_unsaved(&folder, game, "File too large");
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_keeps_the_old_save() {
    use std::os::unix::{fs::MetadataExt, fs::PermissionsExt, process::CommandExt};
    alone(|folder| {
        folder.put_save(r#"{"version":1}"#);
        let mut game = std::process::Command::new(game_binary());
        // Nothing is read-only to root, so it plays as nobody, who needs a copy within reach.
        if folder.path().metadata().unwrap().uid() == 0 {
            game = std::process::Command::new(folder.path().join("game"));
            fs::copy(game_binary(), game.uid(65534).get_program()).unwrap();
        }
        fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o555)).unwrap();
        assert_plays_on_unsaved(folder, game, "Permission denied");
        fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o755)).unwrap();
    });
}

#[test]
fn a_second_process_cannot_write_while_the_first_runs() {
    alone(|folder| {
        let mut first = folder.launch();
        first.cx.save.save(progress());
        first.cx.save.flush();
        let before = folder.files();
        let second = folder
            .command("--headless --bot --steps 1200")
            .output()
            .unwrap();
        assert!(second.status.success() && complaint(&second).contains("save.data: another copy"));
        assert_eq!(folder.files(), before);
    });
}

#[test]
fn a_second_instance_cannot_erase_progress_after_the_first_has_quit() {
    alone(|folder| {
        let (mut first, mut second) = (folder.launch(), folder.launch());
        assert!(shows(&second, Text::StorageInUse) && shows(&second, Text::StorageMark));
        first.cx.save.save(progress());
        drop(first);
        second.cx.save.save(Save::default());
        second.cx.save.flush();
        second.cx.save.delete();
        drop(second);
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

#[test]
fn a_file_edited_by_hand_loads_as_a_clean_one() {
    let edited = |value: &Value| format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    alone(|folder| {
        // A `Value` sorts its keys, which moves "version" from the front.
        let save = edited(&serde_json::from_str(&progress_text()).unwrap());
        folder.put("save.data", edited(&json!({ "local": { "save": save } })));
        let mut game = folder.launch();
        assert_eq!(game.cx.save.load(), &progress());
        game.cx.save.save(Save::default());
        game.stop();
        assert_eq!(
            (game.errors(), folder.stored_save()),
            (vec![], Some(Save::default()))
        );
    });
}

#[test]
fn data_that_would_not_load_again_is_not_written() {
    document!(Notes {
        speed: f32,
        text: String
    });
    alone(|folder| {
        let mut save = Stored::<Notes>::open(folder.storage());
        let text = ('\0'..'\u{300}')
            .chain("\u{2028}\u{feff}Привет🎮".chars())
            .chain(['\x7f'; 2000])
            .collect();
        let good = Notes { speed: 0.1, text };
        save.save(good.clone());
        save.flush();
        assert_eq!(save.fault(), None);
        for (speed, text) in [
            (f32::NAN, String::new()),
            (0.0, " ".repeat(Notes::MAX_BYTES)),
        ] {
            save.save(Notes { speed, text });
            save.flush();
            assert!(
                save.fault()
                    .unwrap()
                    .to_string()
                    .contains("would not load again")
            );
            assert_eq!(folder.stored().as_ref(), Some(&good));
        }
    });
}
