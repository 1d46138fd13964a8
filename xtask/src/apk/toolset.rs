//! Finds the programs that make an APK: the Android SDK's where there is one, and otherwise Debian's.

use super::library::{ARM64, Abi};
use super::{debian, sdk};
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// All that the search depends on, so that a test can describe any computer.
pub struct Machine {
    /// As in `std::env::consts::OS`.
    pub os: &'static str,
    pub root: PathBuf,
    pub home: PathBuf,
    /// By upper-case name, as Windows ignores the case.
    pub variables: HashMap<OsString, OsString>,
}

impl Machine {
    pub fn this() -> Self {
        let variables = env::vars_os()
            .map(|(name, value)| (name.to_ascii_uppercase(), value))
            .collect();
        Self {
            os: env::consts::OS,
            root: "/".into(),
            home: env::home_dir().unwrap_or_default(),
            variables,
        }
    }

    /// An empty one counts as unset: that is how CI passes a secret that it does not have.
    pub fn variable(&self, name: &str) -> Option<&OsString> {
        self.variables
            .get(&OsString::from(name))
            .filter(|value| !value.is_empty())
    }

    pub fn path(&self, variable: &str) -> Option<PathBuf> {
        std::path::absolute(self.variable(variable)?).ok()
    }

    pub fn program(&self, folder: &Path, name: &str) -> PathBuf {
        folder.join(if self.os == "windows" {
            format!("{name}.exe")
        } else {
            name.into()
        })
    }

    pub fn on_path(&self, name: &str) -> Option<PathBuf> {
        env::split_paths(self.variable("PATH")?)
            .map(|folder| self.program(&folder, name))
            .find(|file| file.is_file())
    }

    /// Android Studio's own comes before the PATH, where macOS has a `javac` even with no JDK.
    pub fn jdk(&self) -> Option<Jdk> {
        let studios = match self.os {
            "windows" => vec![
                self.path("PROGRAMFILES")
                    .unwrap_or_default()
                    .join("Android/Android Studio/jbr"),
            ],
            "macos" => [&self.root, &self.home]
                .map(|folder| {
                    folder.join("Applications/Android Studio.app/Contents/jbr/Contents/Home")
                })
                .into(),
            _ => ["opt", "usr/local", "snap/android-studio/current"]
                .map(|folder| self.root.join(folder))
                .iter()
                .chain([&self.home])
                .flat_map(|folder| [folder.join("android-studio/jbr"), folder.join("jbr")])
                .collect(),
        };
        let homes = self
            .path("JAVA_HOME")
            .into_iter()
            .chain(studios)
            .map(|home| home.join("bin"));
        let path = self.variable("PATH").into_iter().flat_map(env::split_paths);
        homes.chain(path).find_map(|bin| {
            let [java, javac, keytool] =
                ["java", "javac", "keytool"].map(|name| self.program(&bin, name));
            (javac.is_file() && keytool.is_file()).then_some(Jdk {
                java,
                javac,
                keytool,
            })
        })
    }
}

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

#[derive(Debug, Default)]
pub struct Jdk {
    pub java: PathBuf,
    pub javac: PathBuf,
    pub keytool: PathBuf,
}

/// Jars are run with `java` itself: the SDK's scripts around them differ by OS and mangle some paths.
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
    /// Links with Rust's own lld, and makes the dex with dx. `cache` holds what apt does not install.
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
    pub fn prepare(project: &Project, machine: &Machine, needs: &Needs) -> Result<Self> {
        let mut missing = Missing::default();
        let toolset = Self::find(machine, needs, &project.target, &mut missing);
        let targets = needs
            .abis
            .iter()
            .filter_map(|abi| tools::require_target(abi.target).err());
        missing.0.extend(targets.map(|why| why.to_string()));
        ensure!(
            missing.0.is_empty(),
            "an APK needs these (see docs/android.md):\n  - {}",
            missing.0.join("\n  - ")
        );
        if let Kind::Debian { cache } = &toolset.kind {
            debian::fetch(cache)?;
        }
        Ok(toolset)
    }

    /// The result is of use only if nothing is `missing`.
    pub fn find(machine: &Machine, needs: &Needs, target: &Path, missing: &mut Missing) -> Self {
        match sdk::folder(machine) {
            None if debian::is_here(machine) => debian::find(machine, needs, target, missing),
            folder => sdk::find(machine, needs, folder, missing),
        }
    }

    pub fn apksigner(&self, verb: &str) -> Command {
        let mut java = Command::new(&self.jdk.java);
        java.arg("-jar").arg(&self.apksigner_jar).arg(verb);
        java
    }
}
