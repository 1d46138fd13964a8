//! What a build script says to Cargo.

use super::Report;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// From the folder that has `base` in it.
const STOCK: &str = "base/assets";
/// `cargo xtask lines` sets it to where the translators' sheet should go.
const WANTS_SHEET: &str = "GAME_LINES_SHEET";
/// `cargo xtask dev` runs the build script itself, with this set to its folder for reloads.
const WANTS_CHANGES: &str = "GAME_RELOAD_FOLDER";

/// All of a game's build script.
pub fn build() {
    let stock = find_stock();
    for path in ["assets", "Cargo.toml", &stock] {
        println!("cargo::rerun-if-changed={path}");
    }

    let web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if let Some(folder) = env::var_os(WANTS_CHANGES) {
        let written = super::reload(Path::new("."), &stock, &out_dir(), web, Path::new(&folder));
        return written.unwrap_or_else(|why| panic!("{why}"));
    }
    if web {
        // The page's scripts supply these functions, so the linker cannot see them.
        println!("cargo::rustc-link-arg=--import-undefined");
        if env::var("DEBUG").is_ok_and(|debug| debug == "false") {
            // Unpads the numbers in the code. The linker allows it only without debug information.
            println!("cargo::rustc-link-arg=--compress-relocations");
        }
    }
    tell(super::generate(Path::new("."), &stock, &out_dir(), web));

    println!("cargo::rerun-if-env-changed={WANTS_SHEET}");
    if let Some(path) = env::var_os(WANTS_SHEET) {
        // If it is missing, the errors above say why.
        fs::copy(out_dir().join(super::LINES_SHEET), &path).ok();
        println!("cargo::rerun-if-changed={}", Path::new(&path).display());
    }
}

/// All of the runtime's build script. `stock` is the path of the stock assets.
pub fn build_stock_text(stock: &str) {
    for folder in ["lang", "online/lang"] {
        println!("cargo::rerun-if-changed={stock}/{folder}/en.toml");
    }
    tell(super::text::write_stock(
        stock,
        &out_dir().join("stock_text.rs"),
    ));
}

/// A starter or an example is some folders below the base.
fn find_stock() -> String {
    let depth = env::current_dir().map_or(1, |folder| folder.components().count());
    let mut paths = (0..depth).map(|up| "../".repeat(up) + STOCK);
    let found = paths.find(|path| fs::exists(path).unwrap_or(false));
    found.unwrap_or(STOCK.into())
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("cargo sets OUT_DIR").into()
}

fn tell(report: Report) {
    for warning in report.warnings {
        println!("cargo::warning={warning}");
    }
    for error in report.errors {
        println!("cargo::error={error}");
    }
}
