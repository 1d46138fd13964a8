//! The game as `Cargo.toml` describes it. Every command runs with `root` as its working directory.

use crate::tools;
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub struct Project {
    /// The folder that has `xtask`. It need not be the root of Cargo's workspace.
    pub root: PathBuf,
    /// The package's folder. It is `root`, but for the template's own test games.
    pub folder: PathBuf,
    pub lock_file: PathBuf,
    /// The folder that the command was typed in, which relative paths start from.
    pub started_in: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
    pub name: String,
    pub version: String,
    pub description: String,
    pub game: Game,
}

/// `[package.metadata.game]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Game {
    pub title: String,
    pub id: String,
    #[serde(default)]
    pub art: String,
    pub orientation: String,
    #[serde(default)]
    pub obey_silent_switch: bool,
    /// Each is a crate's name, then the path of a script in it.
    #[serde(default)]
    pub crate_scripts: Vec<String>,
    pub web_budget_kb: u64,
    pub apk_budget_kb: u64,
    pub draw_call_budget: Option<u64>,
    pub allocation_budget: Option<u64>,
}

fn metadata(arguments: &[&str]) -> Result<Metadata> {
    let json = tools::output(tools::cargo("metadata --format-version 1").args(arguments))?;
    Ok(MetadataCommand::parse(json)?)
}

impl Project {
    pub fn read() -> Result<Self> {
        Self::in_folder("")
    }

    /// The workspace's game whose `Cargo.toml` is in `folder`, a path from the root.
    pub fn in_folder(folder: &str) -> Result<Self> {
        let metadata = metadata(&["--no-deps"])?;
        let started_in = std::env::current_dir()?;
        let root = find_root(&metadata, &started_in);
        let folder = root.join(folder);
        let own = metadata
            .packages
            .into_iter()
            .find(|package| folder_of(package) == folder)
            .context("there is no game here: run this in the game's own folder")?;
        let game = Game::deserialize(&own.metadata["game"])
            .context("Cargo.toml: [package.metadata.game]")?;
        Ok(Self {
            root,
            folder,
            lock_file: metadata.workspace_root.join("Cargo.lock").into(),
            started_in,
            target: metadata.target_directory.into(),
            name: own.name.to_string(),
            version: own.version.to_string(),
            description: own.description.unwrap_or_default(),
            game,
        })
    }

    /// Makes `dist/` if need be, and gives the path of `file` in it.
    pub fn dist(&self, file: &str) -> Result<PathBuf> {
        std::fs::create_dir_all(self.root.join("dist")).context("making dist/")?;
        Ok(self.root.join("dist").join(file))
    }

    /// An empty folder under `target/` for one job's files.
    pub fn scratch(&self, job: &str) -> Result<PathBuf> {
        tools::empty_folder(self.target.join("xtask").join(job))
    }
}

/// The workspace's only game, or else the one that the command was typed in.
fn find_root(metadata: &Metadata, started_in: &Path) -> PathBuf {
    let mut games: Vec<_> = metadata.packages.iter().map(folder_of).collect();
    games.retain(|folder| folder.join("xtask").is_dir());
    if games.len() > 1 {
        games.retain(|folder| started_in.starts_with(folder));
    }
    let innermost = games.into_iter().max();
    innermost.unwrap_or(metadata.workspace_root.clone().into())
}

/// Every crate that a build for `target` may use, downloaded.
pub fn packages(target: &str) -> Result<Vec<Package>> {
    Ok(metadata(&["--filter-platform", target])?.packages)
}

/// The folder of a package's `Cargo.toml`.
pub fn folder_of(package: &Package) -> PathBuf {
    package.manifest_path.with_file_name("").into()
}

/// Where a dependency's source is, for the JavaScript and Java that it ships.
pub fn crate_folder(packages: &[Package], name: &str) -> Result<PathBuf> {
    let package = packages.iter().find(|package| *package.name == name);
    package
        .map(folder_of)
        .with_context(|| format!("{name} is not a dependency"))
}
