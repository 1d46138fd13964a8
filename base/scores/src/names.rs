//! What a player may be called.

use crate::refusal::{Cause, Refusal};

const MOST_CHARACTERS: usize = 32;

/// The name without the spaces round it. It is only ever stored and sent as text.
pub fn checked(name: &str) -> Result<&str, Refusal> {
    let name = name.trim();
    if !(1..=MOST_CHARACTERS).contains(&name.chars().count()) {
        return Err(Cause::Name.because(format!("a name has 1 to {MOST_CHARACTERS} characters")));
    }
    if let Some(letter) = name.chars().find(|&letter| is_unseen(letter)) {
        return Err(Cause::Name.because(format!("a name cannot have U+{:04X}", letter as u32)));
    }
    Ok(name)
}

/// These break a line, turn the text beside them, or show as nothing. The base keeps its markup
/// above the third plane.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(
            letter,
            '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
        )
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{40000}'..)
}

#[cfg(test)]
mod tests {
    use super::checked;

    #[test]
    fn any_text_that_shows_is_a_name() {
        for name in ["Ann", "Жук 2", "<b>'; --", "明", &"é".repeat(32)] {
            assert_eq!(checked(&format!(" {name}\n")).unwrap(), name);
        }
        for name in [
            "",
            " ",
            "a\nb",
            "a\0",
            "\u{202e}nnA",
            "\u{3164}",
            "\u{50000}",
            &"a".repeat(33),
        ] {
            assert!(checked(name).is_err(), "{name:?}");
        }
    }
}
