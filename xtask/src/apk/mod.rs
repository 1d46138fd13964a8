//! `cargo xtask apk`: a signed Android package or app bundle, without Gradle. The files it
//! needs are in `xtask/android/`.
//!
//! `search` finds a `Toolset` on this `Machine`, in the `sdk` or among `debian`'s packages.
//! With it, `package` puts together the `manifest`, the `java` and the `library`, and
//! has them signed.

mod abi;
mod android;
mod bundle;
mod bundletool;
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
mod version_code;

pub use android::check_id;
pub use gate::run as gate;

use crate::project::Project;
use crate::tools;
use abi::{ARM64, ARMV7, Abi};
use android::{ACTIVITY, Format, refused_by_play};
use anyhow::{Context, Result, ensure};
use lexopt::{Arg, Parser, ValueExt};
use machine::Machine;
use manifest::Manifest;
use package::Parts;
use sign::Key;
use std::fs;
use std::path::Path;
use std::process::Command;
use toolset::Needs;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut release = false;
    let mut format = Format::Apk;
    let mut needs = Needs::default();
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("release") => release = true,
            Arg::Long("bundle") => format = Format::Bundle,
            Arg::Long("install") => needs.adb = true,
            Arg::Long("abi") => needs.abis = Abi::parse_list(&arguments.value()?.string()?)?,
            other => return Err(other.unexpected().into()),
        }
    }
    // These checks are quick, so they come before the long build.
    if format == Format::Bundle {
        check_suits_a_bundle(&needs)?;
    }
    let manifest = Manifest::new(project)?;
    let machine = Machine::this();
    let key = if release {
        Key::release(&machine)?
    } else {
        Key::debug(&machine)
    };
    let toolset = search::prepare(project, &machine, &needs)?;
    let package = project.dist(&format!("{}.{}", project.name, format.extension()))?;
    let parts = Parts::build(project, &manifest, &toolset, &needs.abis, &key)?;
    fs::copy(parts.package(format)?, &package).context("writing to dist/")?;
    let signer = if release {
        "your release key"
    } else {
        "your debug key"
    };
    println!(
        "{} ({} KB, signed with {signer})",
        package.display(),
        fs::metadata(&package)?.len() / 1000
    );
    if format == Format::Bundle {
        for reason in refused_by_play(&manifest.id, release) {
            eprintln!("warning: Google Play refuses {reason} (see docs/android.md)");
        }
    }
    if needs.adb {
        install(&toolset.adb, &package, &project.game.id)?;
    }
    Ok(())
}

fn check_suits_a_bundle(needs: &Needs) -> Result<()> {
    ensure!(
        !needs.adb,
        "a phone cannot install a bundle: use --install without --bundle"
    );
    ensure!(
        needs.abis.contains(&ARM64) || !needs.abis.contains(&ARMV7),
        "Google Play takes armv7 only beside arm64: use --abi arm64,armv7"
    );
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
