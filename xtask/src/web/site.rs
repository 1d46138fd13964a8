//! The files of the web build: the page, the crates' scripts, the wasm, the atlas and the sounds.

use super::bindgen::{self, Bound};
use super::clashes::{self, CrateScript};
use super::own::OwnFiles;
use super::{imports, rearrange, shrink};
use crate::archive::Entry;
use crate::built::{self, Built};
use crate::project::{self, Project};
use crate::tools::{self, WASM, escape_markup};
use crate::{icon, notices, rustflags};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use serde_json::json;
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

/// Ours, from `xtask/web`, in the order in which they run.
const PAGE_SCRIPTS: &[&str] = &[
    "bridge",
    "failures",
    "download",
    "loading",
    "flags",
    "page",
    "fullscreen",
    "atlas",
    "mp3",
    "ogg",
    "streams",
    "clips",
    "sound",
    "keys",
    "shortcuts",
    "pads",
    "storage",
    "saves",
    "scripts",
    "requests",
    "dev",
    "lzma",
    "rearrange",
    "instantiate",
    "start",
];
/// Each starts with its crate's name. gl.js goes first: the others plug into it.
const CRATE_SCRIPTS: &[&str] = &[
    "miniquad/js/gl.js",
    "quad-snd/js/audio.js",
    "sapp-jsutils/js/sapp_jsutils.js",
];
const ICON_SIDE: usize = 192;

pub struct Site {
    /// What a browser fetches before the title is up.
    pub first_load: Vec<Entry>,
    later: Vec<Entry>,
}

impl Site {
    pub fn build(project: &Project) -> Result<Self> {
        tools::require_target(WASM)?;
        let mut cargo = tools::cargo(&format!("build --profile web --target {WASM}"));
        rustflags::for_players(&mut cargo, WASM, &[])?;
        Self::of(project, &built::compile(project, cargo)?, None)
    }

    /// For `cargo xtask dev`, where nothing is worth the time to pack. The page asks for news as `build`.
    pub fn for_editing(project: &Project, built: &Built, build: &str) -> Result<Self> {
        Self::of(project, built, Some(build))
    }

    fn of(project: &Project, built: &Built, dev_build: Option<&str>) -> Result<Self> {
        let is_packed = dev_build.is_none();
        let mut icon = icon::png(ICON_SIDE)?;
        if is_packed {
            icon = shrink::png(icon)?;
        }
        let icon = hashed("icon", "png", icon);
        let packages = project::packages(WASM)?;
        let Bound { wasm, modules } = bindgen::bind(project, &packages, &built.program)?;

        let mut scripts = Vec::new();
        let mut crate_scripts = Vec::new();
        let added_scripts = project.game.crate_scripts.iter().map(String::as_str);
        for wanted in CRATE_SCRIPTS.iter().copied().chain(added_scripts) {
            let (owner, path) = crate_script(&packages, wanted)?;
            let source = shrink::script(&tools::read(&path)?)
                .with_context(|| format!("reading {}", path.display()))?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            scripts.push(if is_packed {
                hashed(&name, "js.lzma", shrink::lzma(source.as_bytes())?)
            } else {
                hashed(&name, "js", source.clone().into())
            });
            crate_scripts.push(CrateScript { owner, source });
        }
        let own = OwnFiles::read(&project.folder.join("web"))?;
        let own_names = Vec::from_iter(own.scripts.iter().map(|script| &script.path));
        let own_names = serde_json::to_string(&own_names)?;
        let page_scripts = page_scripts(&own, &wasm, is_packed, !modules.is_empty())?;
        let module_paths = Vec::from_iter(modules.iter().map(|module| module.path.as_str()));
        let sources = crate_scripts.iter().map(|script| script.source.as_str());
        imports::check(
            &wasm,
            &(String::from_iter(sources) + &page_scripts),
            &module_paths,
        )?;
        clashes::check(project, built, &packages, &crate_scripts)?;
        let bindgen = attribute(
            "data-bindgen",
            (!modules.is_empty()).then(|| json!(module_paths)),
        );
        let own_scripts = own.scripts.into_iter().chain(modules);
        let own_scripts = Vec::from_iter(own_scripts.map(|own| hashed("own", "js", own.bytes)));

        let wasm = if is_packed {
            hashed("game", "wasm.lzma", shrink::lzma(&rearrange::wasm(&wasm)?)?)
        } else {
            hashed("game", "wasm", wasm)
        };
        let mut atlas = Vec::new();
        let pages = (0..).map(|page| built.generated.join(format!("atlas/{page}.png")));
        for page in pages.take_while(|page| page.exists()) {
            let png = fs::read(page)?;
            let (bytes, extension) = if is_packed {
                shrink::atlas(png)?
            } else {
                (png, "png")
            };
            atlas.push(hashed("atlas", extension, bytes));
        }

        let mut later = large_pictures(&built.generated.join("pictures"))?;
        let picture_names: Vec<_> = later.iter().map(|file| file.path.as_str()).collect();
        // loading.js fetches these, behind the loading bar.
        let downloads = [scripts, vec![wasm], atlas, own_scripts];
        let [script_list, wasm_list, atlas_list, own_list] =
            downloads.each_ref().map(|files| list(files));
        let download_bytes: usize = downloads
            .iter()
            .flatten()
            .map(|file| file.bytes.len())
            .sum();
        let values = [
            ("title", escape_markup(&project.game.title)),
            ("description", escape_markup(&project.description)),
            ("icon", icon.path.clone()),
            ("notices", notices::FILE.into()),
            ("wasm", wasm_list),
            ("atlas", atlas_list),
            ("pictures", picture_names.join(" ")),
            ("download_bytes", download_bytes.to_string()),
            ("page_scripts", page_scripts),
            ("crate_scripts", script_list),
            ("dev", attribute("data-build", dev_build)),
            ("bindgen", bindgen),
            ("own_head", own.head),
            ("own_scripts", own_list),
            ("own_script_names", escape_markup(&own_names)),
            ("obeys_switch", project.game.obey_silent_switch.to_string()),
        ];
        let page = fill(&source("index.html")?, &values)?;
        let mut first_load = vec![Entry::new("index.html", page), icon];
        first_load.extend(downloads.into_iter().flatten());

        later.extend(sounds(&built.generated.join("audio"))?);
        if is_packed {
            later.push(Entry::new(notices::FILE, notices::text(project, WASM)?));
        }
        let mut site = Self { first_load, later };
        for file in own.others {
            site.add_own(file)?;
        }
        Ok(site)
    }

