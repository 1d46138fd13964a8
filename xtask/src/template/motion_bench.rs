//! `cargo xtask bench motion`: crowds, flow fields, and what they and the other parts add to a download.

use crate::project::Project;
use crate::tools::{self, WASM, cargo};
use anyhow::{Result, ensure};

const MODULES: [&str; 4] = ["geometry", "collision", "navigation", "overlay"];

pub fn run(project: &Project) -> Result<()> {
    tools::run(&mut cargo("bench --quiet --package fixture --bench motion"))?;

    let unused = linked_bytes(project, &project.name)?;
    let used = linked_bytes(project, "fixture")?;
    ensure!(used > 0, "the linker's map does not name {MODULES:?}");
    println!(
        "their code in the wasm of a game that uses none: {unused} bytes, and in one that uses all: \
         {used}; target 0"
    );
    Ok(())
}

/// The size of the functions in a game's wasm that are from `MODULES`, or generic in their types.
fn linked_bytes(project: &Project, package: &str) -> Result<u64> {
    // The linker writes the map only when it runs, and a new name makes it run.
    let name = format!("{}.map", std::process::id());
    let map = project.scratch("motion")?.join(name);
    let mut build = cargo(&format!(
        "rustc --quiet --profile web --target {WASM} --package {package} --bin {package} --"
    ));
    tools::run(build.arg(format!("-Clink-arg=--Map={}", map.display())))?;

    let mut total = 0;
    for line in tools::read(&map)?.lines() {
        let columns = Vec::from_iter(line.split_whitespace());
        if let [_address, _offset, size, symbol] = columns[..]
            && symbol.starts_with("_ZN")
            && MODULES.iter().any(|module| names(symbol, module))
        {
            total += u64::from_str_radix(size, 16)?;
        }
    }
    Ok(total)
}

/// A mangled name has a path in one of two ways.
fn names(symbol: &str, module: &str) -> bool {
    symbol.contains(&format!("base_runtime{}{module}", module.len()))
        || symbol.contains(&format!("base_runtime..{module}.."))
}
