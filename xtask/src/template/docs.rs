//! Does what the docs say, so that their code is compiled.
//!
//! After a line that ends in `` `a/path`: ``, a `diff` block edits that file and any
//! other block is the whole file.
//! Any other `rust` block becomes a module of a test. In an `sh` block, `cp` into `assets/` and
//! `rm` of a source are done.

use super::trial::Trial;
use crate::tools;
use anyhow::{Context, Result};
use std::fs;
use std::path::PathBuf;

pub fn follow(trial: &Trial, pages: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let mut modules = Vec::new();
    for page in pages {
        let text = tools::read(&page)?;
        let pieces: Vec<_> = text.split("\n```").collect();
        for [prose, block] in pieces.as_chunks().0 {
            apply(trial, prose, block, &mut modules)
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

fn apply(trial: &Trial, prose: &str, block: &str, modules: &mut Vec<String>) -> Result<()> {
    let (language, code) = block.split_once('\n').unwrap_or((block, ""));
    match (language, file_named_by(prose)) {
        ("sh", _) => {
            for line in code.lines() {
                shell(trial, line)?;
            }
        }
        ("diff", file) => edit(trial, file.context("a diff block needs its file")?, code)?,
        (_, Some(file)) => tools::write(trial.path(file), format!("{code}\n"))?,
        ("rust", None) => modules.push(format!(
            "#[rustfmt::skip]\nmod example_{} {{\n{code}\n}}\n",
            modules.len()
        )),
        _ => {}
    }
    Ok(())
}

fn file_named_by(prose: &str) -> Option<&str> {
    let (_, name) = prose.trim_end().strip_suffix("`:")?.rsplit_once('`')?;
    let is_a_path = name.contains('.') && !name.contains(' ');
    is_a_path.then_some(name)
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
        ["cp", from, to] if to.starts_with("assets/") => {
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
