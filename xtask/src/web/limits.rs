//! What a build must meet: itch.io's limits, the size budget, and a function for every wasm import.

use crate::archive::Entry;
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use wasmparser::{Parser, Payload};

const MOST_FILES: usize = 1000;
const LONGEST_PATH: usize = 240;
const LARGEST_FILE_MB: u64 = 200;
const LARGEST_TOTAL_MB: u64 = 500;
const MB: u64 = 1_000_000;

/// Takes each file's path and size.
pub fn check_itch(files: &[(&str, u64)]) -> Result<()> {
    ensure!(
        files.len() <= MOST_FILES,
        "itch.io takes {MOST_FILES} files, and the build has {}",
        files.len()
    );
    for &(path, bytes) in files {
        ensure!(
            path.chars().count() <= LONGEST_PATH,
            "{path}: itch.io takes names of {LONGEST_PATH} characters"
        );
        ensure!(
            bytes <= LARGEST_FILE_MB * MB,
            "{path}: itch.io takes files of up to {LARGEST_FILE_MB} MB"
        );
    }
    let total = files
        .iter()
        .map(|(_, bytes)| bytes)
        .sum::<u64>()
        .div_ceil(MB);
    ensure!(
        total <= LARGEST_TOTAL_MB,
        "itch.io takes {LARGEST_TOTAL_MB} MB in all, and the build has {total} MB"
    );
    Ok(())
}

/// At gzip's default level, as a server would send them.
pub fn gzipped_kb(files: &[Entry]) -> Result<u64> {
    let mut total = 0;
    for file in files {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&file.bytes)?;
        total += gzip.finish()?.len() as u64;
    }
    Ok(total.div_ceil(1024))
}

pub fn check_budget(first_load: &[Entry], budget_kb: u64) -> Result<()> {
    let kb = gzipped_kb(first_load)?;
    ensure!(
        kb <= budget_kb,
        "{kb} KB is fetched before the title, and web-budget-kb in Cargo.toml allows {budget_kb}"
    );
    Ok(())
}

pub fn check_imports(wasm: &[u8], scripts: &str) -> Result<()> {
    let supplied: Vec<_> = scripts.lines().filter_map(defined_name).collect();
    let mut missing = Vec::new();
    for (module, name) in imports(wasm)? {
        if module != "env" || !supplied.contains(&name) {
            missing.push(format!("{module}.{name}"));
        }
    }
    ensure!(
        missing.is_empty(),
        "the wasm imports {}, which no script supplies; \
         see \"Calling JavaScript\" in docs/web.md",
        missing.join(", ")
    );
    Ok(())
}

/// Such a build calls `xtask/web/dev.js`.
pub fn is_a_debug_build(wasm: &[u8]) -> Result<bool> {
    Ok(imports(wasm)?
        .iter()
        .any(|(_, name)| name.starts_with("page_dev_")))
}

/// Each one's module and name.
fn imports(wasm: &[u8]) -> Result<Vec<(&str, &str)>> {
    let mut imports = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::ImportSection(section) = payload? {
            for import in section.into_imports() {
                let import = import?;
                imports.push((import.module, import.name));
            }
            break;
        }
    }
    Ok(imports)
}

/// Packaging has no JavaScript engine, so this knows a function by how its line starts:
/// `name(…) {`, `name: …`, `name,` or `importObject.env.name = …`.
fn defined_name(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some(assignment) = line.strip_prefix("importObject.env.") {
        return assignment.split_once('=').map(|(name, _)| name.trim());
    }
    let rest = line.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let is_method = rest.starts_with('(') && rest.replace(' ', "").contains("){");
    let is_property = rest.starts_with(':') || rest == "," || rest.is_empty();
    if is_method || is_property {
        line.strip_suffix(rest)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module that imports one function.
    fn importing(module: &str, name: &str) -> Vec<u8> {
        let text = |text: &str| [&[text.len() as u8], text.as_bytes()].concat();
        let imports = [vec![1], text(module), text(name), vec![0, 0]].concat();
        [
            b"\0asm\x01\0\0\0".as_slice(),
            &[2, imports.len() as u8],
            &imports,
        ]
        .concat()
    }

    #[test]
    fn an_import_needs_a_definition_not_a_mention() {
        let wasm = importing("env", "beep");
        for script in [
            "  beep(hz) {",
            "beep: function () {",
            "beep,",
            "importObject.env.beep = beep;",
        ] {
            assert!(check_imports(&wasm, script).is_ok(), "{script}");
        }
        for script in [
            "// beep(hz) {",
            "beep(440);",
            "beeper() {",
            "function beep() {",
            "",
        ] {
            assert!(
                check_imports(&wasm, script)
                    .unwrap_err()
                    .to_string()
                    .contains("env.beep"),
                "{script}"
            );
        }
        assert!(check_imports(&importing("__wbindgen_placeholder__", "beep"), "beep() {").is_err());
    }

    #[test]
    fn each_of_itchs_limits_is_exact() {
        let name = "n".repeat(LONGEST_PATH + 1);
        let large = ("a", 200 * MB);
        let within_and_past: [(&[_], &[_]); 4] = [
            (&[("a", 1); 1000], &[("a", 1); 1001]),
            (&[(&name[1..], 1)], &[(&name, 1)]),
            (&[large], &[("a", 200 * MB + 1)]),
            (
                &[large, large, ("b", 100 * MB)],
                &[large, large, ("b", 100 * MB + 1)],
            ),
        ];
        for (within, past) in within_and_past {
            assert!(
                check_itch(within).is_ok() && check_itch(past).is_err(),
                "{:?}",
                past.last()
            );
        }
    }

    #[test]
    fn the_budget_counts_gzipped_bytes() {
        let files = [Entry::new("zeros", vec![0; 100_000])];
        assert!(check_budget(&files, 1).is_ok());
        assert!(
            check_budget(&files, 0)
                .unwrap_err()
                .to_string()
                .contains("web-budget-kb")
        );
    }
}
