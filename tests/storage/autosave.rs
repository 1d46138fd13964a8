//! When the save is written, and where.

use crate::support::*;
use game::keys::Lang;
use game::logic::Save;
use game::platform::{Event, Fault, MemoryStorage, Storage};
use game::services::save::Stored;
use std::sync::{Arc, Mutex};

#[test]
fn it_is_saved_loaded_and_deleted() {
    alone(|folder| {
        let mut game = folder.launch();
        assert!(!game.cx.save.has() && game.cx.save.summary(Lang::ALL[0]).is_none());
        game.cx.save.save(progress());
        drop(game);

        let mut game = folder.launch();
        assert!(game.cx.save.has() && game.cx.save.summary(Lang::ALL[0]).is_some());
        assert_eq!(unstamped(game.cx.save.load()), progress());
        assert!(
            game.cx
                .save
                .load()
                .timestamp
                .abs_diff(game::platform::unix_time())
                < 600
        );
        game.cx.save.delete();
        drop(game);
        assert!(folder.files().is_empty() && !folder.launch().cx.save.has());
    });
}

#[test]
fn an_edit_is_stored_without_being_asked() {
    alone(|folder| {
        let mut game = folder.launch();
        *game.cx.save.edit() = progress();
        play_until(&mut game, |_| folder.stored_save() == Some(progress()));
    });
}

#[test]
fn losing_focus_stores_at_once() {
    alone(|folder| {
        let mut game = folder.launch();
        *game.cx.save.edit() = progress();
        game.send(Event::Focus(false));
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

#[test]
fn a_panic_keeps_the_last_edit() {
    alone(|folder| {
        let crash = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let mut game = folder.launch();
            *game.cx.save.edit() = progress();
            panic!("a bug");
        }));
        assert!(crash.is_err());
        assert_eq!(folder.stored_save(), Some(progress()));
    });
}

/// Its writes wait for as long as a test holds `written`.
#[derive(Default)]
struct SlowDisk {
    memory: MemoryStorage,
    written: Mutex<Vec<String>>,
}

impl Storage for SlowDisk {
    fn read(&self, key: &str, limit: usize) -> Result<Option<String>, Fault> {
        self.memory.read(key, limit)
    }
    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.written
            .lock()
            .unwrap()
            .extend((key == "save").then(|| value.into()));
        self.memory.write(key, value)
    }
    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.memory.remove(key)
    }
    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        self.memory.set_aside(key)
    }
    fn place(&self, key: &str) -> String {
        key.into()
    }
    fn is_slow(&self) -> bool {
        true
    }
}

#[test]
fn frames_do_not_wait_for_the_disk_and_their_edits_are_coalesced() {
    document!(Counter { count: u32 });
    let disk = Arc::new(SlowDisk::default());
    let mut save = Stored::<Counter>::open(disk.clone());
    let stuck = disk.written.lock().unwrap();
    for _ in 0..600 {
        save.edit().count += 1;
        save.tick(1.0 / 60.0);
    }
    drop(stuck);
    save.flush();
    save.edit().count = 600;
    save.flush();
    assert_eq!(
        *disk.written.lock().unwrap(),
        [r#"{"version":1,"count":1}"#, r#"{"version":1,"count":600}"#]
    );
}

#[test]
fn the_built_game_saves_in_a_relative_folder_and_nowhere_else() {
    let (launch, mut game) = (Folder::new(), std::process::Command::new(game_binary()));
    succeeds(
        game.current_dir(launch.path())
            .args("--headless --bot --steps 1200 --data-dir . --log log".split(' ')),
    );
    assert_ne!(launch.stored_save().unwrap(), Save::default());
    assert_eq!(
        Vec::from_iter(launch.files().keys()),
        ["save.backup.data", "save.data"]
    );
    assert_eq!(launch.path().join("staging").read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_folder_is_the_users_under_the_app_id() {
    let (home, mut game) = (Folder::new(), std::process::Command::new(game_binary()));
    game.env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    succeeds(
        game.arg("--import-save")
            .arg(home.put("save.json", progress_text())),
    );
    assert!(
        home.path()
            .join(".local/share")
            .join(game::keys::meta::APP_ID)
            .join("save.data")
            .exists()
    );
}
