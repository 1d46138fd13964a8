//! Reads `assets/lang`, checking each file by itself. `text.rs` checks them against English.

mod columns;
mod merge;
mod names;
mod sheet;

use super::document::{self, Document, Value};
use super::keys::Keys;
use super::listing::Listing;
use super::plurals::Plurals;
use super::report::Report;
use super::{Build, Result, message, stock};
use heck::ToUpperCamelCase;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const RIGHT_TO_LEFT: [&str; 15] = [
    "ar", "ars", "ckb", "dv", "fa", "he", "iw", "ks", "nqo", "ps", "sd", "syr", "ug", "ur", "yi",
];

pub struct Language {
    /// Its TOML file, or else its column in a sheet.
    pub path: String,
    /// As in `pt-BR`.
    pub code: String,
    pub name: String,
    pub draft: bool,
    pub plurals: Plurals,
    pub entries: BTreeMap<String, Entry>,
    /// The keys that came from conversations. They have no variants of `Text`.
    pub spoken: BTreeSet<String>,
    has_toml: bool,
    /// The cell of each key that came from a sheet, or its line in a conversation.
    cells: BTreeMap<String, String>,
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub plural: bool,
    /// One string, or one for each category in `Plurals::needed`.
    pub forms: Vec<String>,
}

impl Entry {
    pub fn is_blank(&self) -> bool {
        self.forms.iter().any(|form| form.trim().is_empty())
    }
}

/// Both lists start with English.
pub struct Languages {
    /// With the stock strings that they have not replaced.
    pub own: Vec<Language>,
    pub stock: Vec<Language>,
    /// False if a file was left out, and so they cannot be held to each other.
    pub is_complete: bool,
}

pub(super) fn read_all(build: &mut Build) -> Languages {
    let errors_before = build.report.errors.len();
    let mut own = read(build.root, &mut build.own_files, "lang", build.report);
    let mut stock = read_stock(build.root, &mut build.stock_files, build.report);
    build
        .report
        .require(stock::add_strings(&mut own, &mut stock));
    Languages {
        own,
        stock,
        is_complete: build.report.errors.len() == errors_before,
    }
}

/// Only a game with the feature `online` downloads the text for that, or has to translate it.
pub fn read_stock(root: &Path, listing: &mut Listing, report: &mut Report) -> Vec<Language> {
    let mut languages = read(root, listing, "lang", report);
    if cfg!(feature = "online") {
        for online in read(root, listing, "online/lang", report) {
            if let Some(language) = languages.iter_mut().find(|it| it.code == online.code) {
                language.entries.extend(online.entries);
            }
        }
    }
    languages
}

/// English first, even if it has no file, and the rest by code.
fn read(root: &Path, listing: &mut Listing, folder: &str, report: &mut Report) -> Vec<Language> {
    let mut languages = Vec::new();
    let mut taken = Keys::new("Lang");
    for asset in listing.take(folder, &["toml"]) {
        let code = standard_code(&asset.name);
        let language = taken
            .add(&code.to_lowercase(), &asset.path, ())
            .and_then(|_| document::read(root, &asset.path))
            .and_then(|document| Language::new(&asset.path, code, document));
        languages.extend(report.require(language));
    }
    let sheets = listing.take(folder, &["csv", "tsv"]);
    merge::add_sheets(root, &sheets, &mut languages, report);
    if !languages.iter().any(Language::is_english) {
        let path = format!("{}/lang/en.toml", listing.top);
        languages.extend(report.require(Language::empty(&path, "en", "English")));
    }
    languages.sort_by_key(|language| (!language.is_english(), language.code.to_lowercase()));
    languages
}

impl Language {
    fn empty(path: &str, code: &str, name: &str) -> Result<Self> {
        let document = Document::from([("language.name".into(), Value::Text(name.into()))]);
        let mut language = Self::new(path, code.into(), document)?;
        language.has_toml = false;
        Ok(language)
    }

