//! What the wasm imports, and that the page has a function for each.

use anyhow::{Result, ensure};
use wasmparser::{Parser, Payload};

/// `modules` are the paths of those that wasm-bindgen has written.
pub fn check(wasm: &[u8], scripts: &str, modules: &[&str]) -> Result<()> {
    let supplied: Vec<_> = defined_in(scripts).collect();
    let mut missing = Vec::new();
    for (module, name) in of(wasm)? {
        let is_supplied = match module {
            "env" => supplied.contains(&name),
            _ => modules.contains(&module),
        };
        if !is_supplied {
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

/// Whether it calls any of the functions whose names begin so.
pub fn has_any(wasm: &[u8], prefix: &str) -> Result<bool> {
    Ok(of(wasm)?.iter().any(|(_, name)| name.starts_with(prefix)))
}

/// It may give more than the functions.
pub fn defined_in(script: &str) -> impl Iterator<Item = &str> {
    script.lines().filter_map(defined_name)
}

/// Each one's module and name.
pub fn of(wasm: &[u8]) -> Result<Vec<(&str, &str)>> {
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
            assert!(check(&wasm, script, &[]).is_ok(), "{script}");
        }
        for script in [
            "// beep(hz) {",
            "beep(440);",
            "beeper() {",
            "function beep() {",
            "",
        ] {
            assert!(
                check(&wasm, script, &[])
                    .unwrap_err()
                    .to_string()
                    .contains("env.beep"),
                "{script}"
            );
        }
        assert!(check(&importing("some_npm_package", "beep"), "beep() {", &[]).is_err());
    }
}
