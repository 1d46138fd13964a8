//! The guard around quad-storage, which by itself rewrites `./local.data` in place and
//! panics on any fault. Here it only encodes and decodes. The bytes are written in a staging
//! folder, synced, checked and renamed to `KEY.data`.

use crate::kernel::Refusal;
use crate::platform::{Fault, Storage};
use nanoserde::{DeJson, SerJson};
use quad_storage::LocalStorage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The format of quad-storage's file. Its own parser hangs or panics on a bad file,
/// so serde_json reads the file first, and quad-storage gets a clean copy.
#[derive(PartialEq, Serialize, Deserialize)]
struct Envelope {
    local: BTreeMap<String, String>,
}

impl Envelope {
    fn open(&self) -> Result<LocalStorage, Refusal> {
        LocalStorage::deserialize_json(&serde_json::to_string(self)?)
            .map_err(|error| Refusal::Garbled(error.msg))
    }
}

/// Keeps each key in a file of its own.
pub struct DiskStorage {
    folder: PathBuf,
    lock: Mutex<Option<File>>,
    /// Each document has its own thread, and they share the staged file.
    staging: Mutex<()>,
}

impl DiskStorage {
    /// The folder is made when it is first written to.
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: path::absolute(folder).unwrap_or_else(|_| folder.into()),
            lock: Mutex::new(None),
            staging: Mutex::new(()),
        }
    }

    fn file(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.data"))
    }

    fn stage(&self, key: &str, value: &str) -> Result<PathBuf, Fault> {
        let staging = self.folder.join("staging");
        let staged = staging.join("local.data");
        fs::create_dir_all(&staging)?;
        let envelope = Envelope {
            local: BTreeMap::from([(key.into(), value.into())]),
        };
        let mut file = File::create(&staged)?;
        file.write_all(envelope.open()?.serialize_json().as_bytes())?;
        file.sync_all()?;
        if serde_json::from_slice(&fs::read(&staged)?).ok() != Some(envelope) {
            let why = "what was written does not read back";
            return Err(Fault::Unavailable(why.into()));
        }
        Ok(staged)
    }
}

/// The envelope's escapes can make one byte into six.
fn largest_file(value_bytes: usize) -> usize {
    value_bytes * 6 + 1024
}

fn read(file: &Path, key: &str, limit: usize) -> Result<Option<String>, Fault> {
    let bytes = match fs::metadata(file) {
        Ok(metadata) => metadata.len(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    if bytes > largest_file(limit) as u64 {
        return Err(Refusal::TooLarge { limit }.into());
    }
    let text = String::from_utf8(fs::read(file)?)
        .map_err(|_| Refusal::Garbled("it is not UTF-8 text".into()))?;
    let envelope: Envelope =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(Refusal::from)?;
    if envelope.local.values().any(|value| value.len() > limit) {
        return Err(Refusal::TooLarge { limit }.into());
    }
    let value = envelope
        .open()?
        .get(key)
        .ok_or_else(|| Refusal::Garbled(format!("it has no {key:?} entry")))?;
    Ok(Some(value))
}

impl Storage for DiskStorage {
    fn read(&self, key: &str, limit: usize) -> Result<Option<String>, Fault> {
        read(&self.file(key), key, limit)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), Fault> {
        let _only_writer = self.staging.lock().unwrap_or_else(PoisonError::into_inner);
        let staged = self.stage(key, value)?;
        fs::rename(staged, self.file(key))?;
        // This makes the rename outlive a power cut.
        // Windows and some mounts refuse it, but the write is done.
        File::open(&self.folder)
            .and_then(|folder| folder.sync_all())
            .ok();
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        match fs::remove_file(self.file(key)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn set_aside(&self, key: &str) -> Result<(), Fault> {
        let mut names = (1..).map(|number: u64| self.file(&format!("{key}.bad-{number}")));
        let unused = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(self.file(key), unused)?;
        Ok(())
    }

    fn place(&self, key: &str) -> String {
        self.file(key).display().to_string()
    }

    fn claim(&self) -> Result<(), Fault> {
        let mut lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        if lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(self.folder.join("lock"))?;
            // Where there are no locks, as on Android, the vault's own check still guards the save.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(Fault::InUse);
            }
            *lock = Some(file);
        }
        Ok(())
    }

    fn is_slow(&self) -> bool {
        true
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}
