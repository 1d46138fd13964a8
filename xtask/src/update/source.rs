//! Where the new base comes from: a folder, or anything that git can clone.

use crate::base::{self, Base, layout};
use crate::{files, git, tools};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

pub struct Source {
    /// For messages and for the next update. It has no credentials.
    pub name: String,
    pub base: Base,
}

impl Source {
    /// `name` is a URL, or a path from the folder where it was typed.
    pub fn open(name: &str, typed_in: &Path) -> Result<Self> {
        let folder = typed_in.join(name);
        if folder.is_dir() {
            Self::in_folder(&folder)
        } else {
            Self::clone_from(name)
        }
    }

    /// Whichever one the game last took a base from.
    pub fn recorded(game: &Path) -> Result<Self> {
        let recorded = tools::read(game.join(base::SOURCE)).unwrap_or_default();
        let recorded = recorded.trim_start_matches('\u{feff}').trim();
        ensure!(
            !recorded.is_empty(),
            "this game does not know where it came from. Give the template's git URL or folder \
             once: cargo xtask update SOURCE"
        );
        Self::open(recorded, game)
    }

    fn in_folder(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let name = folder.display().to_string();
        let is_bare_repository = folder.join("HEAD").is_file();
        if is_bare_repository {
            return Self::clone_from(&name);
        }
        Ok(Self {
            base: read_base(&folder, &name)?,
            name,
        })
    }

    fn clone_from(url: &str) -> Result<Self> {
        let name = base::without_credentials(url);
        let clone = tempfile::tempdir()?;
        let mut git = git::command(clone.path());
        git.args(["clone", "--quiet", "--depth=1", "--", url, "."]);
        tools::run(&mut git)
            .with_context(|| format!("{name} is not a folder, and git cannot clone it"))?;
        Ok(Self {
            base: read_base(clone.path(), &name)?,
            name,
        })
    }
}

fn read_base(folder: &Path, name: &str) -> Result<Base> {
    ensure!(
        !folder.join(base::PRISTINE).exists(),
        "{name} is a game, not the template. Give the template's git URL or folder: \
         cargo xtask update SOURCE"
    );
    ensure!(
        folder.join(layout::FILE).is_file(),
        "{name} is not the template: it has no {}",
        layout::FILE
    );
    let base = Base::in_folder(folder).with_context(|| format!("reading {name}"))?;
    // Passing over a link would look as if the base had dropped what it leads to.
    let listing = files::list(folder, |path| base.layout.leads_to_merged(path))?;
    if let Some(link) = listing.links.first() {
        bail!("{link} in {name} is a link, and a base has only ordinary files");
    }
    for needed in [layout::FILE, "Cargo.toml"] {
        ensure!(
            base.files.contains_key(needed),
            "the base in {name} has no {needed}"
        );
    }
    Ok(base)
}
