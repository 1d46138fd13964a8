//! Comparing and copying TOML by what it means, while keeping how the owner wrote it.

use toml_edit::{InlineTable, Item, Key, Table, TableLike, Value};

/// Whether two items mean the same, whatever their order, quotes and comments.
pub fn same(a: Option<&Item>, b: Option<&Item>) -> bool {
    a.map(meaning) == b.map(meaning)
}

fn meaning(item: &Item) -> serde_json::Value {
    match item.clone().into_value() {
        Ok(value) => meaning_of_value(&value),
        Err(_) => serde_json::Value::Null,
    }
}

fn meaning_of_value(value: &Value) -> serde_json::Value {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        Value::Float(number) => (*number.value()).into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Datetime(time) => time.value().to_string().into(),
        Value::Array(values) => values.iter().map(meaning_of_value).collect(),
        Value::InlineTable(table) => {
            let entries = table.iter();
            entries
                .map(|(key, value)| (key, meaning_of_value(value)))
                .collect()
        }
    }
}

/// `other`, with the comment that is on the owner's line.
pub fn replace(yours: Option<&Item>, other: Option<&Item>) -> Option<Item> {
    let mut item = other?.clone();
    if let Some(table) = item.as_table_mut() {
        table.set_position(yours.and_then(Item::as_table).and_then(Table::position));
    }
    if let Some(old) = yours.and_then(Item::as_value)
        && let Some(value) = item.as_value_mut()
    {
        *value.decor_mut() = old.decor().clone();
    }
    Some(item)
}

pub fn insert(table: &mut dyn TableLike, key: &Key, item: Item) {
    table.insert(key.get(), item);
    if let Some(mut inserted) = table.key_mut(key.get()) {
        *inserted.leaf_decor_mut() = key.leaf_decor().clone();
    }
}

/// A section with its heading and comment, and no keys.
pub fn emptied(section: &Item) -> Item {
    let mut table = section.as_table().cloned().unwrap_or_default();
    table.clear();
    // Its place in one file means nothing in another.
    table.set_position(None);
    table.into()
}

/// The owner's list, less what the base took out and with what it put in.
pub fn merge_lists(ancestor: Option<&Item>, yours: &Item, new: &Item) -> Option<Item> {
    let has = |list: Option<&Item>, wanted: &Value| {
        let mut values = list.and_then(Item::as_array).into_iter().flatten();
        values.any(|value| meaning_of_value(value) == meaning_of_value(wanted))
    };
    let mut merged = yours.as_array()?.clone();
    merged.retain(|value| has(Some(new), value) || !has(ancestor, value));
    for value in new.as_array()? {
        if !has(ancestor, value) && !has(Some(yours), value) {
            let mut value = value.clone();
            value.decor_mut().clear();
            merged.push(value);
        }
    }
    Some(merged.into())
}

/// Turns a dependency written as `"1"` into `{ version = "1" }`.
pub fn spell_out(dependency: &Item) -> Item {
    let Some(Value::String(version)) = dependency.as_value() else {
        return dependency.clone();
    };
    let mut table = InlineTable::new();
    table.insert("version", version.value().into());
    *table.decor_mut() = version.decor().clone();
    table.into()
}

/// An array of tables as one table, keyed by each one's `name`.
pub fn by_name(targets: Option<&Item>) -> Table {
    let mut named = Table::new();
    let targets = targets.and_then(Item::as_array_of_tables);
    for (index, target) in targets.into_iter().flatten().enumerate() {
        let name = match target.get("name").and_then(Item::as_str) {
            Some(name) => name.to_owned(),
            None => index.to_string(),
        };
        named.insert(&name, target.clone().into());
    }
    named
}
