//! `cargo xtask check apk`: builds the APK and the bundle, then reads them back for what
//! would stop a phone running them.

mod bundle;
mod jni;
mod manifest;

use super::abi::ARM64;
use super::android::Format;
use super::library::{PAGE, is_online};
use super::machine::Machine;
use super::manifest::Manifest;
use super::package::{DEX, Parts};
use super::sign::Key;
use super::toolset::{Needs, Toolset};
use super::{bundletool, elf, search};
use crate::project::Project;
use crate::{notices, tools};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Command;
use zip::{CompressionMethod, ZipArchive};

pub fn run(project: &Project) -> Result<()> {
    let manifest = Manifest::new(project)?;
    let machine = Machine::this();
    let needs = Needs {
        dexdump: true,
        ..Needs::default()
    };
    let toolset = search::prepare(project, &machine, &needs)?;
    let bundletool = bundletool::find(&machine, &toolset.jdk.java)?;
    // Imported symbols are checked in every build.
    let key = Key::debug(&machine);
    let parts = Parts::build(project, &manifest, &toolset, &needs.abis, &key)?;
    check_apk(project, &toolset, &parts.package(Format::Apk)?, &manifest)?;

    let aab = parts.package(Format::Bundle)?;
    bundle::check(&toolset, &aab, &manifest, &parts.files)?;
    let verdict = bundletool::validate(bundletool, &aab)?;
    let kb = fs::metadata(&aab)?.len().div_ceil(1000);
    eprintln!("the bundle is {kb} KB, {verdict}");
    Ok(())
}

fn check_apk(project: &Project, toolset: &Toolset, apk: &Path, manifest: &Manifest) -> Result<()> {
    let report = tools::output(toolset.apksigner("verify").arg("--verbose").arg(apk))?;
    // Android 6 reads only the first kind, and Android 11 refuses a package without the second.
    for scheme in [
        "v1 scheme (JAR signing): true",
        "v2 scheme (APK Signature Scheme v2): true",
    ] {
        ensure!(
            report.contains(scheme),
            "apksigner does not say {scheme:?}:\n{report}"
        );
    }

    manifest::check(toolset, apk, manifest)?;
    check_zip_alignment(apk)?;
    ensure!(
        !read(apk, &format!("assets/{}", notices::FILE))?.is_empty(),
        "the licence notices are empty"
    );
    let library = read(apk, &ARM64.path_in_apk())?;
    manifest::check_permissions(toolset, apk, is_online(&library))?;
    let library = elf::Library::read(&library)?;
    ensure!(
        library.alignment >= PAGE,
        "the library is laid out for pages of {} bytes, not {PAGE}",
        library.alignment
    );

    let dex = apk.with_file_name("packed.dex");
    tools::write(&dex, read(apk, DEX)?)?;
    jni::check(
        &tools::output(Command::new(&toolset.dexdump).arg(dex))?,
        &library.exports,
    )?;

    let kb = fs::metadata(apk)?.len().div_ceil(1000);
    let budget = project.game.apk_budget_kb;
    ensure!(
        kb <= budget,
        "the APK is {kb} KB; shrink its assets or raise apk-budget-kb ({budget}) in Cargo.toml"
    );
    eprintln!(
        "{kb} KB of {budget}, with {} imports",
        library.imports.len()
    );
    Ok(())
}

fn read(apk: &Path, path: &str) -> Result<Vec<u8>> {
    let mut zip = ZipArchive::new(File::open(apk)?)?;
    let mut bytes = Vec::new();
    zip.by_name(path)
        .with_context(|| format!("the APK has no {path}"))?
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn check_zip_alignment(apk: &Path) -> Result<()> {
    let mut zip = ZipArchive::new(File::open(apk)?)?;
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let name = file.name()?;
        let stored = file.compression() == CompressionMethod::Stored;
        ensure!(
            stored || name != "resources.arsc",
            "{name} is compressed, which Android 11 refuses"
        );
        ensure!(
            !stored || file.data_start().is_some_and(|start| start % 4 == 0),
            "{name} is not aligned to 4 bytes"
        );
    }
    Ok(())
}
