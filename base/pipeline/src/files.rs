//! Reading and writing files, with messages that name them.

use super::Result;
use std::{fs, path::Path};

const LARGEST_MB: u64 = 256;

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

pub fn read(root: &Path, path: &str) -> Result<Vec<u8>> {
    let unreadable = |error| format!("{path}: {error}; restore or remove it");
    if fs::metadata(root.join(path)).map_err(unreadable)?.len() > LARGEST_MB << 20 {
        return Err(format!(
            "{path}: over the limit of {LARGEST_MB} MB; compress it or cut it up"
        ));
    }
    fs::read(root.join(path)).map_err(unreadable)
}

pub fn read_text(root: &Path, path: &str) -> Result<String> {
    as_text(path, read(root, path)?)
}

/// Without any BOM.
pub fn as_text(path: &str, bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes)
        .map_err(|_| format!("{path}: not UTF-8 text; save it with the UTF-8 encoding"))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// In lower case.
pub fn extension(path: &str) -> String {
    let extension = Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// The message for a file that nothing in this build reads.
pub fn unsupported(path: &str, usual_extension: &str) -> String {
    let feature = match extension(path).as_str() {
        "ase" | "aseprite" => "aseprite",
        "jpg" | "jpeg" => "jpeg",
        "mp3" => "mp3",
        "flac" => "flac",
        "tmx" | "tmj" | "json" | "world" => "tiled",
        "ldtk" => "ldtk",
        _ => {
            return format!(
                "{path}: unsupported kind of file; export it as .{usual_extension}, or move it to assets/data"
            );
        }
    };
    format!(
        "{path}: its importer is turned off; add \"{feature}\" to the default features in Cargo.toml"
    )
}

/// A Rust expression for the path of a file that the build has written.
pub fn in_out_dir(path: &str) -> String {
    format!("concat!(env!(\"OUT_DIR\"), \"/{path}\")")
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).map_err(|error| unwritable(path, error))
}

/// Leaves `path` an empty folder, so that nothing deleted from `assets/` lingers in it.
pub fn clear_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).map_err(|error| unwritable(path, error))?;
    }
    make_folder(path)
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, error))
}

fn unwritable(path: &Path, error: std::io::Error) -> String {
    format!(
        "{}: {error}; check the free space and permissions there",
        path.display()
    )
}
