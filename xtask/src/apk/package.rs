//! Builds the parts that an APK and a bundle share, then zips and signs either.

use super::abi::Abi;
use super::android::Format;
use super::manifest::Manifest;
use super::sign::Key;
use super::toolset::Toolset;
use super::{bundle, java, library};
use crate::archive::{self, Entry};
use crate::notices;
use crate::project::Project;
use anyhow::Result;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub const DEX: &str = "classes.dex";

pub struct Parts<'a> {
    manifest: &'a Manifest,
    toolset: &'a Toolset,
    abis: &'a [Abi],
    key: &'a Key,
    work: PathBuf,
    /// All but the manifest and the resources, named as in an APK.
    pub files: Vec<Entry>,
}

impl<'a> Parts<'a> {
    pub fn build(
        project: &Project,
        manifest: &'a Manifest,
        toolset: &'a Toolset,
        abis: &'a [Abi],
        key: &'a Key,
    ) -> Result<Self> {
        key.prepare(toolset)?;
        let work = project.scratch("apk")?;
        let mut libraries = Vec::new();
        for abi in abis {
            let library = library::build(project, toolset, abi)?;
            libraries.push(Entry::new(abi.path_in_apk(), library));
        }
        let is_online = library::is_online(&libraries[0].bytes);
        manifest.compile(toolset, &work, is_online)?;
        let licences = notices::text(project, abis[0].target)?;
        let mut files = vec![
            Entry::new(DEX, java::dex(toolset, &work, is_online)?),
            Entry::new(format!("assets/{}", notices::FILE), licences),
        ];
        files.extend(libraries);
        Ok(Self {
            manifest,
            toolset,
            abis,
            key,
            work,
            files,
        })
    }

    /// Leaves the package under `target/`, so that a failure never spoils the one in `dist/`.
    pub fn package(&self, format: Format) -> Result<PathBuf> {
        let linked = self.manifest.link(self.toolset, format, &self.work)?;
        let resources = archive::unzip(&linked)?;
        let package = self.work.join(format!("game.{}", format.extension()));
        match format {
            Format::Apk => pack_apk(&resources, &self.files, &package)?,
            Format::Bundle => {
                let files = [resources, self.files.clone()].concat();
                bundle::pack(files, self.abis, &package)?;
            }
        }
        self.key.sign(self.toolset, format, &package)?;
        Ok(package)
    }
}

/// Android maps the resources in place, so they are aligned and not compressed.
fn pack_apk(resources: &[Entry], files: &[Entry], apk: &Path) -> Result<()> {
    let stored = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .with_alignment(4);
    let compressed = SimpleFileOptions::default().compression_level(Some(9));
    let mut zip = ZipWriter::new(File::create(apk)?);
    for (entries, options) in [(resources, stored), (files, compressed)] {
        for entry in entries {
            zip.start_file(&entry.path, options)?;
            zip.write_all(&entry.bytes)?;
        }
    }
    zip.finish()?;
    Ok(())
}
