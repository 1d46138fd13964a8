//! A data folder on the real disk, and the two ways to play in it: the built game, or a harness.

use crate::examples::examples;
use game::app::{Harness, Options};
use game::kernel::{Document, decode, encode};
use game::keys::meta;
use game::logic::Save;
use game::platform::{self, Storage};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, sync::Arc, thread};

/// Runs this test again in a process of its own, and `body` there: a real write changes the working
/// directory, and a launch sets the panic hook, for the whole process.
pub fn alone(body: impl FnOnce(&Folder)) {
    if env::var_os("TEST_IS_ALONE").is_some() {
        return body(&Folder::new());
    }
    let mut child = Command::new(env::current_exe().unwrap());
    child
        .args(["--exact", thread::current().name().unwrap()])
        .env("TEST_IS_ALONE", "1");
    let report = succeeds(&mut child);
    assert!(report.contains(" 1 passed"), "{report}");
}

/// A save that differs from a fresh one, whatever the game keeps in it.
pub fn progress() -> Save {
    unstamped(&examples::<Save>()[0])
}

pub fn unstamped(save: &Save) -> Save {
    let mut save = save.clone();
    save.stamp(0);
    save
}

pub fn progress_text() -> String {
    encode(&progress()).unwrap()
}

/// A document as quad-storage files it.
pub fn filed(key: &str, text: &str) -> String {
    json!({ "local": { key: text } }).to_string()
}

/// Cargo puts the game one folder above the tests.
pub fn game_binary() -> PathBuf {
    env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .with_file_name(format!("{}{}", meta::NAME, env::consts::EXE_SUFFIX))
}

/// Gives what it printed.
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(
        output.status.success(),
        "{}\n{printed}\n{}",
        output.status,
        complaint(&output)
    );
    printed
}

pub fn complaint(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// One that holds `progress()` and its backup.
    pub fn with_progress() -> Self {
        let folder = Self::new();
        folder.put_save(&progress_text());
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path().join(name), bytes).unwrap();
        self.path().join(name)
    }

    pub fn put_save(&self, text: &str) {
        self.put("save.data", filed("save", text));
        self.put("save.backup.data", filed("save.backup", text));
    }

    /// The stored files, by name.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let paths = fs::read_dir(self.path())
            .unwrap()
            .map(|file| file.unwrap().path());
        let stored = paths.filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "data")
        });
        stored
            .map(|path| {
                (
                    path.file_name().unwrap().to_str().unwrap().into(),
                    fs::read(path).unwrap(),
                )
            })
            .collect()
    }

    /// Write to it only inside `alone`.
    pub fn storage(&self) -> Arc<dyn Storage> {
        platform::storage(Some(self.path()))
    }

    /// What is on the disk at this moment, not counting the backup.
    pub fn stored<T: Document>(&self) -> Option<T> {
        self.storage()
            .read(T::KEY, T::MAX_BYTES)
            .unwrap()
            .map(|text| decode(&text).unwrap())
    }

    pub fn stored_save(&self) -> Option<Save> {
        self.stored().as_ref().map(unstamped)
    }

    /// The game at its title, a few frames in. Call it only inside `alone`.
    pub fn launch(&self) -> Harness {
        let mut game = Harness::with(Options {
            storage: Some(self.storage()),
            ..Options::default()
        });
        game.advance(0.1);
        game
    }

    /// The built game, with `flags` split at spaces.
    pub fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(game_binary());
        command
            .arg("--data-dir")
            .arg(self.path())
            .args(flags.split(' '));
        command
    }
}

/// Runs frames until the writer's thread has made `done` true.
pub fn play_until(game: &mut Harness, done: impl Fn(&Harness) -> bool) {
    for _ in 0..30_000 {
        if done(game) {
            return;
        }
        game.advance(1.0 / 60.0);
        thread::sleep(std::time::Duration::from_millis(1));
    }
    panic!("it never happened; the errors were {:?}", game.errors());
}

/// Declares a document for a test to store, from its fields and its migrations.
macro_rules! document {
    ($name:ident { $($fields:tt)* } $(, $migration:expr)*) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        struct $name { $($fields)* }

        impl game::kernel::Document for $name {
            const KEY: &str = "save";
            const MIGRATIONS: &[game::kernel::Migration] = &[$($migration),*];
        }
    };
}
pub(crate) use document;