    fn new(path: &str, code: String, mut document: Document) -> Result<Self> {
        let well_formed = code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let plurals = if well_formed {
            Plurals::of(&code)
        } else {
            None
        };
        let Some(plurals) = plurals else {
            return Err(format!(
                "{path}: unknown language code; name it like fr.toml or pt-BR.toml"
            ));
        };
        let Some(Value::Text(name)) = document.remove("language.name") else {
            return Err(format!(
                "{path}: language.name is missing; add name = \"…\" under [language]"
            ));
        };
        let draft = match document.remove("language.draft") {
            None => false,
            Some(Value::Flag(draft)) => draft,
            Some(_) => {
                return Err(format!(
                    "{path}: language.draft: not a flag; write true or false, without quotes"
                ));
            }
        };
        let mut entries = BTreeMap::new();
        for (key, value) in document {
            let entry = match value {
                _ if key.starts_with("language.") => {
                    Err("[language] takes only name and draft; move it to another table".into())
                }
                Value::Text(text) => Ok(Entry {
                    plural: false,
                    forms: vec![text],
                }),
                Value::Inline(forms) => plural_entry(&forms, &plurals.needed),
                _ => Err("not text; put it in quotes".into()),
            };
            let entry = entry.map_err(|problem| format!("{path}: {key}: {problem}"))?;
            entries.insert(key, entry);
        }
        Ok(Self {
            path: path.into(),
            code,
            name,
            draft,
            plurals,
            entries,
            spoken: BTreeSet::new(),
            has_toml: true,
            cells: BTreeMap::new(),
        })
    }

    pub fn is_english(&self) -> bool {
        self.code == "en"
    }

    pub fn is_right_to_left(&self) -> bool {
        let mut tags = self.code.split('-');
        let language = tags.next().unwrap_or_default();
        match tags.find(|tag| tag.len() == 4) {
            Some(script) => ["Arab", "Hebr"].contains(&script),
            None => RIGHT_TO_LEFT.contains(&language),
        }
    }

    pub fn add_spoken(&mut self, key: String, entry: Entry, origin: &str) {
        self.entries.insert(key.clone(), entry);
        self.cells.insert(key.clone(), origin.into());
        self.spoken.insert(key);
    }

    /// How messages point at a key.
    pub fn origin(&self, key: &str) -> String {
        let place = self.cells.get(key).unwrap_or(&self.path);
        format!("{place}: {key}")
    }

    /// Everything that a player may see of this language, with its origin.
    pub fn strings(&self) -> Vec<(String, String)> {
        let mut strings = vec![(self.origin("language.name"), self.name.clone())];
        for (key, entry) in &self.entries {
            for form in &entry.forms {
                strings.push((self.origin(key), message::literal_text(form)));
            }
        }
        strings
    }
}

/// `PT_br` becomes `pt-BR`, and `zh-hant` becomes `zh-Hant`.
fn standard_code(name: &str) -> String {
    let tags = name
        .split(['-', '_'])
        .enumerate()
        .map(|(i, tag)| match (i, tag.len()) {
            (1.., 2) => tag.to_uppercase(),
            (1.., 4) => tag.to_upper_camel_case(),
            _ => tag.to_lowercase(),
        });
    tags.collect::<Vec<_>>().join("-")
}

fn plural_entry(forms: &Document, needed: &[&str]) -> Result<Entry> {
    let cure = format!("give text for {}", needed.join(", "));
    // Translators often add these two, which many languages use only for fractions or millions.
    let allowed = |form: &str| needed.contains(&form) || ["many", "other"].contains(&form);
    if let Some(form) = forms.keys().find(|form| !allowed(form)) {
        return Err(format!(
            "`{form}` is not a plural form of this language; {cure}"
        ));
    }
    let forms = needed.iter().map(|&category| match forms.get(category) {
        Some(Value::Text(text)) => Ok(text.clone()),
        _ => Err(format!("the plural form `{category}` is missing; {cure}")),
    });
    Ok(Entry {
        plural: true,
        forms: forms.collect::<Result<_>>()?,
    })
}
