//! The programs that make an APK, wherever they were found.

use super::abi::{ARM64, Abi};
use super::machine::Jdk;
use std::path::PathBuf;
use std::process::Command;

/// What this command needs beyond the tools that every build does.
pub struct Needs {
    pub abis: Vec<Abi>,
    pub adb: bool,
    pub dexdump: bool,
}

impl Default for Needs {
    fn default() -> Self {
        Self {
            abis: vec![ARM64],
            adb: false,
            dexdump: false,
        }
    }
}

/// Jars are run with `java` itself:
/// the SDK's scripts around them differ by OS and mangle some paths.
#[derive(Debug)]
pub struct Toolset {
    pub kind: Kind,
    pub jdk: Jdk,
    pub aapt2: PathBuf,
    pub apksigner_jar: PathBuf,
    pub dexer_jar: PathBuf,
    pub platform_jar: PathBuf,
    pub framework_resources: PathBuf,
    pub adb: PathBuf,
    pub dexdump: PathBuf,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// Links with the NDK's clang, and makes the dex with d8.
    Sdk { clang: PathBuf },
    /// Links with Rust's own lld, and makes the dex with dx.
    /// `cache` holds what apt does not install.
    Debian { cache: PathBuf },
}

/// What was not found, each with how to get it.
#[derive(Default)]
pub struct Missing(pub Vec<String>);

impl Missing {
    /// Notes a lack and carries on with a blank, so that one message can list everything.
    pub fn need<T: Default>(&mut self, found: Option<T>, advice: impl Into<String>) -> T {
        if found.is_none() {
            self.0.push(advice.into());
        }
        found.unwrap_or_default()
    }
}

impl Toolset {
    pub fn apksigner(&self, verb: &str) -> Command {
        let mut java = Command::new(&self.jdk.java);
        java.arg("-jar").arg(&self.apksigner_jar).arg(verb);
        java
    }
}
