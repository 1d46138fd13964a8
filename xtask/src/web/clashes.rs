//! All of a wasm's plain imports share one set of names. So a crate that asks for `now` gets
//! miniquad's, in seconds, whatever it meant. This fails the build instead.

use super::imports;
use crate::built::{Built, Library};
use crate::project::Project;
use crate::tools;
use anyhow::{Result, bail};
use cargo_metadata::{DependencyKind, Package};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

/// A script that comes with a crate.
pub struct CrateScript<'a> {
    pub owner: &'a str,
    pub source: String,
}

/// A crate may use a script's functions if it is built on that script's crate, or the other way round.
pub fn check(
    project: &Project,
    built: &Built,
    packages: &[Package],
    scripts: &[CrateScript],
) -> Result<()> {
    let wasm = tools::read_bytes(&built.program)?;
    let imported = BTreeSet::from_iter(imports::of(&wasm)?.into_iter().map(|(_, name)| name));
    let mut owners = BTreeMap::<&str, Vec<&str>>::new();
    for script in scripts {
        for name in imports::defined_in(&script.source).filter(|name| imported.contains(name)) {
            owners.entry(name).or_default().push(script.owner);
        }
    }
    let for_the_web = project.target.join(tools::WASM);
    let is_for_the_web = |library: &&Library| library.file.starts_with(&for_the_web);
    let libraries = Vec::from_iter(built.libraries.iter().filter(is_for_the_web));
    let scratch = project.scratch(&format!("imports-{}", project.name))?;
    for (library, name) in references(&libraries, owners.keys().copied(), &scratch)? {
        let Some(package) = packages.iter().find(|it| it.id == library.package) else {
            continue;
        };
        let user = package.name.as_str();
        let owners = &owners[name.as_str()];
        let is_related =
            |owner: &&str| is_built_on(user, owner, packages) || is_built_on(owner, user, packages);
        if !owners.iter().any(is_related) {
            bail!(
                "the crate {user} imports a function `{name}`, and would get {}'s function of that \
                 name, which is not the one that it means. Turn on its feature for wasm-bindgen, or \
                 use another crate: see \"Other crates\" in docs/web.md",
                owners[0]
            );
        }
    }
    Ok(())
}

/// Each library with each of `names` that it calls. With link-time optimisation a library is LLVM's
/// bitcode, which only the linker can read.
fn references<'a, 'b>(
    libraries: &[&'a Library],
    names: impl Iterator<Item = &'b str>,
    scratch: &Path,
) -> Result<Vec<(&'a Library, String)>> {
    // With no such entry it stops once it has read the symbols.
    let mut arguments = String::from("--entry=no_such_function --whole-archive -o unused.wasm\n");
    for name in names {
        arguments += &format!("--trace-symbol={name}\n");
    }
    for library in libraries {
        arguments += &format!("{:?}\n", library.file);
    }
    // Windows has no room for them on a command line.
    tools::write(scratch.join("arguments"), arguments)?;
    let mut linker = Command::new(tools::rust_lld()?);
    linker.args(["-flavor", "wasm", "--rsp-quoting=posix", "@arguments"]);
    let output = linker.current_dir(scratch).output()?;

    let mut found = Vec::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let Some((object, name)) = line.rsplit_once(": reference to ") else {
            continue;
        };
        let has_it = |library: &&Library| {
            let file = library.file.file_name().unwrap_or_default();
            object.contains(&*file.to_string_lossy())
        };
        found.extend(
            libraries
                .iter()
                .copied()
                .find(has_it)
                .map(|it| (it, name.into())),
        );
    }
    // miniquad itself has dozens.
    if found.is_empty() {
        let said = String::from_utf8_lossy(&output.stderr);
        bail!("the linker did not say which crate imports what: {said}");
    }
    Ok(found)
}

/// A crate counts as built on itself.
fn is_built_on(upper: &str, lower: &str, packages: &[Package]) -> bool {
    let mut seen = BTreeSet::from([upper]);
    let mut waiting = vec![upper];
    while let Some(name) = waiting.pop() {
        let versions = packages.iter().filter(|package| *package.name == name);
        for dependency in versions.flat_map(|package| &package.dependencies) {
            if dependency.kind == DependencyKind::Normal && seen.insert(&dependency.name) {
                waiting.push(&dependency.name);
            }
        }
    }
    seen.contains(lower)
}
