//! Points out assets that are where the build does not look.

use super::listing;
use super::report::Report;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// What the build looks for in `assets/`.
const TOP_LEVEL: &str = "sprites sfx music dialog fonts lang events.toml renamed.toml icon.png";
/// It reads these too, but a game may be using them in its own way, so they only warn.
const SHARED_TOP_LEVEL: &str = "shaders levels data";

/// Windows and macOS would find `assets/Sprites`, and Linux would silently build without it.
pub fn check_letter_case(root: &Path, report: &mut Report) {
    for name in top_level(root) {
        let complaint = |list: &str| {
            let right = list
                .split(' ')
                .find(|right| name.eq_ignore_ascii_case(right))?;
            (name != right).then(|| {
                format!("assets/{name}: only some systems would find it; rename it to {right}")
            })
        };
        report.errors.extend(complaint(TOP_LEVEL));
        report.warnings.extend(complaint(SHARED_TOP_LEVEL));
    }
}

/// `used` is what the build has read, which may include a tileset in a folder of its own.
pub fn check_places(root: &Path, used: &BTreeSet<String>, report: &mut Report) {
    for name in top_level(root) {
        let mut known = TOP_LEVEL.split(' ').chain(SHARED_TOP_LEVEL.split(' '));
        if name.starts_with(['_', '.']) || known.any(|known| name.eq_ignore_ascii_case(known)) {
            continue;
        }
        let mut paths = vec![format!("assets/{name}")];
        if let Ok(assets) = listing::all(root, "assets", &name) {
            paths = assets.into_iter().map(|asset| asset.path).collect();
        }
        let is_in_use = paths.iter().any(|path| used.contains(path));
        if !is_in_use && let Some(home) = paths.iter().find_map(|path| listing::home_of(path)) {
            report.warnings.push(format!(
                "assets/{name}: the build does not look here, so it has no key; \
                 move it to {home}, or begin its name with _ to keep it out"
            ));
        }
    }
}

fn top_level(root: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(root.join("assets"))
        .into_iter()
        .flatten()
        .flatten();
    entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect()
}
