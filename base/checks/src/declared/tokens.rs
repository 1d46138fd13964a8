//! Cuts Rust source into tokens, with no comments and with brackets nested.

#[derive(Clone, PartialEq)]
pub enum Token {
    /// A name, a keyword or a number.
    Word(String),
    /// What is inside a string's quotes.
    Text(String),
    Mark(char),
    /// The opening bracket, and what is inside. Angle brackets are marks.
    Group(char, Vec<Token>),
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own == word)
    }
}

pub fn tokens(mut source: &str) -> Vec<Token> {
    group(&mut source)
}

/// The parts between commas, except for commas inside angle brackets.
pub fn list(tokens: &[Token]) -> Vec<&[Token]> {
    let mut depth = 0_u32;
    let mut in_a_value = false;
    let is_divider = |token: &Token| {
        match token {
            // In a discriminant, `<<` is a shift.
            Token::Mark('=') if depth == 0 => in_a_value = true,
            Token::Mark('<') if !in_a_value => depth += 1,
            Token::Mark('>') => depth = depth.saturating_sub(1),
            Token::Mark(',') if depth == 0 => {
                in_a_value = false;
                return true;
            }
            _ => {}
        }
        false
    };
    let parts = tokens.split(is_divider);
    parts.filter(|part| !part.is_empty()).collect()
}

/// The tokens as text again, with no spaces.
pub fn spell(tokens: &[Token]) -> String {
    let spell_one = |token: &Token| match token {
        Token::Word(word) => word.clone(),
        Token::Text(text) => format!("\"{text}\""),
        Token::Mark(mark) => mark.to_string(),
        Token::Group(_, inside) => format!("({})", spell(inside)),
    };
    tokens.iter().map(spell_one).collect()
}

/// Takes all up to the closing bracket, and that too.
fn group(rest: &mut &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if rest.starts_with("//") {
            take_through(rest, "\n");
        } else if rest.starts_with("/*") {
            skip_comment(rest);
        } else if is_in_a_word(first) {
            tokens.push(word_or_raw_text(rest));
        } else {
            *rest = &rest[first.len_utf8()..];
            match first {
                '(' | '[' | '{' => tokens.push(Token::Group(first, group(rest))),
                ')' | ']' | '}' => break,
                '"' => tokens.push(quoted(rest, '"')),
                '\'' if is_a_character(rest) => tokens.push(quoted(rest, '\'')),
                _ if first.is_whitespace() || first == '\u{feff}' => {}
                _ => tokens.push(Token::Mark(first)),
            }
        }
    }
    tokens
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// After an apostrophe, which may also begin a lifetime.
fn is_a_character(rest: &str) -> bool {
    rest.starts_with('\\') || rest.chars().nth(1) == Some('\'')
}

fn word_or_raw_text(rest: &mut &str) -> Token {
    let length = rest.find(|letter| !is_in_a_word(letter));
    let (word, after) = rest.split_at(length.unwrap_or(rest.len()));
    *rest = after;
    if !matches!(word, "r" | "br" | "cr") || !after.starts_with(['#', '"']) {
        return Token::Word(word.into());
    }
    *rest = after.trim_start_matches('#');
    let hashes = &after[..after.len() - rest.len()];
    let Some(text) = rest.strip_prefix('"') else {
        // A raw name, such as `r#type`.
        return word_or_raw_text(rest);
    };
    *rest = text;
    Token::Text(take_through(rest, &format!("\"{hashes}")).into())
}

fn quoted(rest: &mut &str, quote: char) -> Token {
    let mut is_escaped = false;
    let closes = |letter| {
        let closes = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        closes
    };
    let (text, after) = rest.split_once(closes).unwrap_or((rest, ""));
    *rest = after;
    Token::Text(text.into())
}

fn skip_comment(rest: &mut &str) {
    *rest = &rest["/*".len()..];
    let mut open = 1;
    while open > 0 {
        open += take_through(rest, "*/").matches("/*").count();
        open -= 1;
    }
}

/// Gives what comes before `end`.
fn take_through<'a>(rest: &mut &'a str, end: &str) -> &'a str {
    let (taken, after) = rest.split_once(end).unwrap_or((rest, ""));
    *rest = after;
    taken
}
