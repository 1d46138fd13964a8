//! `cargo xtask new`: makes this checkout your game. Everything takes its name from `Cargo.toml`,
//! so renaming is little more than editing that. Whatever can be refused is refused before any change.

mod blank;
mod identity;
mod prune;

use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result, ensure};
use identity::Identity;
use lexopt::prelude::*;
use std::path::Path;
use std::process::Command;
use toml_edit::{DocumentMut, Item};

pub fn run(project: &Project, mut arguments: lexopt::Parser) -> Result<()> {
    let (mut name, mut title, mut id, mut blank) = (None, None, None, false);
    while let Some(argument) = arguments.next()? {
        match argument {
            Value(value) if name.is_none() => name = Some(value.string()?),
            Long("title") => title = Some(arguments.value()?.string()?),
            Long("id") => id = Some(arguments.value()?.string()?),
            Long("blank") => blank = true,
            _ => return Err(argument.unexpected().into()),
        }
    }
    let identity = Identity::new(
        name.context("give the game a name: cargo xtask new NAME")?,
        title,
        id,
    )?;
    let lock = tools::read("Cargo.lock")?;
    let taken =
        identity.name != project.name && lock.contains(&format!("name = \"{}\"", identity.name));
    ensure!(
        !taken,
        "{:?} is the name of a crate that the game depends on",
        identity.name
    );
    ensure!(
        !blank || Path::new(blank::FILES).is_dir(),
        "the sample is already gone, and --blank would delete your game"
    );
    if Path::new(".git").exists() {
        let uncommitted = tools::output(Command::new("git").args(["status", "--porcelain"]))?;
        ensure!(
            uncommitted.is_empty(),
            "commit or stash your changes first, so that git can undo this"
        );
    }

    prune::template_only()?;
    if blank {
        blank::replace_the_sample()?;
    }
    write_manifest(&identity, blank)?;
    write_readme(&identity)?;
    tools::run(&mut cargo("update --workspace --quiet"))?;
    println!(
        "This is now {} ({}). Commit it, then: cargo run",
        identity.title, identity.id
    );
    Ok(())
}

fn write_manifest(identity: &Identity, blank: bool) -> Result<()> {
    let mut manifest: DocumentMut = tools::read("Cargo.toml")?.parse().context("Cargo.toml")?;
    let package = &mut manifest["package"];
    set(&mut package["name"], &identity.name);
    set(&mut package["metadata"]["game"]["title"], &identity.title);
    set(&mut package["metadata"]["game"]["id"], &identity.id);
    if blank {
        set(&mut package["description"], "An arcade game.");
    }
    tools::write("Cargo.toml", manifest.to_string())
}

/// Keeps the line's comment.
fn set(item: &mut Item, text: &str) {
    let mut value = toml_edit::Value::from(text);
    *value.decor_mut() = item
        .as_value()
        .map(|old| old.decor().clone())
        .unwrap_or_default();
    *item = value.into();
}

fn write_readme(identity: &Identity) -> Result<()> {
    let readme = tools::read("README.md")?;
    let escape = |letter| {
        [
            r"\`*_[]<>&#~|$".contains(letter).then_some('\\'),
            Some(letter),
        ]
    };
    let heading: String = identity.title.chars().flat_map(escape).flatten().collect();
    tools::write(
        "README.md",
        format!(
            "# {heading}\n{}",
            readme.split_once('\n').unwrap_or_default().1
        ),
    )
}
