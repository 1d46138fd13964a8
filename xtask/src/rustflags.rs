//! The compiler's flags for a build that players get.

use anyhow::{Context, Result};
use std::env;
use std::path::Path;
use std::process::Command;

/// Has `cargo` compile every crate for `target` with the owner's flags, and then these.
pub fn for_players(cargo: &mut Command, target: &str, flags: &[String]) -> Result<()> {
    let config = cargo_config2::Config::load().context("reading Cargo's configuration")?;
    // The variable below overrides every other source of flags, so it must repeat them.
    let mut all = config.rustflags(target)?.unwrap_or_default();
    for flag in flags {
        all.push(flag);
    }

    // Games that share a build folder must share their flags, or each would compile it all again.
    let game = match config.build.target_dir.as_deref().and_then(Path::parent) {
        Some(around_builds) => around_builds.to_owned(),
        None => env::current_dir()?,
    };
    all.flags.extend(hiding(env::home_dir().as_deref(), &game));

    cargo.env("CARGO_ENCODED_RUSTFLAGS", all.encode()?);
    Ok(())
}

/// Each place that can panic names its file, and so would tell players the owner's user name.
fn hiding(home: Option<&Path>, game: &Path) -> Vec<String> {
    let mut folders = vec![(game, ".")];
    folders.extend(home.map(|home| (home, "~")));
    // rustc takes the last that matches, so a folder goes before those inside it.
    folders.sort();
    let flag = |(folder, shown): (&Path, &str)| {
        format!("--remap-path-prefix={}={shown}", folder.display())
    };
    folders.into_iter().map(flag).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inner_folder_has_the_last_word() {
        let last = |game: &str| hiding(Some(Path::new("/home/me")), Path::new(game)).remove(1);
        assert_eq!(last("/home/me/game"), "--remap-path-prefix=/home/me/game=.");
        assert_eq!(last("/"), "--remap-path-prefix=/home/me=~");
    }
}
