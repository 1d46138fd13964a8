//! A tiny template in a temporary folder, and the games made from it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;
use tempfile::TempDir;

const MANIFEST: &str = r#"[package]
name = "tiny"
version = "0.1.0"
edition = "2024"

[package.metadata.game]
title = "Tiny"
id = "com.example.tiny" # Keep it.
orientation = "landscape"
web-budget-kb = 300
apk-budget-kb = 2000

# template only: begin
[[bench]]
name = "speed"
# template only: end

[dependencies]
dice = "1"

[profile.release]
lto = true
"#;

pub const MENU: &str = "base/menu.rs";
const MENU_CODE: &str = "\
pub struct Menu {
    pub rows: u8,
    pub focus: u8,
}

pub const WIDTH: u32 = 100;

pub const HEIGHT: u32 = 50;

pub fn margin() -> u32 {
    4
}
";

const FILES: &[(&str, &str)] = &[
    ("Cargo.toml", MANIFEST),
    ("README.md", "# Tiny\n\nRun new. (template only)\nPlay.\n"),
    (".gitignore", "/target\n*.psd\n"),
    (".ci/run", "cargo test\n"),
    ("base/assets/icon.png", "\0stock"),
    ("assets/sprites/hero.png", "\0hero"),
    ("benches/speed.rs", ""),
    ("docs/guide.md", "Read.\nMeasured. (template only)\n"),
    ("docs/media/play.gif", "\0film"),
    (MENU, MENU_CODE),
    ("src/lib.rs", "pub mod logic;\n"),
    ("src/logic/mod.rs", "// The sample.\n"),
    ("src/logic/boss.rs", "// The boss.\n"),
    ("starters/blank/src/logic/mod.rs", "// Blank.\n"),
    ("starters/blank/assets/sprites/player.png", "\0player"),
    (
        "starters/tall/Cargo.toml",
        "[package]\nname = 'tall'\n[package.metadata.game]\ntitle = 'Tall'\nscreen = [9, 16]\n",
    ),
    ("starters/tall/src/lib.rs", "// A stub.\n"),
    ("starters/tall/src/logic/mod.rs", "// Tall.\n"),
    ("template/suite.rs", ""),
    ("tests/base/main.rs", ""),
    ("tests/sample/main.rs", ""),
    ("xtask/base.toml", include_str!("../../base.toml")),
    ("xtask/src/template/mod.rs", ""),
];

/// What Cargo finds in place of crates.io.
const CRATES: [(&str, &str); 5] = [
    ("dice", "1.0.0"),
    ("dice", "1.1.0"),
    ("dice", "1.2.0"),
    ("cards", "1.0.0"),
    ("cards", "1.1.0"),
];

pub struct Folder {
    /// Holds this folder and its neighbours.
    home: Rc<TempDir>,
    pub root: PathBuf,
}

impl Folder {
    /// As a zip download gives it: with no git.
    pub fn download() -> Self {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let root = home.path().join("the template");
        let template = Self { home, root };
        template.beside("").add_registry();
        for (path, contents) in FILES {
            template.put(path, contents);
        }
        template.lock("dice", "1.0.0");
        template
    }

    pub fn repository() -> Self {
        let template = Self::download();
        template.git("init --quiet");
        template.commit();
        template
    }

    /// A template, and a committed game that was cloned from it.
    pub fn template_and_game() -> (Self, Self) {
        let template = Self::repository();
        let game = template.cloned();
        game.xtask(&["new", "rocks"]).unwrap();
        game.commit();
        (template, game)
    }

    fn add_registry(&self) {
        let config = "source.crates-io.replace-with = 'local'\nsource.local.directory = 'crates'";
        self.put(".cargo/config.toml", config);
        for (name, version) in CRATES {
            let folder = self.beside(&format!("crates/{name}-{version}"));
            let manifest = format!(
                "package = {{ name = '{name}', version = '{version}' }}\n\
                 features = {{ loaded = [], fair = [] }}"
            );
            folder.put("Cargo.toml", manifest);
            folder.put("src/lib.rs", "");
            folder.put(".cargo-checksum.json", r#"{"files":{}}"#);
        }
    }

    pub fn beside(&self, name: &str) -> Self {
        Self {
            home: self.home.clone(),
            root: self.home.path().join(name),
        }
    }

    pub fn cloned(&self) -> Self {
        let mut git = self.beside("").command("git");
        git.args(["clone", "--quiet", self.name(), "my game"]);
        outcome(&mut git).unwrap();
        self.beside("my game")
    }

    /// Replaces any earlier copy of that name.
    pub fn copied(&self, name: &str) -> Self {
        let copy = self.beside(name);
        fs::remove_dir_all(&copy.root).ok();
        outcome(self.command("cp").args(["-R", self.name(), copy.name()])).unwrap();
        copy
    }

    pub fn name(&self) -> &str {
        self.root.to_str().unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    #[track_caller]
    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).expect(path)
    }

