//! Does what the docs say, so that their code is compiled.
//!
//! After a line that ends in `` `a/path`: ``, a `diff` block edits that file and any other block is the whole file.
//! Any other `rust` block becomes a module of a test. In an `sh` block, `cp assets/…` and `rm` of a source are done.

use super::trial::Trial;
use crate::tools;
use anyhow::{Context, Result};
use std::fs;
use std::path::PathBuf;

pub fn follow(trial: &Trial, pages: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let mut modules = Vec::new();
    for page in pages {
        let text = tools::read(&page)?;
        for [before, block] in text.split("\n```").collect::<Vec<_>>().as_chunks().0 {
            let (language, code) = block.split_once('\n').unwrap_or((block, ""));
            let named = before
                .trim_end()
                .strip_suffix("`:")
                .and_then(|line| line.rsplit('`').next());
            let file =
                named.filter(|name| name.contains('.') && !name.contains(' ') && language != "sh");
            match (language, file) {
                ("diff", file) => edit(trial, file.context("a diff block needs its file")?, code),
                (_, Some(file)) => tools::write(trial.path(file), format!("{code}\n")),
                ("sh", _) => code.lines().try_for_each(|line| shell(trial, line)),
                ("rust", _) => {
                    modules.push(format!("mod example_{} {{\n{code}\n}}\n", modules.len()));
                    Ok(())
                }
                _ => Ok(()),
            }
            .with_context(|| format!("following {}", page.display()))?;
        }
    }
    if modules.is_empty() {
        return Ok(());
    }
    tools::write(
        trial.path("tests/docs.rs"),
        format!("#![allow(dead_code)]\n{}", modules.concat()),
    )
}

fn edit(trial: &Trial, file: &str, diff: &str) -> Result<()> {
    let without = |sign: char| -> String {
        let lines = diff.lines().filter(|line| !line.starts_with(sign));
        lines
            .map(|line| format!("{}\n", line.get(1..).unwrap_or_default()))
            .collect()
    };
    trial.edit(file, &without('+'), &without('-'))
}

fn shell(trial: &Trial, line: &str) -> Result<()> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["cp", from, to] if from.starts_with("assets/") => {
            tools::write(trial.path(to), fs::read(trial.path(from))?)
        }
        ["rm", file]
            if ["assets/", "src/", "tests/"]
                .iter()
                .any(|folder| file.starts_with(folder)) =>
        {
            Ok(fs::remove_file(trial.path(file))?)
        }
        _ => Ok(()),
    }
}
