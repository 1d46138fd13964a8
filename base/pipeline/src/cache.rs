//! Keeps the results of slow work in `OUT_DIR/cache`, with a checksum of each file that the work
//! read. It is done again only if one of those, or the build script, has changed.

use super::links::Finder;
use super::{Result, files};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Cache {
    finder: Finder,
    folder: PathBuf,
    /// What every result depends on.
    stamp: String,
    /// The names of the entries that this build has used.
    used: BTreeSet<String>,
    /// Every file that those entries read, or that work which failed did.
    pub sources: BTreeSet<String>,
}

/// Bytes that are part of a result, kept in a file of their own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Blob(String);

impl Blob {
    pub fn name(&self) -> &str {
        &self.0
    }
}

/// One piece of work. It must read every file through this.
pub struct Job<'a> {
    cache: &'a Cache,
    name: &'a str,
    inputs: Vec<Input>,
    mentions: Vec<String>,
    blobs: Vec<Blob>,
}

#[derive(Serialize, Deserialize)]
struct Input {
    /// As it was asked for.
    path: String,
    /// `None` if it could not be read.
    checksum: Option<Checksum>,
}

pub type Checksum = (usize, u32);

#[derive(Serialize, Deserialize)]
struct Entry<T> {
    inputs: Vec<Input>,
    mentions: Vec<String>,
    blobs: Vec<Blob>,
    result: T,
}

impl Cache {
    /// `settings` is whatever changes results besides the files.
    pub fn open(root: &Path, out: &Path, settings: &str) -> Result<Self> {
        let folder = out.join("cache");
        files::make_folder(&folder)?;
        let built = env::current_exe().and_then(|script| script.metadata()?.modified());
        Ok(Self {
            finder: Finder::new(root),
            folder,
            stamp: format!("{built:?} {settings}"),
            used: BTreeSet::new(),
            sources: BTreeSet::new(),
        })
    }

    /// The result of `work`, which `key` tells from all other work. A failure is not kept.
    pub fn get<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        work: impl FnOnce(&mut Job) -> Result<T>,
    ) -> Result<T> {
        let mut hash = fnv::FnvHasher::default();
        hash.write(self.stamp.as_bytes());
        hash.write(key.as_bytes());
        let name = format!("{:016x}", hash.finish());
        let entry = match self.find(&name) {
            Some(entry) => entry,
            None => self.make(&name, work)?,
        };
        self.used.insert(name);
        self.note_sources(&entry.inputs, &entry.mentions);
        Ok(entry.result)
    }

    pub fn load(&self, blob: &Blob) -> Result<Vec<u8>> {
        let path = self.folder.join(&blob.0);
        fs::read(&path).map_err(|error| format!("{}: {error}; run cargo clean", path.display()))
    }

    /// `path` as it is spelled on the disk.
    pub fn spelling(&self, path: &str) -> String {
        self.finder.find(path)
    }

    /// Deletes what this build did not use.
    pub fn prune(&self) {
        for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            let entry = name.split('.').next().unwrap_or_default();
            if !self.used.contains(entry) {
                // Whatever stays only takes room.
                fs::remove_file(file.path()).ok();
            }
        }
    }

    fn find<T: DeserializeOwned>(&self, name: &str) -> Option<Entry<T>> {
        let entry: Entry<T> =
            serde_json::from_slice(&fs::read(self.folder.join(name)).ok()?).ok()?;
        let is_unchanged = |input: &Input| {
            let bytes = self.finder.read(&input.path);
            bytes.ok().map(|bytes| checksum(&bytes)) == input.checksum
        };
        let is_whole = entry
            .blobs
            .iter()
            .all(|blob| self.folder.join(&blob.0).exists());
        (is_whole && entry.inputs.iter().all(is_unchanged)).then_some(entry)
    }

    fn note_sources(&mut self, inputs: &[Input], mentions: &[String]) {
        for path in inputs.iter().map(|input| &input.path).chain(mentions) {
            self.sources.insert(self.finder.find(path));
        }
    }

    fn make<T: Serialize>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut Job) -> Result<T>,
    ) -> Result<Entry<T>> {
        // The work overwrites the old entry's blobs, and may be stopped half-way.
        let path = self.folder.join(name);
        fs::remove_file(&path).ok();
        let mut job = Job {
            cache: self,
            name,
            inputs: Vec::new(),
            mentions: Vec::new(),
            blobs: Vec::new(),
        };
        let result = work(&mut job);
        let Job {
            inputs,
            mentions,
            blobs,
            ..
        } = job;
        if result.is_err() {
            self.note_sources(&inputs, &mentions);
        }
        let entry = Entry {
            result: result?,
            inputs,
            mentions,
            blobs,
        };
        let json = serde_json::to_vec(&entry).expect("results are plain data");
        files::write(&path, json)?;
        Ok(entry)
    }
}

impl Job<'_> {
    /// It finds a file whose name differs in letter case too, as Windows and macOS would.
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.cache.finder.read(path);
        self.inputs.push(Input {
            path: path.into(),
            checksum: bytes.as_deref().ok().map(checksum),
        });
        bytes
    }

    /// Counts a file among the sources, though the work does not depend on it.
    pub fn mention(&mut self, path: &str) {
        self.mentions.push(path.into());
    }

    /// Without any BOM.
    pub fn read_text(&mut self, path: &str) -> Result<String> {
        files::as_text(path, self.read(path)?)
    }

    pub fn store(&mut self, bytes: &[u8]) -> Result<Blob> {
        let blob = Blob(format!("{}.{}", self.name, self.blobs.len()));
        files::write(&self.cache.folder.join(&blob.0), bytes)?;
        self.blobs.push(blob.clone());
        Ok(blob)
    }
}

pub fn checksum(bytes: &[u8]) -> Checksum {
    (bytes.len(), crc32fast::hash(bytes))
}
