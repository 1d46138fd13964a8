//! Runs the game's build script with no compiler, and keeps all that has changed since the game was
//! built. `base/pipeline/src/values/reload.rs` works out what that is.

use crate::built::Built;
use crate::project::Project;
use crate::tools;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Reloaded,
    /// The game keeps what it has, and shows why.
    Broken,
    NeedsCompiler,
}

pub struct Assets {
    built: Built,
    /// It has the files that the news names.
    pub folder: PathBuf,
    pub log: Log,
}

/// Each thing has the edition in which it last changed, so a game of any edition can catch up.
#[derive(Clone, Default)]
pub struct Log {
    pub edition: u32,
    values: BTreeMap<String, (u32, Change)>,
    edited: BTreeMap<String, u32>,
    errors: Vec<String>,
}

#[derive(Deserialize)]
struct Changes {
    errors: Vec<String>,
    needs_compiler: bool,
    warnings: Vec<String>,
    values: BTreeMap<String, Change>,
    edited: Vec<String>,
}

#[derive(Clone, Deserialize)]
struct Change {
    json: Box<RawValue>,
    files: Vec<String>,
}

/// What `base/runtime/src/app/debug/reload.rs` reads.
#[derive(Default, Serialize)]
struct News<'a> {
    edition: u32,
    values: BTreeMap<&'a str, &'a RawValue>,
    files: BTreeSet<&'a str>,
    edited: Vec<&'a str>,
    errors: &'a [String],
}

impl Assets {
    pub fn of(project: &Project, built: Built) -> Result<Self> {
        let folder = project.scratch(&format!("reload-{}", kind_of(&built)))?;
        for (name, home) in [("manifest.json", ""), ("layout.json", "out")] {
            let file = tools::read(built.generated.join(name))?;
            tools::write(folder.join(home).join(name), file)?;
        }
        Ok(Self {
            built,
            folder,
            log: Log::default(),
        })
    }

    pub fn refresh(&mut self) -> Result<Outcome> {
        let mut script = Command::new(&self.built.build_script);
        script
            .env("GAME_RELOAD_FOLDER", &self.folder)
            .env("OUT_DIR", &self.built.generated)
            .env("PROFILE", "debug")
            .env("CARGO_CFG_TARGET_ARCH", kind_of(&self.built))
            .stdout(Stdio::null());
        // Someone may have cleaned the build away. Whatever it is, a real build will say more.
        if tools::run(&mut script).is_err() {
            return Ok(Outcome::NeedsCompiler);
        }
        let changes: Changes =
            serde_json::from_str(&tools::read(self.folder.join("changes.json"))?)?;
        if changes.needs_compiler {
            return Ok(Outcome::NeedsCompiler);
        }
        changes
            .warnings
            .iter()
            .for_each(|warning| eprintln!("warning: {warning}"));
        changes
            .errors
            .iter()
            .for_each(|error| eprintln!("error: {error}"));
        self.log.add(changes);
        Ok(if self.log.errors.is_empty() {
            Outcome::Reloaded
        } else {
            Outcome::Broken
        })
    }

    /// The game shows it until the next reload.
    pub fn complain(&mut self, error: &str) {
        self.log.edition += 1;
        self.log.errors = vec![error.into()];
    }

    /// Where the latest sounds are. A page fetches them for itself.
    pub fn sounds(&self) -> PathBuf {
        self.folder.join("out/audio")
    }
}

impl Log {
    /// As JSON, for a game that has had `edition`.
    pub fn news_since(&self, edition: u32) -> String {
        let mut news = News {
            edition: self.edition,
            errors: &self.errors,
            ..News::default()
        };
        for (name, (changed, change)) in &self.values {
            if *changed > edition {
                news.values.insert(name, &change.json);
                news.files.extend(change.files.iter().map(String::as_str));
            }
        }
        let edited = self
            .edited
            .iter()
            .filter(|(_, changed)| **changed > edition);
        news.edited.extend(edited.map(|(name, _)| name.as_str()));
        serde_json::to_string(&news).expect("it is plain data")
    }

    fn add(&mut self, changes: Changes) {
        self.edition += 1;
        self.errors = changes.errors;
        for (name, change) in changes.values {
            self.values.insert(name, (self.edition, change));
        }
        for name in changes.edited {
            self.edited.insert(name, self.edition);
        }
    }
}

fn kind_of(built: &Built) -> &'static str {
    if built.program.extension() == Some("wasm".as_ref()) {
        "wasm32"
    } else {
        "native"
    }
}
