//! Crates that use wasm-bindgen need its tool run over the wasm, and only the very same version
//! will do. `xtask/web/bindgen.js` loads what the tool writes.

use super::imports;
use crate::archive::Entry;
use crate::project::Project;
use crate::tools::{self, cargo};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The whole command line has a test runner and a web server, and takes five times as long to build.
const TOOL: &str = r#"
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args_os())[..] else { panic!() };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.bundler(true)?.input_path(wasm).out_name("game").keep_lld_exports(true);
    Ok(bindgen.generate(folder)?)
}
"#;
const GLUE: &str = "game_bg.js";

pub struct Bound {
    pub wasm: Vec<u8>,
    /// By the paths that they are imported by. The glue is last, as it imports the others.
    pub modules: Vec<Entry>,
}

/// The wasm of a game that has no such crate stays as it is.
pub fn bind(project: &Project, packages: &[Package], program: &Path) -> Result<Bound> {
    let wasm = tools::read_bytes(program)?;
    let is_bindgens = |(module, _): &(&str, &str)| module.starts_with("__wbindgen");
    if !imports::of(&wasm)?.iter().any(is_bindgens) {
        let modules = Vec::new();
        return Ok(Bound { wasm, modules });
    }
    let mut versions = packages.iter().filter(|it| *it.name == "wasm-bindgen");
    let locked = versions.next().context("Cargo.lock has no wasm-bindgen")?;
    let tool = build_tool(project, &locked.version.to_string())?;
    let folder = project.scratch(&format!("bindgen-{}", project.name))?;
    // When it succeeds it only warns that the wasm is stripped, which it copes with.
    let output = Command::new(tool).arg(program).arg(&folder).output()?;
    ensure!(
        output.status.success(),
        "wasm-bindgen failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );

    let mut files = tools::files_in(folder.join("snippets"));
    files.push(folder.join(GLUE));
    let mut modules = Vec::new();
    for file in files {
        let path = file.strip_prefix(&folder)?.to_string_lossy();
        let path = format!("./{}", path.replace('\\', "/"));
        modules.push(Entry::new(path, tools::read_bytes(file)?));
    }
    let wasm = tools::read_bytes(folder.join("game_bg.wasm"))?;
    Ok(Bound { wasm, modules })
}

fn build_tool(project: &Project, version: &str) -> Result<PathBuf> {
    let folder = project.target.join(format!("xtask/wasm-bindgen-{version}"));
    let tool = folder.join("release/tool").with_extension(EXE_EXTENSION);
    if tool.exists() {
        return Ok(tool);
    }
    eprintln!(
        "Building wasm-bindgen {version}, which the game's crates use. It is done only once."
    );
    let manifest = format!(
        "[package]\nname = 'tool'\nedition = '2024'\n\n[workspace]\n\n\
         [dependencies]\nwasm-bindgen-cli-support = '={version}'\n\n\
         [profile.release]\nopt-level = 1\n"
    );
    tools::write(folder.join("Cargo.toml"), manifest)?;
    tools::write(folder.join("src/main.rs"), TOOL)?;
    tools::run(cargo("build --quiet --release --target-dir .").current_dir(&folder))?;
    Ok(tool)
}
