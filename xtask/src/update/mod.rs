//! `cargo xtask update`: merges a newer base into a game. See `docs/updating.md`.
//!
//! It gathers three [`Sides`], settles what a merge by lines would get wrong (formatting and
//! Cargo's files), lets git merge the rest, and then makes every change or none.

mod comments;
mod format;
mod lock;
mod manifest;
mod merge;
mod report;
mod source;

use crate::base::layout::Owner;
use crate::base::{self, Base};
use crate::files::{self, Files, Job, Plan};
use crate::project::Project;
use crate::{git, tools};
use anyhow::{Context, Result, ensure};
use lexopt::prelude::*;
use merge::Merged;
use source::Source;
use std::path::Path;

/// The three versions that a merge compares.
pub struct Sides<T> {
    /// The base as the game last received it.
    ancestor: T,
    /// The same, with the owner's edits.
    yours: T,
    /// The base in the source.
    new: T,
}

#[derive(Default)]
struct Request {
    source: Option<String>,
    allow_older: bool,
}

pub fn run(project: &Project, arguments: lexopt::Parser) -> Result<()> {
    let request = parse(arguments)?;
    let game = &project.root;
    require_an_updatable_game(game)?;
    let ancestor = Base::pristine(game)?;
    let source = match &request.source {
        Some(name) => Source::open(name, &project.started_in)?,
        None => Source::recorded(game)?,
    };
    if ancestor.files == source.base.files {
        println!("There is nothing new in {}.", source.name);
        return Ok(());
    }
    if !request.allow_older {
        refuse_an_older_base(&ancestor, &source)?;
    }
    refuse_the_games_own_files(&ancestor, &source.base)?;
    update(project, ancestor, &source)
}

fn parse(mut arguments: lexopt::Parser) -> Result<Request> {
    let mut request = Request::default();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("allow-older") => request.allow_older = true,
            Value(name) if request.source.is_none() => request.source = Some(name.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(request)
}

fn require_an_updatable_game(game: &Path) -> Result<()> {
    ensure!(
        !base::is_template(game),
        "{} is the template, not a game: use git to update it",
        game.display()
    );
    tools::require("git", "update merges with it; see https://git-scm.com")?;
    ensure!(
        git::tracks(game),
        "git does not track {}, so it could not undo an update: run `git init` there, and commit",
        game.display()
    );
    git::require_clean(game)
}

fn update(project: &Project, ancestor: Base, source: &Source) -> Result<()> {
    let game = &project.root;
    let on_disk = read_merged_files(game, [&ancestor, &source.base])?;
    let mut sides = Sides {
        ancestor: ancestor.files,
        yours: on_disk.clone(),
        new: source.base.files.clone(),
    };
    if project.lock_file != game.join(lock::FILE) {
        // An outer workspace chooses the versions, in a lock of its own.
        sides.ancestor.remove(lock::FILE);
        sides.new.remove(lock::FILE);
    }
    if format::has_own_style(game) {
        format::in_the_games_style(game, &mut sides)?;
    }
    let own_code = read_own_code(game, &source.base)?;
    let merged = merge_sides(sides, &own_code)?;
    finish(game, source, &on_disk, &merged)
}

/// A merge cannot tell going back from going on: it would delete all that was added since.
fn refuse_an_older_base(ancestor: &Base, source: &Source) -> Result<()> {
    let (yours, theirs) = (ancestor.layout.revision, source.base.layout.revision);
    ensure!(
        theirs >= yours,
        "{} has an older base than this game: revision {theirs}, and yours is {yours}. Bring that \
         source up to date, or add --allow-older to go back to it",
        source.name
    );
    Ok(())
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
fn finish(game: &Path, source: &Source, before: &Files, merged: &Merged) -> Result<()> {
    let changes = report::changes(before, &merged.files);
    let mut plan = Plan::new(game);
    for &path in changes.keys() {
        match merged.files.get(path) {
            Some(contents) => plan.write(path, contents.clone()),
            None => plan.remove(path),
        }
    }
    source.base.record(Some(&source.name), &mut plan)?;

    let mut conflicted = merged.conflicts.keys();
    let job = Job {
        command: "update".into(),
        // Cargo cannot read a manifest with conflict markers. Its next run mends the lock instead.
        refreshes_lock: !conflicted.any(|path| manifest::is_manifest(path)),
        report: report::describe(&source.name, &changes, &merged.conflicts),
        unsettled: report::unsettled(&merged.conflicts),
    };
    job.carry_out(plan)
}