    pub fn put(&self, path: &str, contents: impl AsRef<[u8]>) {
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.text(path);
        assert!(text.contains(old), "{path} lacks {old:?}:\n{text}");
        self.put(path, text.replacen(old, new, 1));
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.root.join(path)).unwrap();
    }

    /// Every file but git's.
    pub fn snapshot(&self) -> BTreeMap<String, Vec<u8>> {
        let walk = walkdir::WalkDir::new(&self.root).into_iter();
        let mut files = BTreeMap::new();
        for entry in walk.filter_entry(|entry| entry.file_name() != ".git") {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let name = path.strip_prefix(&self.root).unwrap().display();
                files.insert(name.to_string(), fs::read(&path).unwrap());
            }
        }
        files
    }

    /// As git checks text out on Windows.
    pub fn use_crlf(&self) {
        for (path, contents) in self.snapshot() {
            if !contents.contains(&0) {
                // It has them already if the template was checked out with CRLF.
                let text = self.text(&path).replace("\r\n", "\n");
                self.put(&path, text.replace('\n', "\r\n"));
            }
        }
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.root);
        command.env("GIT_CONFIG_GLOBAL", "/dev/null");
        command.env(
            "GIT_CEILING_DIRECTORIES",
            self.home.path().parent().unwrap(),
        );
        command.env("CARGO_HOME", self.home.path().join("cargo home"));
        command.env("CARGO_NET_OFFLINE", "true");
        command
    }

    #[track_caller]
    pub fn git(&self, words: &str) -> String {
        outcome(self.command("git").args(words.split(' '))).unwrap()
    }

    #[track_caller]
    pub fn cargo(&self, words: &str) {
        outcome(self.command(env!("CARGO")).args(words.split(' '))).unwrap();
    }

    /// Has `Cargo.lock` hold this version of a crate.
    pub fn lock(&self, name: &str, version: &str) {
        let lock = fs::read_to_string(self.root.join("Cargo.lock"));
        let lock = lock.unwrap_or("version = 4\n".into());
        let heading = format!("name = \"{name}\"");
        let mut entries: Vec<_> = lock.split("\n\n").collect();
        entries.retain(|entry| !entry.contains(&heading));
        let entry = format!(
            "[[package]]\n{heading}\nversion = \"{version}\"\n\
             source = \"registry+https://github.com/rust-lang/crates.io-index\"\n"
        );
        entries.push(&entry);
        self.put("Cargo.lock", entries.join("\n\n"));
    }

    pub fn commit(&self) {
        self.git("add --all");
        self.git("-c user.name=Owner -c user.email=owner@example.com commit --quiet --allow-empty -m Step");
    }

    /// All that it printed: `Ok` if it succeeded.
    pub fn xtask(&self, arguments: &[&str]) -> Result<String, String> {
        outcome(self.command(env!("CARGO_BIN_EXE_xtask")).args(arguments))
    }

    /// Sends xtask a signal at that pause, and gives what it had printed by then. `None` if it
    /// ended sooner.
    pub fn interrupt(&self, arguments: &[&str], pause: usize, signal: &str) -> Option<String> {
        let mut xtask = self.command(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(arguments);
        xtask.env("XTASK_PAUSE_AT", pause.to_string());
        xtask.stdin(Stdio::piped());
        xtask.stdout(Stdio::piped());
        xtask.stderr(Stdio::null());
        let mut xtask = xtask.spawn().unwrap();
        let mut output = BufReader::new(xtask.stdout.take().unwrap());
        let mut printed = String::new();
        while !printed.ends_with("paused\n") && output.read_line(&mut printed).unwrap() > 0 {}
        let has_paused = printed.ends_with("paused\n");
        if has_paused {
            let kill = format!("kill -s {signal} {}", xtask.id());
            outcome(self.command("sh").args(["-c", &kill])).unwrap();
        }
        // This closes its input, which ends the pause.
        xtask.wait().unwrap();
        has_paused.then_some(printed)
    }

    /// Sees that xtask fails, says `why`, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], why: &str) {
        let before = self.snapshot();
        let printed = self.xtask(arguments).unwrap_err();
        assert!(before == self.snapshot(), "files changed: {printed}");
        assert_has(&printed, why);
    }
}

fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() {
        Ok(printed)
    } else {
        Err(printed)
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "wanted {wanted:?} in:\n{text}");
}
