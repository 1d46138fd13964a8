//! The asset pipeline: `assets/` in, Rust tables and packed data out. `src/base/keys`
//! includes the result.
//!
//! The same files always give the same bytes. It stops at the first problem.

mod atlas;
mod audio;
mod bleed;
mod document;
mod events;
mod files;
mod fonts;
mod image;
mod keys;
mod languages;
mod message;
mod meta;
mod plurals;
mod shaders;
mod sprites;
mod stock;
mod text;
mod wav;

use std::path::Path;

/// An error is one line for a person: the file, what is wrong with it, and the cure.
pub type Result<T> = std::result::Result<T, String>;

/// Reads the package in `root`, writes to `out` and returns the warnings.
/// For the `web`, sounds are left out of the binary.
pub fn generate(root: &Path, out: &Path, web: bool) -> Result<Vec<String>> {
    generate_with_stock(root, stock::FOLDER, out, web)
}

/// Like `generate`, with the stock assets at `stock`, a path from `root`.
pub fn generate_with_stock(root: &Path, stock: &str, out: &Path, web: bool) -> Result<Vec<String>> {
    // Cargo shows only the first line of a message, and a key or file name can hold a line break.
    run(root, stock, out, web).map_err(|error| error.replace(char::is_control, " "))
}

fn run(root: &Path, stock: &str, out: &Path, web: bool) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    files::check_letter_case(root, &mut warnings)?;
    let meta = meta::read(root, &mut warnings)?;
    let mut languages = languages::read(root, "assets")?;
    let mut stock_languages = languages::read(root, stock)?;
    stock::add_strings(&mut languages, &mut stock_languages)?;
    let text = text::compile(&languages, &stock_languages[0], &mut warnings)?;

    let mut atlas = atlas::Atlas::new(meta.is_smooth);
    let fonts = fonts::bake(root, stock, &meta, &languages, &mut atlas, &mut warnings)?;
    let sprites = sprites::generate(root, stock, meta.is_smooth, &mut atlas)?;
    let shaders = shaders::generate(root, stock, &mut warnings)?;

    let pages = atlas.write(out)?;
    let sounds = audio::generate(root, stock, out, web)?;

    files::write(
        &out.join("keys.rs"),
        [sprites, fonts, pages, shaders, sounds].concat(),
    )?;
    files::write(&out.join("meta.rs"), meta.code)?;
    files::write(&out.join("text.rs"), text)?;
    files::write(&out.join("events.rs"), events::generate(root)?)?;
    Ok(warnings)
}
