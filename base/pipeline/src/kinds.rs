//! What a file is, going by its name.

use super::files;

/// Hidden by their names, or left by an operating system or an archiver.
const HIDDEN_NAMES: &str = "thumbs.db desktop.ini icon\r __macosx";
const DOCUMENT_NAMES: &str =
    "license license-mit license-apache licence copying readme authors ofl";
const DOCUMENTS: &str = "txt md rtf pdf doc docx odt html htm url webloc lnk";
/// What programs keep beside a file for themselves.
const BACKUPS_AND_SIDECARS: &str = "
    bak tmp swp orig blend1 rpp-bak import meta xmp asd pkf sfk reapeaks aup3-shm aup3-wal
    tiled-session yarnproject";
/// Editors' own files, under what to export them as.
const SOURCES: [(&str, &str); 4] = [
    (
        "png",
        "svg ai eps psd psb xcf kra ora pdn pxo pyxel piskel clip afphoto afdesign procreate blend \
         tps bmp tga tif tiff avif",
    ),
    (
        "ogg",
        "aup aup3 flp als rpp mmp mmpz mid midi mod xm it s3m sfxr bfxrsound jfxr",
    ),
    ("ttf", "sfd woff woff2"),
    ("csv", "xlsx xls ods numbers"),
];

pub fn is_hidden(name: &str) -> bool {
    // A file copied from Windows into WSL gets a twin that ends so.
    let is_a_twin = name.ends_with(":Zone.Identifier");
    let is_a_backup = name.starts_with('~') || name.ends_with(['~', '#']);
    name.starts_with('.') || is_a_backup || is_a_twin || is_listed(name, HIDDEN_NAMES)
}

/// Whether it is for people to read, or for an editor's own use.
pub fn is_paperwork(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let extension = files::extension(path);
    is_listed(name, DOCUMENT_NAMES)
        || is_listed(&extension, DOCUMENTS)
        || is_listed(&extension, BACKUPS_AND_SIDECARS)
}

/// The extension to export it with, if it is an editor's own file.
pub fn export_of(path: &str) -> Option<&'static str> {
    let extension = files::extension(path);
    let found = SOURCES.iter().find(|(_, list)| is_listed(&extension, list));
    found.map(|(export, _)| *export)
}

/// The folders whose importers may read a file of this kind, the likeliest first.
pub fn homes_of(path: &str) -> &'static [&'static str] {
    match files::extension(path).as_str() {
        "png" | "jpg" | "jpeg" | "gif" | "webp" | "ase" | "aseprite" | "xml" | "toml" => {
            &["sprites"]
        }
        "wav" | "ogg" | "oga" | "mp3" | "flac" | "aif" | "aiff" | "aifc" | "opus" | "m4a"
        | "aac" | "wma" => {
            if path.to_lowercase().contains("music") {
                &["music"]
            } else {
                &["sfx"]
            }
        }
        "ttf" | "otf" | "ttc" | "otc" | "fnt" => &["fonts"],
        "tmx" | "tmj" | "tsx" | "tsj" | "tx" | "tj" | "world" | "tiled-project" | "ldtk"
        | "ldtkl" => &["levels"],
        "json" => &["sprites", "levels"],
        "yarn" => &["conversations"],
        "glsl" | "frag" | "fs" => &["shaders"],
        _ => &[],
    }
}

/// Only spaces and newlines separate the words: macOS has a file called `Icon\r`.
pub fn is_listed(word: &str, list: &str) -> bool {
    let mut listed = list.split([' ', '\n']);
    !word.is_empty() && listed.any(|listed| listed.eq_ignore_ascii_case(word))
}
