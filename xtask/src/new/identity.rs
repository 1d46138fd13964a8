//! A name, title and id that Cargo, Android and every desktop will take.

use anyhow::{Result, ensure};
use heck::ToTitleCase;

const LONGEST: usize = 64;
/// Rust's keywords and crates, Cargo's own folders, and the file names that Windows keeps.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield alloc core proc_macro std test \
    build deps examples incremental aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

#[derive(Debug)]
pub struct Identity {
    pub name: String,
    pub title: String,
    pub id: String,
}

impl Identity {
    pub fn new(name: String, title: Option<String>, id: Option<String>) -> Result<Self> {
        let plain = name
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_');
        ensure!(
            plain && name.starts_with(|c: char| c.is_ascii_lowercase()) && name.len() <= LONGEST,
            "a name is up to {LONGEST} of a-z, 0-9, - and _, starting with a letter; --title takes any text"
        );
        let word = name.replace('-', "_");
        ensure!(
            !RESERVED.split(' ').any(|reserved| reserved == word),
            "the name {name:?} is reserved"
        );

        let title = match title {
            Some(title) => title.trim().to_owned(),
            None => name.to_title_case(),
        };
        let one_line =
            (1..=LONGEST).contains(&title.chars().count()) && !title.contains(char::is_control);
        ensure!(one_line, "a title is one line of 1 to {LONGEST} characters");

        let id = id.unwrap_or_else(|| default_id(&name));
        crate::apk::check_id(&id)?;
        Ok(Self { name, title, id })
    }
}

/// The id of a game whose owner has not chosen one.
pub fn default_id(name: &str) -> String {
    format!("com.example.{}", name.replace('-', "_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_and_id_follow_from_the_name() {
        let identity = Identity::new("space-rocks".into(), None, None).unwrap();
        assert_eq!(
            [identity.title, identity.id],
            ["Space Rocks", "com.example.space_rocks"]
        );
    }

    #[test]
    fn what_cargo_android_or_windows_would_refuse_is_refused() {
        for name in [
            "",
            "2048",
            "My Game",
            "../up",
            "игра",
            "fn",
            "build",
            "con",
            &"x".repeat(65),
        ] {
            assert!(Identity::new(name.into(), None, None).is_err(), "{name:?}");
        }
        assert!(Identity::new("rocks".into(), Some("two\nlines".into()), None).is_err());
        assert!(Identity::new("rocks".into(), None, Some("rocks".into())).is_err());
    }
}
