//! `--import-save` and `--export-save`.

use super::flags::Flags;
use crate::kernel::Refusal;
use crate::platform::{self, Fault, Storage};
use crate::rules::rules;
use crate::services::save::{Cause, Record, Vault, transfer};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) fn run(flags: &Flags, storage: Arc<dyn Storage>) -> Result<(), String> {
    let place = storage.place(rules().save_format().key);
    let mut vault = Vault::new(rules().save_format(), storage.clone());
    if let Some(path) = &flags.import_save {
        import(path, &mut vault, &*storage)?;
    }
    if flags.export_save {
        export(&mut vault, &place)?;
    }
    Ok(())
}

fn import(path: &Path, vault: &mut Vault, storage: &dyn Storage) -> Result<(), String> {
    let place = storage.place(rules().save_format().key);
    let file = path.display();
    let refused = |why: String| format!("{file} was not imported, as {why}");
    let text = platform::read_file(path, transfer::max_bytes()).map_err(refused)?;
    let import = transfer::import(&text).map_err(|why| refused(why.to_string()))?;

    let (old, _) = vault.load_record();
    let replaced = old.filter(|old| !old.is_fresh());
    for oldest in vault.crowded_out(replaced.as_slice(), Some(&import.record)) {
        keep_for_good(&oldest, storage)
            .map_err(|why| format!("{place} was not replaced: {why}"))?;
    }
    let stored = vault.store(Some(&import.record), replaced.as_slice());
    if let Err(trouble) = stored {
        let fault = trouble.fault;
        if trouble.cause != Cause::NoBackup {
            return Err(format!("{place} was not replaced, as {fault}"));
        }
        platform::log(&format!(
            "{place} was replaced, but not its backup: {fault}"
        ));
    }
    if let Some(name) = import.left_out {
        platform::log(&format!(
            "{file}: the save has no field {name:?}, so that is left out"
        ));
    }
    Ok(())
}

/// A command line cannot ask whether the oldest of the earlier saves may go.
fn keep_for_good(save: &Record, storage: &dyn Storage) -> Result<(), String> {
    storage.claim().map_err(|fault| fault.to_string())?;
    let text = transfer::download(save).map_err(|why| why.to_string())?;
    let place = PathBuf::from(storage.place(rules().save_format().key));
    let name = |number: u64| {
        place.with_file_name(format!(
            "{}.oldest-{number}.json",
            rules().save_format().key
        ))
    };
    let path = (1..)
        .map(name)
        .find(|path| !path.exists())
        .unwrap_or_default();
    platform::write_file(&path, text.as_bytes())?;
    platform::log(&format!(
        "The list of earlier saves is full, so its oldest is now {}; --import-save reads it.",
        path.display()
    ));
    Ok(())
}

/// Prints what the game would load, and changes nothing.
fn export(vault: &mut Vault, place: &str) -> Result<(), String> {
    let (save, fault) = vault.load_record();
    match fault {
        Some(fault) if save.is_some() => {
            platform::log(&format!("{place}: {fault}; this is its backup"));
        }
        Some(fault @ Fault::Refused(Refusal::Garbled(_))) => {
            platform::log(&format!("{place}: {fault}; this is a fresh game"));
        }
        Some(fault) => return Err(format!("{place}: {fault}")),
        None => {}
    }
    let save = save.unwrap_or_else(|| Record::fresh(rules().save_format()));
    let text = transfer::export(&save).map_err(|why| why.to_string())?;
    platform::try_print(&text).map_err(|why| format!("the save was not exported: {why}"))
}
