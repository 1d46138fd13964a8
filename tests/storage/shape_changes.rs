//! The shape test, shown each mistake that it is there to catch.

use crate::examples::examples;
use crate::shape::{Additions, check};
use crate::support::{Folder, document};
use game::kernel::Document;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Item {
    Sword,
    Potion { doses: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum RenamedItem {
    Sword,
    Elixir { doses: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum ReshapedItem {
    Sword,
    Potion { sips: u8 },
}

document!(Released { coins: u32, bag: Vec<Item> });

/// What the shape test says when `Released` becomes `T`.
fn verdict<T: Document>(additions: Additions) -> String {
    let fixtures = Folder::new();
    check::<Released>(fixtures.path(), additions, "migrations.rs").unwrap();
    check::<T>(fixtures.path(), additions, "migrations.rs")
        .err()
        .unwrap_or("passes".into())
}

fn assert_says<T: Document>(words: &str) {
    for verdict in [Additions::NeedMigration, Additions::Free].map(verdict::<T>) {
        assert!(verdict.contains(words), "{verdict}");
    }
}

#[test]
fn a_rename_or_a_new_type_fails_at_any_depth() {
    document!(Renamed { gold: u32, bag: Vec<Item> });
    assert_says::<Renamed>(
        "gone: .coins = 32\n  new:  .gold = 32\nAdd a migration from version 1 to migrations.rs",
    );
    document!(Narrowed { coins: u16, bag: Vec<Item> });
    assert_says::<Narrowed>("new:  .coins = 16");
    document!(NewVariantName { coins: u32, bag: Vec<RenamedItem> });
    assert_says::<NewVariantName>("gone: .bag[].Potion.doses");
    document!(NewInnerName { coins: u32, bag: Vec<ReshapedItem> });
    assert_says::<NewInnerName>("new:  .bag[].Potion.sips");
}

#[test]
fn a_migration_that_misses_the_rename_fails() {
    document!(Field { gold: u32, bag: Vec<Item> }, |_| Ok(()));
    assert_says::<Field>("v1.jsonl does not migrate to today's shape:\n  gone: .coins");
    document!(Variant { coins: u32, bag: Vec<RenamedItem> }, |_| Ok(()));
    assert_says::<Variant>("unknown variant `Potion`");
}

#[test]
fn a_migrated_rename_or_a_new_order_passes() {
    document!(Renamed { gold: u32, bag: Vec<Item> }, |save| {
        save.remove("coins").map(|coins| save.insert("gold".into(), coins));
        Ok(())
    });
    assert_says::<Renamed>("passes");
    document!(Reordered { bag: Vec<Item>, coins: u32 });
    assert_says::<Reordered>("passes");
}

#[test]
fn a_new_field_needs_a_migration_unless_it_is_a_setting() {
    document!(Grown { coins: u32, bag: Vec<Item>, lives: u8 });
    assert!(verdict::<Grown>(Additions::NeedMigration).contains("new:  .lives = 8"));
    assert_eq!(verdict::<Grown>(Additions::Free), "passes");
}

#[test]
fn what_cannot_be_described_does_not_hide_the_rest() {
    document!(Odd { anything: Value, children: Vec<Odd>, at: (i8, f32), pet: Option<char>, pair: (u8, Value) });
    let example = |pet| json!({ "anything": null, "children": [], "at": [-8, 32.5], "pet": pet, "pair": [0, null] });
    assert_eq!(
        json!(examples::<Odd>()),
        json!([example(Some('c')), example(None)])
    );
}
