//! `cargo xtask apk`: a signed Android package, without Gradle. The files it needs are
//! in `xtask/android/`.
//!
//! `search` finds a `Toolset` on this `Machine`, in the `sdk` or among `debian`'s packages.
//! With it, `package` puts together the `manifest`, the `java` and the `library`, and
//! has them signed.

mod abi;
mod android;
mod debian;
mod elf;
mod gate;
mod java;
mod library;
mod machine;
mod manifest;
mod package;
mod sdk;
mod search;
mod sign;
#[cfg(test)]
mod tests;
mod toolset;

pub use android::check_id;
pub use gate::run as gate;

use crate::project::Project;
use crate::tools;
use abi::Abi;
use android::ACTIVITY;
use anyhow::{Context, Result, ensure};
use lexopt::{Arg, Parser, ValueExt};
use machine::Machine;
use manifest::Manifest;
use sign::Key;
use std::fs;
use std::path::Path;
use std::process::Command;
use toolset::Needs;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut release = false;
    let mut needs = Needs::default();
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("release") => release = true,
            Arg::Long("install") => needs.adb = true,
            Arg::Long("abi") => needs.abis = Abi::parse_list(&arguments.value()?.string()?)?,
            other => return Err(other.unexpected().into()),
        }
    }
    // These checks are quick, so they come before the long build.
    let manifest = Manifest::new(project)?;
    let machine = Machine::this();
    let key = if release {
        Key::release(&machine)?
    } else {
        Key::debug(&machine)
    };
    let toolset = search::prepare(project, &machine, &needs)?;
    let apk = project.dist(&format!("{}.apk", project.name))?;
    let built = package::build(project, &manifest, &toolset, &needs.abis, &key)?;
    fs::copy(built, &apk).context("writing to dist/")?;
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
        install(&toolset.adb, &apk, &project.game.id)?;
    }
    Ok(())
}

fn install(adb: &Path, apk: &Path, id: &str) -> Result<()> {
    tools::run(Command::new(adb).args(["install", "-r"]).arg(apk)).with_context(|| {
        format!(
            "not installed. Connect one phone with USB debugging on, or name one in \
             ANDROID_SERIAL. If it holds the game with another key or a later version, \
             `adb uninstall {id}` removes that, and its saves"
        )
    })?;
    let mut start = Command::new(adb);
    start.args(["shell", "am", "start", "-n", &format!("{id}/{ACTIVITY}")]);
    let answer = tools::output(&mut start)?;
    // Before Android 7, adb succeeds whatever happens on the phone.
    ensure!(
        !answer.contains("Error"),
        "installed, but it did not start: {}",
        answer.trim()
    );
    println!("Started. `adb logcat -s SAPP` shows its messages and panics.");
    Ok(())
}
