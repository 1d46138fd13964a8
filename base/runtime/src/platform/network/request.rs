//! What to ask a server for, and what is never sent.

use super::Failure;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

const LONGEST_SECONDS: f64 = 600.0;

/// A request, with a limit of 10 seconds and of 1 MB for its response.
///
/// ```
/// use game::prelude::scenes::*;
///
/// let request = Request::get("https://example.com/news").query("for", "Ann & Bob");
/// assert_eq!(request.url, "https://example.com/news?for=Ann%20%26%20Bob");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// Such as `GET` or `PUT`.
    pub method: &'static str,
    /// It must be HTTPS, unless its host is `localhost` or `127.0.0.1`.
    pub url: String,
    /// Each name and value.
    pub headers: Vec<(&'static str, String)>,
    /// A `GET` has none.
    pub body: Vec<u8>,
    /// In seconds, until the last byte of the response. It may be up to 600.
    pub time_limit: f64,
    /// The most bytes in the response's body.
    pub size_limit: usize,
}

impl Request {
    /// Asks for what is at `url`.
    pub fn get(url: impl Into<String>) -> Self {
        Self {
            method: "GET",
            url: url.into(),
            headers: Vec::new(),
            body: Vec::new(),
            time_limit: 10.0,
            size_limit: 1 << 20,
        }
    }

    /// Sends `body` to `url`.
    pub fn post(url: impl Into<String>, body: impl Into<Vec<u8>>) -> Self {
        Self {
            method: "POST",
            body: body.into(),
            ..Self::get(url)
        }
    }

    /// Like `post`, with the header that JSON needs.
    pub fn post_json(url: impl Into<String>, json: &Value) -> Self {
        Self::post(url, json.to_string()).header("Content-Type", "application/json")
    }

    /// Adds `name=value` to the address. The value may be any text.
    pub fn query(mut self, name: &str, value: impl ToString) -> Self {
        let sign = if self.url.contains('?') { '&' } else { '?' };
        let value = value.to_string();
        let value = utf8_percent_encode(&value, NON_ALPHANUMERIC);
        self.url += &format!("{sign}{name}={value}");
        self
    }

    /// In a browser, the server must allow it.
    pub fn header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// Sets that field.
    pub fn time_limit(mut self, seconds: f64) -> Self {
        self.time_limit = seconds;
        self
    }

    /// Sets that field.
    pub fn size_limit(mut self, bytes: usize) -> Self {
        self.size_limit = bytes;
        self
    }

    pub(super) fn check(&self) -> Result<(), Failure> {
        let is_a_word = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        let is_a_header = |(name, value): &(&str, String)| {
            is_a_word(name) && !name.contains(':') && value.split(' ').all(is_a_word)
        };
        let why = if !self.url.starts_with("https://") && !self.is_to_this_machine() {
            "the address must begin with https://"
        } else if !is_a_word(&self.url) {
            "the address has a space, or is not ASCII; add such text with query"
        } else if !self.headers.iter().all(is_a_header) {
            "a header is not one line of ASCII"
        } else if !(0.001..=LONGEST_SECONDS).contains(&self.time_limit) {
            "the time limit must be from 0.001 to 600 seconds"
        } else {
            return Ok(());
        };
        Err(Failure::Invalid(why.into()))
    }

    /// True only of plain HTTP.
    pub(super) fn is_to_this_machine(&self) -> bool {
        let Some(rest) = self.url.strip_prefix("http://") else {
            return false;
        };
        let place = rest.split(['/', '?']).next().unwrap_or_default();
        let (host, port) = place.split_once(':').unwrap_or((place, "80"));
        ["localhost", "127.0.0.1"].contains(&host) && port.parse::<u16>().is_ok()
    }

    /// A name and a value on alternate lines.
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    pub(super) fn header_lines(&self) -> String {
        let lines = |(name, value): &(&str, String)| format!("{name}\n{value}\n");
        self.headers.iter().map(lines).collect()
    }
}
