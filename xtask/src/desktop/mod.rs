//! `cargo xtask desktop`: a release build, its icon and the licence notices in `dist/NAME-OS.zip`.

mod macos;
mod resources;
pub mod windows;

use crate::archive::{self, Entry};
use crate::project::Project;
use crate::{icon, notices, rustflags, tools};
use anyhow::{Result, bail};
use lexopt::{Arg, Parser, ValueExt};
use std::process::Command;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut target = tools::output(Command::new("rustc").args(["--print", "host-tuple"]))?
        .trim()
        .to_owned();
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("target") => target = arguments.value()?.string()?,
            _ => return Err(argument.unexpected().into()),
        }
    }
    let entries = entries(project, &target)?;
    let zip = project.dist(&format!("{}-{}.zip", project.name, system_of(&target)?))?;
    archive::zip(&zip, &entries)?;
    println!("{}", zip.display());
    Ok(())
}

/// Builds the game, and gives what goes in its zip.
pub fn entries(project: &Project, target: &str) -> Result<Vec<Entry>> {
    let system = system_of(target)?;
    let program = build(project, target)?;
    let notices = Entry::new(notices::FILE, notices::text(project, target)?);
    Ok(match system {
        "linux" => vec![program, notices, Entry::new("icon.png", icon::png(256)?)],
        "windows" => vec![program, notices],
        _ => macos::app_bundle(project, program, notices)?,
    })
}

/// The name that the zip gets.
fn system_of(target: &str) -> Result<&'static str> {
    if target.contains("-linux-gnu") {
        Ok("linux")
    } else if target.contains("-windows-") {
        Ok("windows")
    } else if target.contains("-apple-darwin") {
        Ok("macos")
    } else {
        bail!("{target} is not a target for Linux with glibc, Windows or macOS")
    }
}

fn build(project: &Project, target: &str) -> Result<Entry> {
    let mut cargo = cargo_for(target, "rustc --release")?;
    cargo.args(["--bin", &project.name]);
    let mut flags = Vec::new();
    if target.ends_with("-msvc") {
        // With the C runtime built in, players need no Visual C++ Redistributable.
        flags.push("-Ctarget-feature=+crt-static".into());
    }
    rustflags::for_players(&mut cargo, target, &flags)?;
    tools::run(&mut cargo)?;

    let is_for_windows = target.contains("-windows-");
    let mut name = project.name.clone();
    if is_for_windows {
        name += ".exe";
    }
    let mut bytes = tools::read_bytes(project.target.join(target).join("release").join(&name))?;
    if is_for_windows {
        bytes = resources::add_to(bytes, project)?;
    }
    Ok(Entry {
        path: name,
        bytes,
        executable: true,
    })
}

/// `cargo WORDS` for `target`, once all that it takes is there.
pub fn cargo_for(target: &str, words: &str) -> Result<Command> {
    let mut cargo = tools::cargo(words);
    cargo.args(["--target", target]);
    if target == windows::GNU {
        windows::prepare_mingw(&mut cargo)?;
    } else {
        tools::require_target(target)?;
    }
    Ok(cargo)
}
