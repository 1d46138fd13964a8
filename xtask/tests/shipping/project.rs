//! A project that builds in a second, with a title that is awkward everywhere.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const MANIFEST: &str = r#"
[package]
name = "tiny"
version = "1.2.3-beta"
edition = "2024"

[package.metadata.game]
title = "Кот & <Mouse> \"1/2\""
id = "com.example.tiny_game"
orientation = "landscape"
web-budget-kb = 1
apk-budget-kb = 1

[dependencies]
linked.path = "linked"

[build-dependencies]
unlinked.path = "unlinked"
"#;

pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Self {
        let project = Self(
            tempfile::Builder::new()
                .prefix("my game ")
                .tempdir()
                .unwrap(),
        );
        project.put("Cargo.toml", MANIFEST);
        project.put("src/main.rs", "fn main() { println!(\"playing\"); }");
        project.put("LICENSE-MIT", "the template's terms");
        project.put("assets/LICENSES.md", "\u{feff}the art's terms\r\n");
        project.put(
            "assets/icon.png",
            include_bytes!("../../../assets/icon.png"),
        );
        for name in ["linked", "unlinked"] {
            let manifest = format!(
                "[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2024'\nlicense = 'Zlib'"
            );
            project.put(&format!("{name}/Cargo.toml"), manifest);
            project.put(&format!("{name}/src/lib.rs"), "");
            project.put(&format!("{name}/license.txt"), format!("terms of {name}"));
            project.put(
                &format!("{name}/vendored/COPYING"),
                format!("terms of what {name} vendors"),
            );
        }
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn put(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    /// Puts a script first on the PATH. It notes its arguments, with `|` after each, in `NAME.calls`.
    pub fn fake(&self, name: &str, script: &str) {
        let file = format!("fakes/{name}");
        // Written by another process: a file that this one had open could be busy when it is run.
        let script = format!("#!/bin/sh\n(printf '%s|' \"$@\"; echo) >> {name}.calls\n{script}\n");
        self.put("script", script);
        fs::create_dir_all(self.path("fakes")).unwrap();
        assert!(
            Command::new("cp")
                .arg(self.path("script"))
                .arg(self.path(&file))
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(self.path(&file), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn calls(&self, name: &str) -> Vec<String> {
        let calls = fs::read_to_string(self.path(&format!("{name}.calls"))).unwrap_or_default();
        calls.lines().map(String::from).collect()
    }

    /// All that it printed: `Ok` if it succeeded. A real butler is kept off its PATH.
    pub fn xtask(&self, arguments: &[&str]) -> Result<String, String> {
        let usual = env::var_os("PATH").unwrap();
        let usual = env::split_paths(&usual).filter(|folder| !folder.join("butler").exists());
        let rust = Path::new(env!("CARGO")).parent().unwrap().to_owned();
        let path =
            env::join_paths([self.path("fakes")].into_iter().chain(usual).chain([rust])).unwrap();
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask
            .args(arguments)
            .current_dir(self.path(""))
            .env("PATH", path)
            .env("CARGO_TARGET_DIR", self.path("target"));
        if self.path("fakes/cargo").exists() {
            xtask.env("CARGO", self.path("fakes/cargo"));
        }
        let output = xtask.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() {
            Ok(printed)
        } else {
            Err(printed)
        }
    }
}
