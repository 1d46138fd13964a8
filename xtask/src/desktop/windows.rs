//! What a build for Windows needs, with Microsoft's linker or with MinGW's.

use crate::tools;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

/// The target that Linux and macOS can build too.
pub const GNU: &str = "x86_64-pc-windows-gnu";

/// Makes sure that `cargo` has a linker and a standard library for `GNU`.
pub fn prepare_mingw(cargo: &mut Command) -> Result<()> {
    // On Windows, Rust brings the linker along.
    if !cfg!(windows) {
        tools::require(
            "x86_64-w64-mingw32-gcc",
            "on Debian, apt install gcc-mingw-w64-x86-64-win32; on macOS, brew install mingw-w64",
        )?;
    }
    let Err(missing) = tools::require_target(GNU) else {
        return Ok(());
    };
    // Some package managers have no library for this target, but they have its source.
    let sysroot = tools::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let source = Path::new(sysroot.trim()).join("lib/rustlib/src/rust/library");
    if !source.is_dir() {
        return Err(missing.context("with rust-src installed, the target could be built here"));
    }
    cargo.arg("-Zbuild-std=std,panic_unwind");
    cargo.env("RUSTC_BOOTSTRAP", "1");
    Ok(())
}