    fn add_own(&mut self, file: Entry) -> Result<()> {
        let is_taken = |built: &Entry| built.path.eq_ignore_ascii_case(&file.path);
        ensure!(
            !self.files().any(is_taken),
            "web/{}: the build makes a file of that name; rename yours",
            file.path
        );
        self.later.push(file);
        Ok(())
    }

    pub fn files(&self) -> impl Iterator<Item = &Entry> {
        self.first_load.iter().chain(&self.later)
    }
}

/// Its crate's name, and its file.
fn crate_script<'a>(packages: &[Package], wanted: &'a str) -> Result<(&'a str, PathBuf)> {
    let place = || format!("Cargo.toml: crate-scripts has {wanted:?}");
    let (package, path) = wanted
        .split_once('/')
        .context("write it like \"quad-url/js/quad-url.js\"")
        .with_context(place)?;
    let folder = project::crate_folder(packages, package).with_context(place)?;
    Ok((package, folder.join(path)))
}

/// It is empty if there is no value.
fn attribute(name: &str, value: Option<impl ToString>) -> String {
    let text = value.map(|value| format!(" {name}=\"{}\"", escape_markup(&value.to_string())));
    text.unwrap_or_default()
}

/// Names and sizes, for the loading bar.
fn list(files: &[Entry]) -> String {
    let entry = |file: &Entry| format!("{}:{}", file.path, file.bytes.len());
    Vec::from_iter(files.iter().map(entry)).join(" ")
}

/// Our scripts as one, so that they share a scope.
fn page_scripts(own: &OwnFiles, wasm: &[u8], is_packed: bool, is_bound: bool) -> Result<String> {
    let mut scripts = String::new();
    for &name in PAGE_SCRIPTS {
        let name = match name {
            "scripts" if own.scripts.is_empty() => continue,
            "requests" if !imports::has_any(wasm, "page_send_request")? => continue,
            "dev" if !imports::has_any(wasm, "page_dev_")? => continue,
            "instantiate" if is_bound => "bindgen",
            "rearrange" if !is_packed => "unpacked",
            name => name,
        };
        let script = source(&format!("{name}.js"))?;
        scripts += &shrink::script(&script).with_context(|| format!("xtask/web/{name}.js"))?;
    }
    Ok(scripts)
}

/// A file of `xtask/web`, the same however an editor saved it.
fn source(file: &str) -> Result<String> {
    let text = tools::read(format!("xtask/web/{file}"))?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| [line, "\n"])
        .collect())
}

/// In the order of their pages, which their names are the numbers of.
fn large_pictures(folder: &Path) -> Result<Vec<Entry>> {
    let mut files = tools::files_in(folder);
    files.sort_by_key(|file| (file.as_os_str().len(), file.clone()));
    let mut pictures = Vec::new();
    for file in files {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        pictures.push(hashed("picture", &extension, fs::read(&file)?));
    }
    Ok(pictures)
}

/// The build script has already named them by their contents.
pub fn sounds(folder: &Path) -> Result<Vec<Entry>> {
    let mut sounds = Vec::new();
    for file in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let file = file?;
        sounds.push(Entry::new(
            file.file_name().to_string_lossy(),
            fs::read(file.path())?,
        ));
    }
    sounds.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(sounds)
}

/// The name changes with the contents, so no cache can pair a new page with an old file.
/// download.js checks each file against it, as it does a sound against the build script's hash.
fn hashed(stem: &str, extension: &str, bytes: Vec<u8>) -> Entry {
    let mut hash = fnv::FnvHasher::default();
    hash.write(&bytes);
    let checksum = hash.finish() as u32;
    Entry::new(format!("{stem}-{checksum:08x}.{extension}"), bytes)
}

/// Replaces each `{{name}}` in one pass, so that a title may itself hold braces.
fn fill(template: &str, values: &[(&str, String)]) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece
            .split_once("}}")
            .context("xtask/web/index.html: a {{ is never closed")?;
        let value = values.iter().find(|(known, _)| *known == name);
        let (_, value) = value
            .with_context(|| format!("xtask/web/index.html: there is no value called {name:?}"))?;
        page += value;
        page += rest;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_never_read_as_a_placeholder() {
        let values = [
            ("title", "{{wasm}}".to_owned()),
            ("wasm", "a.wasm".to_owned()),
        ];
        assert_eq!(
            fill("<{{title}}> {{wasm}}", &values).unwrap(),
            "<{{wasm}}> a.wasm"
        );
    }

    #[test]
    fn a_misspelt_placeholder_is_named() {
        assert!(
            fill("{{titel}}", &[])
                .unwrap_err()
                .to_string()
                .contains("\"titel\"")
        );
    }

    #[test]
    fn a_name_follows_the_contents() {
        let name = |bytes: &[u8]| hashed("game", "wasm", bytes.into()).path;
        assert_eq!(name(b"one"), name(b"one"));
        assert_ne!(name(b"one"), name(b"two"));
    }
}
