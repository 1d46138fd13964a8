//! `--import-save` and `--export-save`.

use super::flags::Flags;
use crate::contract::Save;
use crate::kernel::{Document, Refusal, decode, encode, migrate};
use crate::platform::{self, Fault, Storage};
use crate::services::save::Vault;
use serde_json::Value;
use std::{error::Error, path::Path, sync::Arc};

pub(super) fn run(flags: &Flags, storage: Arc<dyn Storage>) -> Result<(), String> {
    let place = storage.place(Save::KEY);
    let mut vault = Vault::<Save>::new(storage);
    if let Some(path) = &flags.import_save {
        let save =
            read(path).map_err(|why| format!("{} was not imported, as {why}", path.display()))?;
        vault.load();
        vault
            .commit(Some(&save))
            .map_err(|fault| format!("{place} was not replaced, as {fault}"))?;
    }
    if flags.export_save {
        // It prints what the game would load, and changes nothing.
        let (save, fault) = vault.load();
        match fault {
            Some(fault) if save.is_some() => {
                platform::log(&format!("{place}: {fault}; this is its backup"))
            }
            Some(fault @ Fault::Refused(Refusal::Garbled(_))) => {
                platform::log(&format!("{place}: {fault}; this is a fresh game"));
            }
            Some(fault) => return Err(format!("{place}: {fault}")),
            None => {}
        }
        platform::print(&encode(&save.unwrap_or_default()).map_err(|why| why.to_string())?);
    }
    Ok(())
}

fn read(path: &Path) -> Result<Save, Box<dyn Error>> {
    let text = platform::read_file(path, Save::MAX_BYTES)?;
    let (given, save) = (migrate::<Save>(&text)?, decode(&text)?);
    if let Some(name) = dropped_field(&given, &encode(&save)?.parse()?) {
        platform::log(&format!(
            "{}: the save has no field {name:?}, so that is left out",
            path.display()
        ));
    }
    Ok(save)
}

/// A misspelt field would otherwise take its default without a word.
fn dropped_field<'a>(given: &'a Value, kept: &Value) -> Option<&'a String> {
    if let (Value::Array(given), Value::Array(kept)) = (given, kept) {
        return given
            .iter()
            .zip(kept)
            .find_map(|(given, kept)| dropped_field(given, kept));
    }
    let mut fields = given.as_object()?.iter();
    fields.find_map(|(name, field)| {
        kept.get(name)
            .map_or(Some(name), |kept| dropped_field(field, kept))
    })
}
