//! Everything takes its name from `Cargo.toml`, so renaming is little more than editing that.

use super::identity::Identity;
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item};

pub fn manifest(text: &str, identity: &Identity, has_sample: bool) -> Result<String> {
    let mut manifest: DocumentMut = text.parse().context("Cargo.toml")?;
    let package = &mut manifest["package"];
    set(&mut package["name"], &identity.name);
    set(&mut package["metadata"]["game"]["title"], &identity.title);
    set(&mut package["metadata"]["game"]["id"], &identity.id);
    if !has_sample {
        set(&mut package["description"], "An arcade game.");
    }
    Ok(manifest.to_string())
}

/// Keeps the line's comment.
fn set(item: &mut Item, text: &str) {
    let mut value = toml_edit::Value::from(text);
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
