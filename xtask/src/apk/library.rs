//! The game as a shared library, for one kind of processor.

use super::abi::{Abi, LIBRARY_NAME};
use super::android::MIN_API;
use super::toolset::{Kind, Toolset};
use super::{debian, elf, sign};
use crate::project::Project;
use crate::{rustflags, tools};
use anyhow::Result;
use std::process::Command;

/// Newer phones have memory pages of this size, and load no library that is laid out
/// for smaller ones.
pub const PAGE: u64 = 16384;

pub fn build(project: &Project, toolset: &Toolset, abi: &Abi) -> Result<Vec<u8>> {
    tools::run(&mut command(toolset, abi)?)?;
    let path = project
        .target
        .join(abi.target)
        .join(format!("android/lib{LIBRARY_NAME}.so"));
    let library = tools::read_bytes(path)?;
    // The NDK's linker has done this already, against the real libraries.
    if let Kind::Debian { .. } = toolset.kind {
        elf::Library::read(&library)?.check_imports(&debian::known_names()?)?;
    }
    Ok(library)
}

/// Whether it has the feature `online`, and so needs the Java class and the permission for that.
pub fn is_online(library: &[u8]) -> bool {
    let class = b"game/Requests";
    library.windows(class.len()).any(|bytes| bytes == class)
}

pub fn command(toolset: &Toolset, abi: &Abi) -> Result<Command> {
    let (linker, mut flags) = match &toolset.kind {
        Kind::Sdk { clang } => {
            let target = format!("-Clink-arg=--target={}{MIN_API}", abi.clang_target);
            (
                clang.clone(),
                vec![target, "-Clink-arg=-Wl,--no-undefined".into()],
            )
        }
        Kind::Debian { cache } => debian::linker(cache)?,
    };
    // clang needs this prefix to pass a flag on to lld.
    let to_lld = match toolset.kind {
        Kind::Sdk { .. } => "-Wl,",
        Kind::Debian { .. } => "",
    };
    flags.push(format!("-Clinker={}", linker.display()));
    flags.push(format!("-Clink-arg={to_lld}-zmax-page-size={PAGE}"));
    flags.push(format!("-Clink-arg={to_lld}-zcommon-page-size={PAGE}"));

    let mut cargo = tools::cargo("rustc --lib --profile android --crate-type cdylib --target");
    cargo.args([
        abi.target,
        "--",
        &format!("-Clink-arg={to_lld}-soname=lib{LIBRARY_NAME}.so"),
    ]);
    // For every crate, as some dependencies are linked too.
    rustflags::for_players(&mut cargo, abi.target, &flags)?;
    // Build scripts have no need of these.
    cargo
        .env_remove(sign::STORE_PASSWORD)
        .env_remove(sign::KEY_PASSWORD);
    Ok(cargo)
}
