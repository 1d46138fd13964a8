//! Finds the assets in a folder, passing over system litter and editors' source files.

use super::Result;
use std::{fs, path::Path};

/// Files with these extensions may sit beside the assets. Add your editor's if it is missing.
const IGNORED_EXTENSIONS: &str = "
    ase aseprite psd psb xcf kra ora pdn pxo pyxel piskel clip afphoto afdesign procreate svg ai
    blend blend1 gpl pal aup aup3 aup3-shm aup3-wal flp als asd rpp rpp-bak reapeaks mmp mmpz pkf
    sfk mid sfxr bfxrsound jfxr sfd txt md rtf pdf html url lnk db ini bak tmp swp orig import meta
    xmp identifier";
const IGNORED_NAMES: &str =
    "license license-mit license-apache licence copying readme authors ofl icon\r __macosx";
/// What the build looks for in `assets/`. Anything else there is left alone.
const TOP_LEVEL: &str = "base sprites sfx music dialog fonts lang events.toml icon.png";
/// The build reads these too, but a game may be using them in its own way, so they only warn.
const SHARED_TOP_LEVEL: &str = "shaders";

/// One file under `assets/`.
pub struct Asset {
    /// From the package root, with forward slashes: `assets/sfx/ui/move.wav`.
    pub path: String,
    /// From its kind's folder: `sfx/ui/move.wav`.
    pub source: String,
    /// Within its kind's folder and without the extension: `ui/move`.
    pub name: String,
    /// In lower case.
    pub extension: String,
}

/// Windows and macOS would find `assets/Sprites`, and Linux would silently build without it.
pub fn check_letter_case(root: &Path, warnings: &mut Vec<String>) -> Result<()> {
    let Ok(entries) = fs::read_dir(root.join("assets")) else {
        return Ok(());
    };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let complaint = |list: &str| {
            let right = list
                .split(' ')
                .find(|right| name.eq_ignore_ascii_case(right))?;
            (name != right).then(|| {
                let name = name.display();
                format!("assets/{name}: only some systems would find it; rename it to {right}")
            })
        };
        if let Some(error) = complaint(TOP_LEVEL) {
            return Err(error);
        }
        warnings.extend(complaint(SHARED_TOP_LEVEL));
    }
    Ok(())
}

/// Lists `assets/{folder}` and its sub-folders, sorted. A missing folder is an empty one.
pub fn list(root: &Path, folder: &str, extensions: &[&str]) -> Result<Vec<Asset>> {
    list_in(root, "assets", folder, extensions)
}

/// Like `list`, for the game's `assets` or the stock ones.
pub fn list_in(root: &Path, assets: &str, folder: &str, extensions: &[&str]) -> Result<Vec<Asset>> {
    let mut wanted = Vec::new();
    for asset in list_all(root, assets, folder)? {
        let Asset {
            path,
            name,
            extension,
            ..
        } = &asset;
        if extensions.contains(&extension.as_str()) {
            wanted.push(asset);
        } else if extension == "txt" && name.ends_with(".toml") {
            return Err(format!(
                "{path}: saved as a text document; take .txt off its name"
            ));
        } else if !is_listed(extension, IGNORED_EXTENSIONS) {
            let kinds = extensions.join(" or .");
            return Err(format!(
                "{path}: unsupported kind of file; export it as .{kinds}, \
                 or move it out of {assets}/{folder}"
            ));
        }
    }
    Ok(wanted)
}

/// Like `list_in`, for files of every kind.
pub fn list_all(root: &Path, assets: &str, folder: &str) -> Result<Vec<Asset>> {
    let folder = format!("{assets}/{folder}");
    let mut paths = Vec::new();
    if root.join(&folder).exists() {
        walk(root, &folder, &mut paths)?;
    }
    paths.sort();

    let mut found = Vec::new();
    for path in paths {
        let inner = &path[folder.len() + 1..];
        let (name, extension) = inner.rsplit_once('.').unwrap_or((inner, ""));
        found.push(Asset {
            source: path[assets.len() + 1..].to_owned(),
            name: name.to_owned(),
            extension: extension.to_lowercase(),
            path,
        });
    }
    Ok(found)
}

fn walk(root: &Path, folder: &str, paths: &mut Vec<String>) -> Result<()> {
    let unreadable = |error| format!("{folder}: {error}; make it a folder that can be read");
    for entry in fs::read_dir(root.join(folder)).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_litter(&name) {
            continue;
        }
        let path = format!("{folder}/{name}");
        if entry.path().is_dir() {
            walk(root, &path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

/// Hidden files, editors' backups, licences and what operating systems leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~']) || name.ends_with(['~', '#']) || is_listed(name, IGNORED_NAMES)
}

/// Only spaces and newlines separate the words: macOS has a file called `Icon\r`.
fn is_listed(word: &str, list: &str) -> bool {
    let mut listed = list.split([' ', '\n']);
    !word.is_empty() && listed.any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn read(root: &Path, path: &str) -> Result<Vec<u8>> {
    fs::read(root.join(path)).map_err(|error| format!("{path}: {error}; restore or remove it"))
}

pub fn read_text(root: &Path, path: &str) -> Result<String> {
    String::from_utf8(read(root, path)?)
        .map_err(|_| format!("{path}: not UTF-8 text; save it with the UTF-8 encoding"))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).map_err(|error| unwritable(path, error))
}

/// Leaves `path` an empty folder, so that nothing deleted from `assets/` lingers in it.
pub fn clear_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).map_err(|error| unwritable(path, error))?;
    }
    fs::create_dir_all(path).map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: std::io::Error) -> String {
    format!(
        "{}: {error}; check the free space and permissions there",
        path.display()
    )
}
