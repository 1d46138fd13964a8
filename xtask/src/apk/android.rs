//! What the package says of itself to Android, and what Android accepts.

use anyhow::{Result, ensure};

/// Android 6.
pub const MIN_API: u32 = 23;
pub const TARGET_API: u32 = 36;
pub const ACTIVITY: &str = "game.GameActivity";

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// What a phone installs.
    Apk,
    /// What Google Play takes.
    Bundle,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Apk => "apk",
            Self::Bundle => "aab",
        }
    }
}

/// Refuses an application id that Android would refuse.
pub fn check_id(id: &str) -> Result<()> {
    let is_word = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    ensure!(
        id.contains('.') && id.split('.').all(is_word),
        "{id:?} is not an Android id: write two or more parts with dots between, \
         like com.example.my_game, each starting with a letter \
         and holding only a-z, A-Z, 0-9 and _"
    );
    // The installer names a folder after the id, with a suffix of its own.
    ensure!(
        id.len() <= 223,
        "the id has {} characters, and Android allows 223",
        id.len()
    );
    Ok(())
}

/// What Google Play would refuse a sound bundle for, each with its cure.
pub fn refused_by_play(id: &str, has_release_key: bool) -> Vec<&'static str> {
    let mut reasons = Vec::new();
    if id.split('.').take(2).eq(["com", "example"]) {
        reasons.push("an id under com.example; set your own in Cargo.toml");
    }
    if !has_release_key {
        reasons.push("a debug key; add --release");
    }
    reasons
}

#[cfg(test)]
mod tests {
    use super::{check_id, refused_by_play};

    #[test]
    fn a_bundle_needs_an_id_and_a_key_of_the_owners_own() {
        assert!(refused_by_play("com.examples.game", true).is_empty());
        let reasons = refused_by_play("com.example.game", false);
        assert!(reasons[0].contains("com.example") && reasons[1].contains("--release"));
    }

    #[test]
    fn ids_that_android_would_refuse_are_refused() {
        assert!(check_id("com.Example.my_game2").is_ok());
        for id in [
            "game",
            "com..game",
            "com.2048",
            "com.my-game",
            "com.игра",
            &"a.b".repeat(80),
        ] {
            assert!(check_id(id).is_err(), "{id}");
        }
    }
}
