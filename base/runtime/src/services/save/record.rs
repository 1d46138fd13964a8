//! A document together with the unfinished run that belongs to it. They are
//! stored as one text, so no kill can leave one newer than the other.

use super::set_aside::{SetAside, is_entry_for};
use super::stored_run::{FindPages, StoredRun};
use crate::kernel::{AnyDocument, Format};
use crate::kernel::{Refusal, raw_json};

/// With a space in them, no field of a game's own can have these names.
pub(crate) const RUN_FIELD: &str = "unfinished run";
pub(super) const SET_ASIDE_FIELD: &str = "set aside";

/// What a record may have besides its document.
pub(super) const MOST_RUN_BYTES: usize = 28 << 20;
/// A run that is only being kept leaves out a recording longer than this.
pub(super) const SHORT_RECORDING: usize = 128 << 10;

#[derive(Clone)]
pub(crate) struct Record {
    pub data: AnyDocument,
    pub run: Option<StoredRun>,
    pub set_aside: SetAside,
    /// Why each entry that reading it has set aside does not fit.
    pub misfits: Vec<String>,
    /// One of those that has the wrong shape, which may be damage and not a patch.
    pub damage: Option<String>,
}

impl Record {
    /// The longest text that is read.
    pub fn max_bytes(format: &Format) -> usize {
        format.max_bytes + MOST_RUN_BYTES
    }

    pub fn without_run(data: AnyDocument) -> Self {
        Self {
            data,
            run: None,
            set_aside: SetAside::default(),
            misfits: Vec::new(),
            damage: None,
        }
    }

    pub fn fresh(format: &Format) -> Self {
        Self::without_run(format.fresh())
    }

    pub fn parse(format: &Format, text: &str) -> Result<Self, Refusal> {
        Self::parse_with(format, text, &|_| None)
    }

    pub(super) fn parse_with(
        format: &Format,
        text: &str,
        find_pages: FindPages,
    ) -> Result<Self, Refusal> {
        let (document, ours) = split(text);
        let mut record = Self {
            run: ours
                .get(RUN_FIELD)
                .map(|run| StoredRun::parse_with(run, find_pages)),
            set_aside: SetAside::parse(ours.get(SET_ASIDE_FIELD).unwrap_or(&"")),
            ..Self::fresh(format)
        };
        record.read_data(&document)?;
        Ok(record)
    }

    fn read_data(&mut self, text: &str) -> Result<(), Refusal> {
        let format = self.data.format();
        let known = self.set_aside.entries.clone();
        let fitted = self.set_aside.read_with(format, format.parse(text)?)?;
        self.data = fitted.data;
        for misfit in fitted.misfits {
            if !known.iter().any(|entry| is_entry_for(entry, &misfit)) {
                self.misfits.push(misfit.why());
                if !misfit.is_unknown_name() {
                    self.damage.get_or_insert(misfit.why());
                }
            }
            self.set_aside.add_entry(misfit, format.version());
        }
        Ok(())
    }

    /// One line of JSON, without a recording of more than `most_recorded` bytes.
    pub fn to_text(&self, most_recorded: usize) -> Result<String, Refusal> {
        let run = self.run.as_ref().map(|run| run.to_text(most_recorded));
        Ok(with_run(&self.text_without_run()?, run.as_deref()))
    }

    /// It is refused if it would not load again.
    pub(super) fn text_without_run(&self) -> Result<String, Refusal> {
        let mut text = self.data.encode()?;
        self.data.format().decode(&text)?;
        if !self.set_aside.is_empty() {
            raw_json::add_field(&mut text, SET_ASIDE_FIELD, &self.set_aside.to_text());
        }
        Ok(text)
    }

    /// True if losing it would lose nothing.
    pub fn is_fresh(&self) -> bool {
        self.set_aside.is_empty() && self.same_progress(&Self::fresh(self.data.format()))
    }

    /// True if only their timestamps differ.
    pub fn same_progress(&self, other: &Self) -> bool {
        // As text, since NaN does not equal itself.
        let unstamped = |record: &Self| {
            let mut data = record.data.clone();
            data.stamp(0);
            (data.encode(), data)
        };
        let (own, theirs) = (unstamped(self), unstamped(other));
        self.run == other.run
            && self.set_aside.entries == other.set_aside.entries
            && (own.0 == theirs.0 || own.1 == theirs.1)
    }
}

/// `document` is what `text_without_run` gave.
pub(super) fn with_run(document: &str, run: Option<&str>) -> String {
    let mut text = document.to_owned();
    if let Some(run) = run {
        raw_json::add_field(&mut text, RUN_FIELD, run);
    }
    text
}

/// The game's own document, and the fields that are not its own.
pub(super) fn split(text: &str) -> (String, raw_json::Fields<'_>) {
    let mut fields = raw_json::fields(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    let mut ours = raw_json::Fields::new();
    for name in [RUN_FIELD, SET_ASIDE_FIELD] {
        ours.extend(fields.remove_entry(name));
    }
    if ours.is_empty() {
        return (text.to_owned(), ours);
    }
    (raw_json::object(&fields), ours)
}
