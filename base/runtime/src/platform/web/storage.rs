//! localStorage, through quad-storage. Every game on itch.io shares it, so keys start
//! with the app id.
//! There is no lock between tabs: the vault sees what another tab has written before it
//! replaces anything.

use super::page;
use crate::pack::meta;
use crate::platform::{Fault, Storage};
use quad_storage::LocalStorage;

pub struct BrowserStorage;

fn full_key(key: &str) -> String {
    format!("{}/{key}", meta().app_id)
}

/// quad-storage has no way to report that the browser refused, so the page is asked afterwards.
fn checked<T>(call: impl FnOnce(&mut LocalStorage) -> T) -> Result<T, Fault> {
    let outcome = call(&mut LocalStorage::default());
    page::text(page::page_storage_error()).map_or(Ok(outcome), |why| Err(Fault::Unavailable(why)))
}

fn get(key: &str) -> Result<Option<String>, Fault> {
    checked(|storage| storage.get(&full_key(key)))
}

impl Storage for BrowserStorage {
    /// The browser's quota is limit enough.
    fn read(&self, key: &str, _limit: usize) -> Result<Option<String>, Fault> {
        get(key)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        checked(|storage| storage.set(&full_key(key), value))?;
        match get(key)? {
            Some(stored) if stored == value => Ok(()),
            _ => Err(Fault::Unavailable(
                "what was written does not read back".into(),
            )),
        }
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        checked(|storage| storage.remove(&full_key(key)))
    }

    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        let Some(value) = get(key)? else {
            return Ok(());
        };
        let mut names = (1..).map(|number: u64| format!("{key}.bad-{number}"));
        self.write(
            &names
                .find(|name| !matches!(get(name), Ok(Some(_))))
                .unwrap_or_default(),
            &value,
        )?;
        self.remove(key)
    }

    fn place(&self, key: &str) -> String {
        format!("{} in localStorage", full_key(key))
    }
}
