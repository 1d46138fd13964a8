//! Editors and git save the same text in different ways. It is worked on in one of them, and
//! written back as it was found.

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `None` for a binary file.
pub fn decode(contents: &[u8]) -> Option<&str> {
    if contents.contains(&0) {
        return None;
    }
    str::from_utf8(contents).ok()
}

/// Text with LF line endings and no byte order mark. A binary file is left as it is.
pub fn plain(contents: Vec<u8>) -> Vec<u8> {
    match decode(&contents) {
        Some(text) => {
            let text = text.trim_start_matches(BYTE_ORDER_MARK);
            text.replace("\r\n", "\n").into_bytes()
        }
        None => contents,
    }
}

/// How a text file was saved.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub crlf: bool,
    pub byte_order_mark: bool,
}

impl Style {
    pub fn of(contents: &[u8]) -> Self {
        let text = decode(contents).unwrap_or_default();
        Self {
            crlf: text.contains("\r\n"),
            byte_order_mark: text.starts_with(BYTE_ORDER_MARK),
        }
    }

    /// The opposite of [`plain`].
    pub fn apply(self, contents: Vec<u8>) -> Vec<u8> {
        let Some(text) = decode(&contents) else {
            return contents;
        };
        let mut text = text.to_owned();
        if self.crlf {
            text = text.replace('\n', "\r\n");
        }
        if self.byte_order_mark {
            text.insert_str(0, BYTE_ORDER_MARK);
        }
        text.into_bytes()
    }
}
