//! `cargo xtask update`: merges a newer base into a game. See `docs/updating.md`.
//!
//! It gathers three [`Sides`], settles what a merge by lines would get wrong (formatting and
//! Cargo's files), lets git merge the rest, and then makes every change or none.

mod comments;
pub mod first_release;
mod format;
mod lock;
mod manifest;
mod merge;
mod report;
mod source;

use crate::base::layout::Owner;
use crate::base::{self, Base};
use crate::files::{self, Files, Plan};
use crate::project::Project;
use crate::{git, tools};
use anyhow::{Context, Result, ensure};
use first_release::{FirstRelease, OwnModules};
use format::Rustfmt;
use lexopt::prelude::*;
use merge::Merged;
use source::Source;
use std::path::{Path, PathBuf};

/// The three versions that a merge compares.
pub struct Sides<T> {
    /// The base as the game last received it.
    ancestor: T,
    /// The same, with the owner's edits.
    yours: T,
    /// The base in the source.
    new: T,
}

pub fn run(project: &Project, arguments: lexopt::Parser) -> Result<()> {
    let (game, source) = parse(project, arguments)?;
    ensure!(
        !base::is_template(&game),
        "{} is the template, not a game: use git to update it, or name a game with --game DIR",
        game.display()
    );
    tools::require("git", "update merges with it; see https://git-scm.com")?;
    ensure!(
        git::tracks(&game),
        "git does not track {}, so it could not undo an update: run `git init` there, and commit",
        game.display()
    );
    git::require_clean(&game)?;

    let source = Source::open(&source)?;
    if game.join(base::PRISTINE).exists() {
        update(&game, &source)
    } else {
        update_first_release(&game, &source)
    }
}

/// Gives the game's folder and the source's name.
fn parse(project: &Project, mut arguments: lexopt::Parser) -> Result<(PathBuf, source::Name)> {
    let mut other_game = None;
    let mut source = None;
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("game") => other_game = Some(project.started_in.join(arguments.value()?)),
            Value(name) if source.is_none() => source = Some(name.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let source = match (source, &other_game) {
        (Some(name), _) => source::Name::typed(&name, &project.started_in),
        (None, Some(_)) => source::Name::Template(project.root.clone()),
        (None, None) => source::Name::Recorded(project.root.clone()),
    };
    let game = other_game.unwrap_or(project.root.clone());
    ensure!(
        game.join("Cargo.toml").is_file(),
        "{} is not a game: it has no Cargo.toml",
        game.display()
    );
    Ok((game, source))
}

fn update(game: &Path, source: &Source) -> Result<()> {
    let ancestor = Base::pristine(game)?;
    if ancestor.files == source.base.files {
        println!("There is nothing new in {}.", source.name);
        return Ok(());
    }
    refuse_the_games_own_files(&ancestor, &source.base)?;
    let on_disk = read_merged_files(game, [&ancestor, &source.base])?;
    let mut sides = Sides {
        ancestor: ancestor.files,
        yours: on_disk.clone(),
        new: source.base.files.clone(),
    };
    if format::has_own_style(game) {
        format::in_the_games_style(game, &mut sides)?;
    }
    let own_code = read_own_code(game, &source.base)?;
    let merged = merge_sides(sides, &own_code)?;
    finish(game, source, &on_disk, &merged, &[])
}

fn update_first_release(game: &Path, source: &Source) -> Result<()> {
    let release = FirstRelease::find(game, source)?;
    refuse_the_games_own_files(&release.base, &source.base)?;
    let mut on_disk = read_merged_files(game, [&release.base, &source.base])?;
    let mut sides = Sides {
        ancestor: first_release::move_to_todays_places(&release.base.files),
        yours: first_release::move_to_todays_places(&on_disk),
        new: source.base.files.clone(),
    };
    let own_modules = OwnModules::take_from(&mut sides);
    format::in_the_games_style(game, &mut sides)?;

    let own_before = read_own_code(game, &source.base)?;
    let mut own_after = own_before.clone();
    own_after.retain(|path, _| !on_disk.contains_key(path));
    let notes = release.adapt_own_files(game, &mut own_after)?;
    first_release::keep_window_target(&mut sides, &own_after);

    let mut merged = merge_sides(sides, &own_after)?;
    own_modules.put_back(&mut merged.files, &mut Rustfmt::new(game)?)?;
    on_disk.extend(own_before);
    merged.files.extend(own_after);
    finish(game, source, &on_disk, &merged, &notes)
}

/// The source says what the base is, but it cannot claim what was the game's.
fn refuse_the_games_own_files(ancestor: &Base, new: &Base) -> Result<()> {
    for path in new.files.keys() {
        // Windows and macOS take names in any case.
        let spellings = [path.clone(), path.to_lowercase()];
        let is_games = |path: &String| ancestor.layout.owner(path) == Some(Owner::Game);
        ensure!(
            !spellings.iter().any(is_games),
            "the source would write {path}, which is the game's own"
        );
    }
    Ok(())
}

/// What the game has wherever either base keeps files.
fn read_merged_files(game: &Path, bases: [&Base; 2]) -> Result<Files> {
    let leads_there = |path: &str| bases.iter().any(|base| base.layout.leads_to_merged(path));
    let mut paths = files::list(game, leads_there)?.files;
    paths.retain(|path| bases.iter().any(|base| base.layout.is_merged(path)));
    files::read(game, paths)
}

/// Everything that is not the base in the folders where Cargo looks for code.
fn read_own_code(game: &Path, base: &Base) -> Result<Files> {
    let is_own = |path: &str| {
        let folder = path.split('/').next().unwrap_or_default();
        let holds_code = ["src", "tests", "examples", "benches"].contains(&folder);
        holds_code && !base.layout.is_merged(path) && !base.layout.is_litter(path)
    };
    files::read(game, files::list(game, is_own)?.files)
}

fn merge_sides(mut sides: Sides<Files>, own_code: &Files) -> Result<Merged> {
    manifest::settle_all(&mut sides, own_code)?;
    lock::settle(&mut sides).context("merging Cargo.lock")?;
    merge::with_git(&sides)
}

/// Turns the files that were `before` into the merged ones, and says what happened.
fn finish(
    game: &Path,
    source: &Source,
    before: &Files,
    merged: &Merged,
    notes: &[String],
) -> Result<()> {
    let changes = report::changes(before, &merged.files);
    let mut plan = Plan::new(game);
    for &path in changes.keys() {
        match merged.files.get(path) {
            Some(contents) => plan.write(path, contents.clone()),
            None => plan.remove(path),
        }
    }
    source.base.record(Some(&source.name), &mut plan)?;

    // Cargo cannot read a manifest with conflict markers. Its next run mends the lock instead.
    let mut conflicted = merged.conflicts.keys();
    if conflicted.any(|path| manifest::is_manifest(path)) {
        plan.apply_then(|| Ok(()))?;
    } else {
        plan.apply_then(|| plan.refresh_lock())?;
    }

    report::print(&source.name, &changes, notes);
    report::conclude(&merged.conflicts)
}
