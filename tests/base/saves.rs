//! What players have stored goes on loading. See `docs/saves.md`.

use crate::shape::{Additions, Fixtures};
use game::contract::{GameSettings, Save};
use game::kernel::Document;
use game::services::preferences::Preferences;
use std::env;
use std::path::Path;

#[test]
fn old_saves_load() {
    check::<Save>("save", Additions::NeedMigration, "src/logic/migrations.rs");
}

#[test]
fn old_settings_load() {
    check::<GameSettings>("settings", Additions::Free, "src/logic/settings.rs");
}

#[test]
fn old_preferences_load() {
    let migrations = "src/base/services/preferences.rs";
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
