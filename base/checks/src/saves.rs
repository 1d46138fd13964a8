//! What players have stored goes on loading. See `docs/saves.md`.

use crate::shape::{Additions, Fixtures};
use base_runtime::kernel::Document;
use base_runtime::services::preferences::Preferences;
use std::env;
use std::path::Path;

pub fn old_saves_load<Save: Document>() {
    check::<Save>("save", Additions::NeedMigration, "the save's MIGRATIONS");
}

pub fn old_settings_load<Settings: Document>() {
    check::<Settings>("settings", Additions::Free, "`settings!`");
}

pub fn old_preferences_load() {
    let migrations = "base/runtime/src/services/preferences.rs";
    check::<Preferences>("preferences", Additions::Free, migrations);
}

#[track_caller]
fn check<T: Document>(folder: &str, additions: Additions, migrations: &'static str) {
    let fixtures = Fixtures {
        folder: Path::new("tests/fixtures").join(folder),
        additions,
        migrations,
        may_write: env::var_os("CI").is_none(),
    };
    if let Err(why) = fixtures.check::<T>() {
        panic!("{why}");
    }
}
