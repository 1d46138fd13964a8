//! Carries out a [`Plan`]. An error undoes it, Ctrl+C waits for it, and after a kill the same
//! command finishes it from the [`Journal`].

use super::Plan;
use super::journal::{Entry, FOLDER, Journal, Side};
use crate::tools;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub(super) const LOCK: &str = "Cargo.lock";

/// All that a command has left to do once it has a plan.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// `new` or `update`.
    pub command: String,
    /// Whether Cargo then brings `Cargo.lock` into line with the manifests.
    pub refreshes_lock: bool,
    /// Printed at the end.
    pub report: String,
    /// What is left for the owner. The changes stay, and the command fails with this.
    pub unsettled: Option<String>,
}

impl Job {
    pub fn carry_out(self, plan: Plan) -> Result<()> {
        hold_back_ctrl_c()?;
        let journal = plan.write_journal(self)?;
        let steps = journal.steps_to(Side::After);
        if let Err(failure) = make_changes(&journal, &steps) {
            undo(&journal).with_context(|| format!("{failure:#}"))?;
            return Err(failure.context("nothing was changed"));
        }
        conclude(&journal)
    }

    /// Finishes the job that was interrupted in `folder` or above it, and says if there was one.
    /// Any other command is refused, as it would work on half a game.
    pub fn finish_interrupted(folder: &Path, command: &str) -> Result<bool> {
        let Some(root) = folder.ancestors().find(|root| root.join(FOLDER).is_dir()) else {
            return Ok(false);
        };
        let Some(journal) = Journal::read(root)?.filter(has_begun) else {
            if ["new", "update"].contains(&command) {
                Journal::remove(root)?;
            }
            return Ok(false);
        };
        let interrupted = &journal.job.command;
        ensure!(
            interrupted == command,
            "`cargo xtask {interrupted}` was interrupted here: run it again to finish it, or see \
             docs/updating.md"
        );
        println!("Finishing the `cargo xtask {command}` that was interrupted.");
        let steps = steps_left(&journal)?;
        hold_back_ctrl_c()?;
        for entry in &steps {
            journal.stage(entry, Side::After)?;
        }
        // Not undone, as part of it may have been committed.
        make_changes(&journal, &steps).context("it is still not finished; run it again")?;
        conclude(&journal)?;
        Ok(true)
    }
}

/// For the rest of this process. Cargo still hears it, and its failure undoes the job.
fn hold_back_ctrl_c() -> Result<()> {
    ctrlc::set_handler(|| eprintln!("One moment, so that no file is left half changed."))?;
    Ok(())
}

/// False too once the owner has undone it with git.
fn has_begun(journal: &Journal) -> bool {
    let is_changed =
        |entry: &Entry| journal.is_at(entry, Side::After) && !journal.is_at(entry, Side::Before);
    journal.entries.iter().any(is_changed)
}

/// Every step may be taken twice, so only those that would lose the owner's work are left out.
fn steps_left(journal: &Journal) -> Result<Vec<&Entry>> {
    let mut steps = Vec::new();
    for entry in journal.steps_to(Side::After) {
        let is_edited = !journal.is_at(entry, Side::Before) && !journal.is_at(entry, Side::After);
        if is_edited && journal.was_placed(entry) {
            continue;
        }
        // Cargo edits the lock whenever it runs.
        ensure!(
            !is_edited || entry.path == LOCK,
            "{0} has been edited since, and finishing would lose that. Set the edit aside until \
             this is done; any file that it replaced is {FOLDER}/before/{0}",
            entry.path
        );
        steps.push(entry);
    }
    Ok(steps)
}

fn make_changes(journal: &Journal, steps: &[&Entry]) -> Result<()> {
    for entry in steps {
        journal.place(entry, Side::After)?;
    }
    crate::template::update::pause_if_asked(); // template only
    if journal.job.refreshes_lock {
        // This moves no version needlessly.
        tools::run(tools::cargo("update --workspace --quiet").current_dir(&journal.root))
            .context("Cargo.lock could not be brought up to date")?;
    }
    Ok(())
}

fn undo(journal: &Journal) -> Result<()> {
    let steps = journal.steps_to(Side::Before);
    // What stopped the job may stop a step here too, so it is the outcome that is checked.
    for entry in &steps {
        journal.stage(entry, Side::Before).ok();
    }
    for entry in &steps {
        journal.place(entry, Side::Before).ok();
    }
    for entry in steps {
        ensure!(
            journal.is_at(entry, Side::Before),
            "{} could not be put back; run the command again to finish it",
            entry.path
        );
    }
    Journal::remove(&journal.root)
}

fn conclude(journal: &Journal) -> Result<()> {
    crate::template::update::pause_if_asked(); // template only
    // First, so that a kill cannot lose the list of conflicts.
    println!("{}", journal.job.report);
    Journal::remove(&journal.root)?;
    match &journal.job.unsettled {
        Some(what) => bail!("{what}"),
        None => Ok(()),
    }
}
