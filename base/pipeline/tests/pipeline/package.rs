//! A throwaway package to run the pipeline on, and a way to run code against the keys
//! that it makes.

use base_pipeline::Report;
use rig::media;

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub const MANIFEST: &str = r#"
[package]
name = "demo"
version = "1.2.3"
[package.metadata.game]
title = "Demo"
id = "com.example.demo"
screen = [320, 180]
"#;

const STAND_INS: &str = include_str!("stand_ins.rs");

pub struct Package(tempfile::TempDir);

impl Package {
    pub fn new() -> Self {
        let package = Self(tempfile::tempdir().unwrap());
        fs::create_dir(package.out()).unwrap();
        package
            .add("icon.png", media::dot())
            .add("../Cargo.toml", MANIFEST);
        package
    }

    pub fn with(path: &str, contents: impl AsRef<[u8]>) -> Self {
        let package = Self::new();
        package.add(path, contents);
        package
    }

    /// `path` starts inside `assets/`.
    pub fn add(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.asset(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn remove(&self, path: &str) -> &Self {
        fs::remove_file(self.asset(path)).unwrap();
        self
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn out(&self) -> PathBuf {
        self.root().join("out")
    }

    pub fn try_build(&self) -> Result<Vec<String>, String> {
        self.try_build_for(false)
    }

    pub fn try_build_for_web(&self) -> Result<Vec<String>, String> {
        self.try_build_for(true)
    }

    pub fn report(&self, web: bool) -> Report {
        base_pipeline::generate(self.root(), "base/assets", &self.out(), web)
    }

    /// The warnings, or else the errors, a line each.
    fn try_build_for(&self, web: bool) -> Result<Vec<String>, String> {
        let Report {
            warnings, errors, ..
        } = self.report(web);
        if errors.is_empty() {
            Ok(warnings)
        } else {
            Err(errors.join("\n"))
        }
    }

    /// Returns the warnings.
    #[track_caller]
    pub fn build(&self) -> Vec<String> {
        self.try_build().unwrap()
    }

    /// The build must fail with one line: `culprit`, then a cause and a cure that hold `words`.
    #[track_caller]
    pub fn fails(&self, culprit: &str, words: &[&str]) {
        assert_says(&self.try_build().expect_err(culprit), culprit, words);
    }

    /// Like `fails`, for a build that succeeds with one warning.
    #[track_caller]
    pub fn warns(&self, culprit: &str, words: &[&str]) {
        assert_says(&self.build().join("\n"), culprit, words);
    }

    pub fn generated(&self, file: &str) -> String {
        fs::read_to_string(self.out().join(file)).unwrap()
    }

    /// A file of keys, and all the values.
    pub fn with_values(&self, file: &str) -> String {
        self.generated(file) + &self.generated("values.rs")
    }

    /// Builds, and returns every file written, by its path in the output folder.
    #[track_caller]
    pub fn output(&self) -> Vec<(String, Vec<u8>)> {
        self.build();
        let mut files = Vec::new();
        for folder in ["", "atlas/", "audio/", "data/", "levels/", "pictures/"] {
            let entries = fs::read_dir(self.out().join(folder))
                .unwrap()
                .map(Result::unwrap);
            for entry in entries.filter(|entry| entry.path().is_file()) {
                files.push((
                    format!("{folder}{}", entry.file_name().display()),
                    fs::read(entry.path()).unwrap(),
                ));
            }
        }
        // It lists the warnings too, and is no part of the game.
        files.retain(|(path, _)| path != "manifest.json");
        files.sort();
        files
    }

    /// Builds, then compiles the typed keys and the runtime's `pack` on the result with `body` as `main`.
    /// Returns the lines that it prints, or the compiler's complaint. A warning is a complaint.
    #[track_caller]
    pub fn try_run(&self, body: &str) -> Result<Vec<String>, String> {
        self.build();
        let pack = Path::new(env!("CARGO_MANIFEST_DIR")).join("../runtime/src/pack/mod.rs");
        let keys = self.without_stock_keys();
        let source = format!(
            "#![deny(warnings)] #![allow(dead_code, unused_imports)]
            {STAND_INS}
            #[path = {pack:?}] mod pack;
            use {{pack::*, values::*}};
            {keys}
            fn main() {{ {body} }}"
        );
        fs::write(self.root().join("probe.rs"), source).unwrap();
        let mut rustc = Command::new("rustc");
        rustc
            // As a release build has them, the keys need no other crate.
            .args([
                "--edition=2024",
                "-Cdebug-assertions=off",
                "-Coverflow-checks=on",
                "probe.rs",
            ])
            .current_dir(self.root())
            .env("OUT_DIR", self.out())
            .env("CARGO_PKG_VERSION", "1.2.3");
        let compiled = rustc.output().expect("rustc is on the PATH");
        if !compiled.status.success() {
            return Err(String::from_utf8_lossy(&compiled.stderr).into());
        }
        let ran = Command::new(self.root().join("probe")).output().unwrap();
        assert!(
            ran.status.success(),
            "{}",
            String::from_utf8_lossy(&ran.stderr)
        );
        Ok(String::from_utf8(ran.stdout)
            .unwrap()
            .lines()
            .map(String::from)
            .collect())
    }

    #[track_caller]
    pub fn run(&self, body: &str) -> Vec<String> {
        self.try_run(body)
            .unwrap_or_else(|complaint| panic!("{complaint}"))
    }

    /// These packages have no stock assets, so the keys that the base uses stand for nothing.
    fn without_stock_keys(&self) -> String {
        let mut keys = String::new();
        for line in self.generated("base_keys.rs").lines() {
            match line.split_once("::of(") {
                Some((field, key)) if key.contains("::Ui") => keys += &format!("{field}::at(0),"),
                _ => keys += line,
            }
            keys.push('\n');
        }
        keys.replace("::base_runtime::", "crate::")
    }

    fn asset(&self, path: &str) -> PathBuf {
        self.root().join("assets").join(path)
    }
}

#[track_caller]
fn assert_says(message: &str, culprit: &str, words: &[&str]) {
    assert!(
        message.starts_with(culprit) && message.contains("; ") && !message.contains('\n'),
        "{message}"
    );
    assert!(
        words.iter().all(|word| message.contains(word)),
        "{words:?} are not all in: {message}"
    );
}

/// With one byte changed. `header` bytes are spared, as a wrong size would only make it slow.
pub fn damaged(whole: &[u8], header: u32, random: &mut oorandom::Rand32) -> Vec<u8> {
    let mut file = whole.to_vec();
    let at = random.rand_range(header..whole.len() as u32) as usize;
    file[at] = random.rand_u32() as u8;
    file
}
