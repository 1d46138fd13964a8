//! `cargo xtask lines`: every line of the conversations in `dist/lines.csv`, for translators.

use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result, ensure};
use lexopt::Parser;

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    if let Some(argument) = arguments.next()? {
        return Err(argument.unexpected().into());
    }
    let sheet = project.dist("lines.csv")?;
    tools::remove(&sheet)?;
    // Lines that are yet to be translated fail the build, which writes the sheet all the same.
    let mut cargo = tools::cargo("build --quiet --lib --package");
    cargo.arg(&project.name).env("GAME_LINES_SHEET", &sheet);
    let built = cargo.output().context("cannot start cargo")?;
    ensure!(
        sheet.exists(),
        "the conversations could not be read:\n{}",
        String::from_utf8_lossy(&built.stderr)
    );
    println!("{}", sheet.display());
    Ok(())
}
