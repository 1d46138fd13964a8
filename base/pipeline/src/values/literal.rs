//! Turns a value's Rust into the JSON that `base/runtime/src/pack/load` reads. Both come from one
//! text, so a game that has reloaded has what it would have been compiled with.
//!
//! | Rust | JSON |
//! |---|---|
//! | `[a, b]`, `(a, b)`, `b"ab"` | an array |
//! | `Name { a: 1, ..Name::PLAIN }` | `{"a":1}` |
//! | `Some(a)`, `&a`; `None` | `a`; `null` |
//! | a key, such as `Sprite::Coin` | its place |
//! | any other `Step::Stop` or `Vec2::new(1.0, 2.0)` | `["Stop"]`, `["new",1.0,2.0]` |
//! | `include_bytes!(…)`, `include_str!(…)` | `{"file":…}` |

use super::Values;
use std::collections::HashMap;

/// How `files::in_out_dir` begins, up to the quote.
pub const IN_OUT_DIR: &str = "concat!(env!(\"OUT_DIR\"), ";

/// It panics on a form that it does not know, as only the pipeline writes them.
pub struct Converter<'a> {
    values: &'a Values,
    /// What the game knows each included file by.
    file_names: &'a HashMap<String, String>,
    /// The entries of each part that has been named.
    parts: HashMap<&'a str, Vec<String>>,
    rest: &'a str,
}

impl<'a> Converter<'a> {
    pub fn new(values: &'a Values, file_names: &'a HashMap<String, String>) -> Self {
        Self {
            values,
            file_names,
            parts: HashMap::new(),
            rest: "",
        }
    }

    pub fn json_of(&mut self, literal: &'a str) -> String {
        self.rest = literal;
        self.value()
    }

    fn value(&mut self) -> String {
        self.skip("&");
        match self.rest.as_bytes() {
            [b'[', ..] => array(&self.entries("]")),
            [b'(', ..] => array(&self.entries(")")),
            [b'"' | b'\'', ..] => quoted(&self.text()),
            [b'b', b'"', ..] => {
                self.skip("b");
                let bytes = Vec::from_iter(self.text().chars().map(|byte| byte as u8));
                format!("{bytes:?}")
            }
            [b'-' | b'0'..=b'9', ..] => self.number(),
            _ => self.named(),
        }
    }

    /// From an opening bracket to `end`.
    fn entries(&mut self, end: &str) -> Vec<String> {
        self.rest = &self.rest[1..];
        let mut entries = Vec::new();
        while !self.skip(end) {
            entries.push(self.value());
            self.skip(",");
        }
        entries
    }

    fn named(&mut self) -> String {
        let path = self.word().trim_start_matches("super::");
        let (owner, name) = path.rsplit_once("::").unwrap_or(("", path));
        if let Some(places) = self.values.keys_of(owner)
            && let Some(place) = places.get(name)
        {
            return place.to_string();
        }
        if self.skip("{") {
            return self.fields();
        }
        match path {
            "true" | "false" => path.into(),
            "None" => "null".into(),
            "Some" => self.entries(")").concat(),
            "include_bytes!" | "include_str!" => self.file(),
            _ if self.values.items.contains_key(path) => self.part(path),
            _ => {
                let mut call = vec![quoted(name)];
                if self.rest.starts_with('(') {
                    call.extend(self.entries(")"));
                }
                array(&call)
            }
        }
    }

    fn fields(&mut self) -> String {
        let mut fields = Vec::new();
        while !self.skip("}") {
            let name = self.word();
            // The game knows what `..Place::PLAIN` stands for.
            if let Some(name) = name.strip_suffix(':') {
                fields.push(format!("\"{name}\":{}", self.value()));
            }
            self.skip(",");
        }
        format!("{{{}}}", fields.join(","))
    }

    fn file(&mut self) -> String {
        self.skip("(");
        self.skip(IN_OUT_DIR);
        let path = self.text();
        self.skip("))");
        format!("{{\"file\":\"{}\"}}", self.file_names[&path])
    }

    /// `STAMPS`, or `REGIONS[3]`.
    fn part(&mut self, name: &'a str) -> String {
        if !self.parts.contains_key(name) {
            let after = std::mem::replace(&mut self.rest, &self.values.items[name].literal);
            self.skip("&");
            let entries = self.entries("]");
            self.parts.insert(name, entries);
            self.rest = after;
        }
        if !self.skip("[") {
            return array(&self.parts[name]);
        }
        let place: usize = self.word().parse().expect("a place is a number");
        self.skip("]");
        self.parts[name][place].clone()
    }

    fn number(&mut self) -> String {
        let digits = self.word();
        if let Some(hex) = digits.strip_prefix("0x") {
            u64::from_str_radix(hex, 16)
                .expect("it is a number")
                .to_string()
        } else if digits.contains(['.', 'e']) {
            // Widened, it comes back as the very same `f32`.
            let number: f32 = digits.parse().expect("it is a number");
            format!("{:?}", f64::from(number))
        } else {
            digits.into()
        }
    }

    fn word(&mut self) -> &'a str {
        let is_an_end = |byte: u8| {
            matches!(
                byte,
                b' ' | b'\n' | b',' | b'(' | b')' | b'[' | b']' | b'{' | b'}'
            )
        };
        let length = self
            .rest
            .bytes()
            .position(is_an_end)
            .unwrap_or(self.rest.len());
        assert!(length > 0, "a value is missing before {:.40}", self.rest);
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }

    fn text(&mut self) -> String {
        let (text, rest) = split_text(self.rest);
        self.rest = rest;
        text
    }

    /// Passes over any spaces, and then `token` if that comes next.
    fn skip(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        let after = self.rest.strip_prefix(token);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }
}

/// What the string or character at the start of `code` holds, and the code after it.
pub fn split_text(code: &str) -> (String, &str) {
    let (quote, mut rest) = code.split_at(1);
    let mut text = String::new();
    loop {
        let is_special = |byte| byte == b'\\' || byte == quote.as_bytes()[0];
        let plain = rest
            .bytes()
            .position(is_special)
            .expect("a quote is closed");
        text += &rest[..plain];
        let Some(escape) = rest[plain..].strip_prefix('\\') else {
            return (text, &rest[plain + 1..]);
        };
        let (letter, length) = unescaped(escape);
        text.push(letter);
        rest = &escape[length..];
    }
}

/// `escape` begins after a backslash. This gives its character and its length.
fn unescaped(escape: &str) -> (char, usize) {
    let numbered = |hex| {
        u32::from_str_radix(hex, 16)
            .ok()
            .and_then(char::from_u32)
            .expect("it is a character")
    };
    match escape.as_bytes()[0] {
        b'n' => ('\n', 1),
        b'r' => ('\r', 1),
        b't' => ('\t', 1),
        b'0' => ('\0', 1),
        b'x' => (numbered(&escape[1..3]), 3),
        b'u' => {
            let end = escape.find('}').expect("a brace is closed");
            (numbered(&escape[2..end]), end + 1)
        }
        itself => (itself.into(), 1),
    }
}

fn array(entries: &[String]) -> String {
    format!("[{}]", entries.join(","))
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("text is plain data")
}
