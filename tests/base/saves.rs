use crate::shape::{Additions, check};
use game::contract::Save;
use game::services::preferences::Preferences;
use std::path::Path;

#[test]
fn the_save_changes_shape_only_through_a_migration() {
    let folder = Path::new("tests/fixtures/save");
    check::<Save>(folder, Additions::NeedMigration, "src/logic/migrations.rs")
        .unwrap_or_else(|why| panic!("{why}"));
}

#[test]
fn a_setting_is_renamed_or_retyped_only_through_a_migration() {
    let (folder, source) = (
        Path::new("tests/fixtures/preferences"),
        "src/base/services/preferences.rs",
    );
    check::<Preferences>(folder, Additions::Free, source).unwrap_or_else(|why| panic!("{why}"));
}
