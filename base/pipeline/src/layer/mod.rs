//! The typed layer: the part of the base that is compiled in the game's crate. It gives back the
//! paths that a game uses, such as `crate::prelude`, with the game's own types in them.
//! `src/lib.rs` includes it, and it includes what the rest of the pipeline has generated.

// Never compiled here. Naming them lets `cargo fmt` find them.
#[cfg(false)]
mod keys;
#[cfg(false)]
mod levels;
#[cfg(false)]
mod link;
#[cfg(false)]
mod paths;
#[cfg(false)]
mod prelude;
#[cfg(false)]
mod story;

use super::{Result, files};
use std::path::Path;

const FILES: [(&str, &str); 7] = [
    ("base.rs", include_str!("paths.rs")),
    ("base_keys.rs", include_str!("keys.rs")),
    ("base_levels.rs", include_str!("levels.rs")),
    ("base_link.rs", include_str!("link.rs")),
    ("base_prelude.rs", include_str!("prelude.rs")),
    ("base_story.rs", include_str!("story.rs")),
    ("quick_start.md", include_str!("quick_start.md")),
];

pub fn write(out: &Path) -> Result<()> {
    for (name, text) in FILES {
        files::write(&out.join(name), text)?;
    }
    Ok(())
}
