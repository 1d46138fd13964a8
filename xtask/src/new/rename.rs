//! Everything takes its name from `Cargo.toml`, so renaming is little more than editing that.

use super::identity::Identity;
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Value};

pub fn manifest(text: &str, identity: &Identity, starters_keys: &Item) -> Result<String> {
    let mut manifest: DocumentMut = text.parse().context("Cargo.toml")?;
    let package = &mut manifest["package"];
    set(&mut package["name"], &identity.name);
    set(&mut package["metadata"]["game"]["title"], &identity.title);
    set(&mut package["metadata"]["game"]["id"], &identity.id);
    set_all(package, starters_keys);
    Ok(manifest.to_string())
}

fn set_all(item: &mut Item, new: &Item) {
    if let Some(table) = new.as_table() {
        for (key, new) in table {
            set_all(&mut item[key], new);
        }
    } else if let Some(value) = new.as_value() {
        set(item, value.clone());
    }
}

/// Keeps the line's comment.
fn set(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

/// A README that does not open with a heading is the owner's own, and stays as it is.
pub fn readme(text: &str, title: &str) -> String {
    if !text.starts_with("# ") {
        return text.to_owned();
    }
    let mut heading = String::new();
    for letter in title.chars() {
        if r"\`*_[]<>&#~|$".contains(letter) {
            heading.push('\\');
        }
        heading.push(letter);
    }
    let (_, body) = text.split_once('\n').unwrap_or_default();
    format!("# {heading}\n{body}")
}
