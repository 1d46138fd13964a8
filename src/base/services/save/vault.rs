//! Reads and writes one document and its backup, waiting for the disk. It replaces only what it
//! last read or wrote, so a newer release's save, or another instance's, is never overwritten.

use crate::kernel::{Document, Refusal, decode, encode};
use crate::platform::{Fault, Storage};
use std::{marker::PhantomData, sync::Arc};

pub struct Vault<T> {
    storage: Arc<dyn Storage>,
    /// The document, then its backup: a second copy, written just after it.
    keys: [String; 2],
    last_seen: Option<String>,
    document: PhantomData<T>,
}

impl<T: Document> Vault<T> {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let keys = [T::KEY.to_owned(), format!("{}.backup", T::KEY)];
        Self {
            storage,
            keys,
            last_seen: None,
            document: PhantomData,
        }
    }

    /// The best document there is, and what went wrong on the way to it. It changes nothing stored.
    pub fn load(&mut self) -> (Option<T>, Option<Fault>) {
        let mut damage = None;
        for key in &self.keys {
            match self.read(key) {
                Ok(Some((text, document))) => {
                    self.last_seen = Some(text);
                    let missing = || Refusal::Garbled("it is missing".into()).into();
                    return (
                        Some(document),
                        damage.or_else(|| (key != T::KEY).then(missing)),
                    );
                }
                Ok(None) => {}
                Err(fault) if fault.is_damage() => damage = damage.or(Some(fault)),
                Err(fault) => return (None, Some(fault)),
            }
        }
        (None, damage)
    }

    /// Stores the document, or deletes it if there is none.
    pub fn commit(&mut self, document: Option<&T>) -> Result<(), Fault> {
        let text = document.map(readable_text).transpose()?;
        self.storage.claim()?;
        self.make_way()?;
        let [main, backup] = &self.keys;
        let Some(text) = text else {
            // The backup goes first, or a kill in between would bring the save back.
            self.storage.remove(backup)?;
            return self.storage.remove(main);
        };
        self.storage.write(main, &text)?;
        self.storage.write(backup, self.last_seen.insert(text))
    }

    fn make_way(&self) -> Result<(), Fault> {
        for key in &self.keys {
            match self.read(key) {
                Ok(Some((text, _))) if Some(&text) == self.last_seen.as_ref() => break,
                Ok(Some(_)) => return Err(Fault::InUse),
                Ok(None) => {}
                Err(fault) if fault.is_damage() => self.storage.set_aside(key)?,
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    fn read(&self, key: &str) -> Result<Option<(String, T)>, Fault> {
        let Some(text) = self.storage.read(key, T::MAX_BYTES)? else {
            return Ok(None);
        };
        let document = decode(&text)?;
        Ok(Some((text, document)))
    }
}

/// A NaN, or a document grown past the limit, must not replace one that loads.
fn readable_text<T: Document>(document: &T) -> Result<String, Fault> {
    let checked = encode(document).and_then(|text| decode::<T>(&text).map(|_| text));
    checked
        .map_err(|why| Fault::Unavailable(format!("the new data would not load again, as {why}")))
}
