//! Builds each part of the APK, zips them and signs the result.

use super::abi::Abi;
use super::manifest::Manifest;
use super::sign::Key;
use super::toolset::Toolset;
use super::{java, library};
use crate::notices;
use crate::project::Project;
use anyhow::Result;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Leaves the package under `target/`, so that a failure never spoils the one in `dist/`.
pub fn build(
    project: &Project,
    manifest: &Manifest,
    toolset: &Toolset,
    abis: &[Abi],
    key: &Key,
) -> Result<PathBuf> {
    key.prepare(toolset)?;
    let work = project.scratch("apk")?;
    let resources = manifest.compile(toolset, &work)?;
    let dex = java::dex(toolset, &work)?;
    let licences = notices::text(project, abis[0].target)?;
    let mut files = vec![
        ("classes.dex".to_owned(), dex),
        (format!("assets/{}", notices::FILE), licences.into_bytes()),
    ];
    for abi in abis {
        let library = library::build(project, toolset, abi)?;
        files.push((abi.path_in_apk(), library));
    }
    let apk = work.join("game.apk");
    pack(&resources, &files, &apk)?;
    key.sign(toolset, &apk)?;
    Ok(apk)
}

/// Adds `files` to what aapt2 made. Android maps what is not compressed, so that has to be aligned.
fn pack(resources: &Path, files: &[(String, Vec<u8>)], apk: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(apk)?);
    let mut resources = ZipArchive::new(File::open(resources)?)?;
    for index in 0..resources.len() {
        let mut file = resources.by_index(index)?;
        let stored = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .with_alignment(4);
        zip.start_file(file.name()?, stored)?;
        std::io::copy(&mut file, &mut zip)?;
    }
    for (path, bytes) in files {
        zip.start_file(
            path,
            SimpleFileOptions::default().compression_level(Some(9)),
        )?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
