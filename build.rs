//! Turns `assets/` into typed keys and packed data. The work is done in `codegen/`.

#[allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the bans are for the game"
)]
mod codegen;

use std::{env, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=Cargo.toml");

    let web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if web {
        // The page's scripts supply these functions, so the linker cannot see them.
        println!("cargo::rustc-link-arg=--import-undefined");
        if env::var("DEBUG").is_ok_and(|debug| debug == "false") {
            // Unpads the numbers in the code. The linker allows it only without debug information.
            println!("cargo::rustc-link-arg=--compress-relocations");
        }
    }

    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    match codegen::generate(Path::new("."), Path::new(&out), web) {
        Ok(warnings) => {
            for warning in warnings {
                println!("cargo::warning={warning}");
            }
        }
        Err(errors) => {
            for error in errors.lines() {
                println!("cargo::error={error}");
            }
        }
    }
}
