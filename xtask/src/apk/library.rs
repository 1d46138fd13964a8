//! The game as a shared library, for one kind of processor.

use super::toolset::{Kind, Toolset};
use super::{MIN_API, debian, elf, sign};
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};
use std::process::Command;

/// The `[lib]` name in `Cargo.toml`.
pub const NAME: &str = "game";
/// Newer phones have memory pages of this size, and load no library that is laid out for smaller ones.
pub const PAGE: u64 = 16384;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abi {
    name: &'static str,
    folder: &'static str,
    pub target: &'static str,
    clang_target: &'static str,
}

pub const ARM64: Abi = Abi {
    name: "arm64",
    folder: "arm64-v8a",
    target: tools::ANDROID,
    clang_target: tools::ANDROID,
};
#[rustfmt::skip]
const ABIS: [Abi; 3] = [
    ARM64,
    Abi { name: "armv7", folder: "armeabi-v7a", target: "armv7-linux-androideabi", clang_target: "armv7a-linux-androideabi" },
    Abi { name: "x86_64", folder: "x86_64", target: "x86_64-linux-android", clang_target: "x86_64-linux-android" },
];

impl Abi {
    pub fn parse_list(list: &str) -> Result<Vec<Self>> {
        let mut abis = Vec::new();
        for name in list.split(',').map(str::trim) {
            let abi = ABIS
                .into_iter()
                .find(|abi| name == abi.name || name == abi.folder);
            let abi =
                abi.with_context(|| format!("--abi takes arm64, armv7 or x86_64, not {name:?}"))?;
            if !abis.contains(&abi) {
                abis.push(abi);
            }
        }
        Ok(abis)
    }

    pub fn path_in_apk(&self) -> String {
        format!("lib/{}/lib{NAME}.so", self.folder)
    }
}

pub fn build(project: &Project, toolset: &Toolset, abi: &Abi) -> Result<Vec<u8>> {
    tools::run(&mut command(toolset, abi)?)?;
    let path = project
        .target
        .join(abi.target)
        .join(format!("android/lib{NAME}.so"));
    let library = tools::read_bytes(path)?;
    // The NDK's linker has done this already, against the real libraries.
    if let Kind::Debian { .. } = toolset.kind {
        elf::Library::read(&library)?.check_imports(&debian::known_names()?)?;
    }
    Ok(library)
}

pub fn command(toolset: &Toolset, abi: &Abi) -> Result<Command> {
    let (linker, mut flags, to_lld) = match &toolset.kind {
        Kind::Sdk { clang } => {
            let target = format!("-Clink-arg=--target={}{MIN_API}", abi.clang_target);
            (
                clang.clone(),
                vec![target, "-Clink-arg=-Wl,--no-undefined".into()],
                "-Wl,",
            )
        }
        Kind::Debian { cache } => debian::linker(cache).map(|(lld, flags)| (lld, flags, ""))?,
    };
    flags.push(format!("-Clinker={}", linker.display()));
    flags.push(format!("-Clink-arg={to_lld}-zmax-page-size={PAGE}"));
    flags.push(format!("-Clink-arg={to_lld}-zcommon-page-size={PAGE}"));

    let mut cargo = tools::cargo("rustc --lib --profile android --crate-type cdylib --target");
    cargo.args([
        abi.target,
        "--",
        &format!("-Clink-arg={to_lld}-soname=lib{NAME}.so"),
    ]);
    // For every crate, as some dependencies are linked too. This form keeps the spaces in paths.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    // Build scripts have no need of these.
    cargo
        .env_remove(sign::STORE_PASSWORD)
        .env_remove(sign::KEY_PASSWORD);
    Ok(cargo)
}
