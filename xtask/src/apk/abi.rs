//! The kinds of processor that a package can be built for.

use crate::tools;
use anyhow::{Context, Result};

/// The `[lib]` name in `Cargo.toml`.
pub const LIBRARY_NAME: &str = "game";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abi {
    name: &'static str,
    folder: &'static str,
    pub target: &'static str,
    pub clang_target: &'static str,
}

pub const ARM64: Abi = Abi {
    name: "arm64",
    folder: "arm64-v8a",
    target: tools::ANDROID,
    clang_target: tools::ANDROID,
};
const ABIS: [Abi; 3] = [
    ARM64,
    Abi {
        name: "armv7",
        folder: "armeabi-v7a",
        target: "armv7-linux-androideabi",
        clang_target: "armv7a-linux-androideabi",
    },
    Abi {
        name: "x86_64",
        folder: "x86_64",
        target: "x86_64-linux-android",
        clang_target: "x86_64-linux-android",
    },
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
        format!("lib/{}/lib{LIBRARY_NAME}.so", self.folder)
    }
}
