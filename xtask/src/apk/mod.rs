//! `cargo xtask apk`: a signed Android package, without Gradle. The files it needs are in `xtask/android/`.

mod debian;
mod elf;
mod gate;
mod java;
mod library;
mod manifest;
mod sdk;
mod sign;
#[cfg(test)]
mod tests;
mod toolset;

pub use gate::run as gate;

use crate::project::Project;
use crate::{notices, tools};
use anyhow::{Context, Result, ensure};
use lexopt::{Arg, Parser, ValueExt};
use library::Abi;
use manifest::Manifest;
use sign::Key;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use toolset::{Machine, Needs, Toolset};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Android 6.
const MIN_API: u32 = 23;
const TARGET_API: u32 = 36;
const ACTIVITY: &str = "game.GameActivity";

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let (mut release, mut needs) = (false, Needs::default());
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("release") => release = true,
            Arg::Long("install") => needs.adb = true,
            Arg::Long("abi") => needs.abis = Abi::parse_list(&arguments.value()?.string()?)?,
            other => return Err(other.unexpected().into()),
        }
    }
    // Whatever can be refused is, before the long build.
    let manifest = Manifest::new(project)?;
    let machine = Machine::this();
    let key = if release {
        Key::release(&machine)?
    } else {
        Key::debug(&machine)
    };
    let toolset = Toolset::prepare(project, &machine, &needs)?;
    let apk = project.dist(&format!("{}.apk", project.name))?;
    fs::copy(
        build(project, &manifest, &toolset, &needs.abis, &key)?,
        &apk,
    )
    .context("writing to dist/")?;
    let signer = if release {
        "your release key"
    } else {
        "your debug key"
    };
    println!(
        "{} ({} KB, signed with {signer})",
        apk.display(),
        fs::metadata(&apk)?.len() / 1000
    );
    if needs.adb {
        install(&toolset.adb, &apk, &project.game.id)
    } else {
        Ok(())
    }
}

/// Refuses an application id that Android would refuse.
pub fn check_id(id: &str) -> Result<()> {
    let is_word = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    ensure!(
        id.contains('.') && id.split('.').all(is_word),
        "{id:?} is not an Android id: write two or more parts with dots between, like com.example.my_game, \
         each starting with a letter and holding only a-z, A-Z, 0-9 and _"
    );
    // The installer names a folder after the id, with a suffix of its own.
    ensure!(
        id.len() <= 223,
        "the id has {} characters, and Android allows 223",
        id.len()
    );
    Ok(())
}

/// Leaves the package under `target/`, so that a failure never spoils the one in `dist/`.
fn build(
    project: &Project,
    manifest: &Manifest,
    toolset: &Toolset,
    abis: &[Abi],
    key: &Key,
) -> Result<PathBuf> {
    key.prepare(toolset)?;
    let work = project.scratch("apk")?;
    let resources = manifest.compile(toolset, &work)?;
    let mut files = vec![
        ("classes.dex".to_owned(), java::dex(toolset, &work)?),
        (
            format!("assets/{}", notices::FILE),
            notices::text(project, abis[0].target)?.into_bytes(),
        ),
    ];
    for abi in abis {
        files.push((abi.path_in_apk(), library::build(project, toolset, abi)?));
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

fn install(adb: &Path, apk: &Path, id: &str) -> Result<()> {
    tools::run(Command::new(adb).args(["install", "-r"]).arg(apk)).with_context(|| {
        format!(
            "not installed. Connect one phone with USB debugging on, or name one in ANDROID_SERIAL. If it holds the \
             game with another key or a later version, `adb uninstall {id}` removes that, and its saves"
        )
    })?;
    let answer = tools::output(Command::new(adb).args([
        "shell",
        "am",
        "start",
        "-n",
        &format!("{id}/{ACTIVITY}"),
    ]))?;
    // Before Android 7, adb succeeds whatever happens on the phone.
    ensure!(
        !answer.contains("Error"),
        "installed, but it did not start: {}",
        answer.trim()
    );
    println!("Started. `adb logcat -s SAPP` shows its messages and panics.");
    Ok(())
}
