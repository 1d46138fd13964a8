//! `cargo xtask web`: `dist/web/`, and the same files as a zip for itch.io. See `docs/web.md`.

mod bindgen;
mod clashes;
pub mod gate;
mod imports;
mod limits;
mod own;
mod rearrange;
pub mod serve;
mod shrink;
pub mod site;

use crate::project::Project;
use crate::{archive, tools};
use anyhow::Result;
use lexopt::{Arg, Parser};
use site::Site;
use std::path::PathBuf;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut serve = false;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("serve") => serve = true,
            _ => return Err(argument.unexpected().into()),
        }
    }
    let (site, _) = package(project)?;
    if let Err(why) = limits::check_budget(&site.first_load, project.game.web_budget_kb) {
        eprintln!("warning: {why}");
    }
    if serve {
        serve::run(&site)?;
    }
    Ok(())
}

/// Writes `dist/web/` and the zip, whose path it gives.
fn package(project: &Project) -> Result<(Site, PathBuf)> {
    let site = Site::build(project)?;
    let files: Vec<_> = site.files().cloned().collect();
    let sizes: Vec<_> = files
        .iter()
        .map(|file| (file.path.as_str(), file.bytes.len() as u64))
        .collect();
    limits::check_itch(&sizes)?;
    let folder = tools::empty_folder(project.dist("web")?)?;
    for file in &files {
        tools::write(folder.join(&file.path), &file.bytes)?;
    }
    let name = format!("{}-web.zip", project.name);
    let zip = project.dist(&name)?;
    archive::zip(&zip, &files)?;
    println!(
        "dist/web/ and dist/{name}: {} KB gzipped before the title",
        limits::gzipped_kb(&site.first_load)?
    );
    Ok((site, zip))
}
