//! An unfinished run, as the save holds it. `services::run` knows what is in it.

use crate::kernel::raw_json;
use std::sync::Arc;

const RECORDING_FIELD: &str = "recording";
/// Stands for the pages that are stored under keys of their own.
const APART_FIELD: &str = "pages_apart";

/// Cloning it is cheap.
#[derive(Clone)]
pub(crate) struct StoredRun {
    /// A JSON object, with the world in it.
    pub state: Arc<String>,
    pub recording: Option<Pages>,
}

/// A recording, as pieces of JSON. Only the last changes as the run goes on.
#[derive(Clone)]
pub(crate) struct Pages {
    pub full: Vec<Arc<str>>,
    pub last: Arc<str>,
}

/// How many pages are stored apart, and their checksum.
pub(super) type Receipt = (usize, u32);

/// Finds the pages that a receipt stands for.
pub(super) type FindPages<'a> = &'a dyn Fn(Receipt) -> Option<Vec<Arc<str>>>;

impl StoredRun {
    pub fn new(state: String, recording: Option<Pages>) -> Self {
        let state = Arc::new(state);
        Self { state, recording }
    }

    /// Whatever is wrong with it shows when it is loaded.
    pub fn parse(text: &str) -> Self {
        Self::parse_with(text, &|_| None)
    }

    pub(super) fn parse_with(text: &str, find_pages: FindPages) -> Self {
        let text = raw_json::compact(text);
        let Ok(mut fields) = raw_json::fields(&text) else {
            return Self::new(text, None);
        };
        let inline = raw_json::items(fields.remove(RECORDING_FIELD).unwrap_or_default());
        let apart = match fields.remove(APART_FIELD) {
            Some(receipt) => read_receipt(receipt).and_then(find_pages),
            None => Some(Vec::new()),
        };
        let recording = apart.and_then(|mut full| {
            full.extend(inline.into_iter().map(Arc::from));
            let last = full.pop()?;
            Some(Pages { full, last })
        });
        Self::new(raw_json::object(&fields), recording)
    }

    /// None, if it is damaged.
    pub fn fields(&self) -> raw_json::Fields<'_> {
        raw_json::fields(&self.state).unwrap_or_default()
    }

    /// All of it, but without a recording of more than `most_bytes`. The same run always gives
    /// the same text.
    pub fn to_text(&self, most_bytes: usize) -> String {
        let Ok(fields) = raw_json::fields(&self.state) else {
            return self.state.to_string();
        };
        let mut text = raw_json::object(&fields);
        if let Some(Pages { full, last }) = &self.recording {
            let pages = raw_json::list(&[full, std::slice::from_ref(last)].concat());
            if pages.len() <= most_bytes {
                raw_json::add_field(&mut text, RECORDING_FIELD, &pages);
            }
        }
        text
    }

    /// For when its full pages have been stored apart.
    pub(super) fn to_text_with(&self, (count, checksum): Receipt) -> String {
        let mut text = self.state.to_string();
        if let Some(pages) = &self.recording {
            raw_json::add_field(&mut text, RECORDING_FIELD, &raw_json::list(&[&pages.last]));
            if count > 0 {
                raw_json::add_field(&mut text, APART_FIELD, &format!("[{count},{checksum}]"));
            }
        }
        text
    }
}

/// Equal if they are at the same moment, whatever has become of their recordings.
impl PartialEq for StoredRun {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state || self.to_text(0) == other.to_text(0)
    }
}

fn read_receipt(text: &str) -> Option<Receipt> {
    let [count, checksum] = raw_json::items(text)[..] else {
        return None;
    };
    Some((count.parse().ok()?, checksum.parse().ok()?))
}
