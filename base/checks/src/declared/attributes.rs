//! What the attributes before a type, a variant or a field tell serde.

use super::tokens::{Token, list, spell};

#[derive(Default)]
pub struct Attributes {
    pub derives_deserialize: bool,
    /// A module's `#[path]`.
    pub path: Option<String>,
    /// Each part of each `#[serde(…)]`: its name, and its value if it has one.
    pub serde: Vec<(String, String)>,
}

impl Attributes {
    /// Reads those at the start of `tokens`, and gives what follows them and any `pub`.
    pub fn before(mut tokens: &[Token]) -> (Self, &[Token]) {
        use Token::{Group, Mark};
        let mut attributes = Self::default();
        loop {
            tokens = match tokens {
                [Mark('#'), Mark('!'), Group(..), rest @ ..] => rest,
                [Mark('#'), Group(_, inside), rest @ ..] => {
                    attributes.add(inside);
                    rest
                }
                [word, Group('(', place), rest @ ..] if word.is("pub") && is_a_place(place) => rest,
                [word, rest @ ..] if word.is("pub") => rest,
                _ => return (attributes, tokens),
            };
        }
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let (_, value) = self.serde.iter().find(|(own, _)| own == name)?;
        Some(value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// What a field or a variant called `name` is stored as, under its owner's `rename_all`.
    pub fn stored_name(&self, name: &str, rule: Option<&str>) -> String {
        match (self.value("rename"), rule) {
            (Some(renamed), _) => renamed.into(),
            (None, Some(rule)) => recased(name, rule),
            (None, None) => name.into(),
        }
    }

    fn add(&mut self, attribute: &[Token]) {
        match attribute {
            [name, Token::Mark('='), Token::Text(path)] if name.is("path") => {
                self.path = Some(path.clone());
            }
            [name, Token::Group(_, inside)] if name.is("derive") => {
                self.derives_deserialize |= inside.iter().any(|token| token.is("Deserialize"));
            }
            [name, Token::Group(_, inside)] if name.is("cfg_attr") => {
                for conditional in list(inside) {
                    self.add(conditional);
                }
            }
            [name, Token::Group(_, inside)] if name.is("serde") => {
                for part in list(inside) {
                    let value = match &part[1..] {
                        [Token::Mark('='), Token::Text(text)] => text.clone(),
                        other => spell(other),
                    };
                    self.serde.push((spell(&part[..1]), value));
                }
            }
            _ => {}
        }
    }
}

/// As in `pub(crate)`, and not the tuple in `pub (u8, u8)`.
fn is_a_place(tokens: &[Token]) -> bool {
    match tokens {
        [only] => only.is("crate") || only.is("super") || only.is("self"),
        [first, ..] => first.is("in"),
        [] => false,
    }
}

fn recased(name: &str, rule: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    let pascal: String = snake
        .split('_')
        .map(|word| with_first(word, char::to_ascii_uppercase))
        .collect();
    match rule {
        "lowercase" => name.to_ascii_lowercase(),
        "UPPERCASE" => name.to_ascii_uppercase(),
        "PascalCase" => pascal,
        "camelCase" => with_first(&pascal, char::to_ascii_lowercase),
        "snake_case" => snake,
        "SCREAMING_SNAKE_CASE" => snake.to_ascii_uppercase(),
        "kebab-case" => snake.replace('_', "-"),
        "SCREAMING-KEBAB-CASE" => snake.replace('_', "-").to_ascii_uppercase(),
        // One rule for reading and another for writing.
        _ => format!("{name}{rule}"),
    }
}

fn with_first(word: &str, change: fn(&char) -> char) -> String {
    let mut letters = word.chars();
    let first = letters.next().as_ref().map(change);
    first.into_iter().chain(letters).collect()
}
