//! `Conversation` keys and the `Story` trait, from the Yarn files in `assets/conversations`.
//! `docs/dialogue.md` says which parts of Yarn are read.

mod calls;
mod expression;
mod line;
mod naming;
mod sheet;
mod statements;
mod steps;
mod variables;
mod yarn;

use super::keys::Keys;
use super::languages::{Entry, Language};
use super::renamed::Names;
use super::sprites::Catalogue;
use super::values::Values;
use super::{Build, Result, files};
use calls::Calls;
use line::Line;
use statements::Statement;
use std::collections::{BTreeMap, BTreeSet};
use variables::Variables;
use yarn::Node;

const KIND: &str = "Conversation";

/// Every conversation, checked against the others.
pub struct Story {
    nodes: Keys<Node>,
    variables: Variables,
    calls: Calls,
    /// The lines as a CSV file for translators, with what they have done so far.
    pub sheet: Vec<u8>,
}

/// Reads the conversations, and adds their lines to English, which is the first language.
/// If any is at fault, the report has that and the result is `None`.
pub(super) fn read(build: &mut Build, languages: &mut [Language]) -> Option<Story> {
    let errors_before = build.report.errors.len();
    let mut unnamed = Vec::new();
    for asset in build.own_files.take("conversations", &["yarn"]) {
        let text = files::read_text(build.root, &asset.path);
        let read = text.and_then(|text| yarn::read(&asset.path, &text));
        unnamed.extend(build.report.require(read).unwrap_or_default());
    }
    if build.report.errors.len() > errors_before {
        return None;
    }
    let statements: Vec<_> = unnamed.iter().flat_map(Node::statements).collect();
    let variables = Variables::of(&statements, &mut build.report.warnings);
    let variables = build.report.require(variables)?;
    let calls = build.report.require(Calls::of(&statements, &variables))?;

    let mut nodes = Keys::new(KIND);
    for mut node in unnamed {
        build
            .report
            .require(naming::name_lines(&mut node, &languages[0], &variables));
        let [title, origin] = [&node.title, &node.origin].map(String::clone);
        build.report.require(nodes.add(&title, &origin, node));
    }
    if build.report.errors.len() > errors_before {
        return None;
    }
    let mut story = Story {
        nodes,
        variables,
        calls,
        sheet: Vec::new(),
    };
    // Before English has today's words, while it still shows what was translated.
    story.sheet = sheet::write(&story, languages);
    for line in story.lines() {
        for (key, text) in line.strings(&story.variables) {
            add_string(
                &mut languages[0],
                key,
                text,
                &line.origin,
                &mut build.report.warnings,
            );
        }
    }
    drop_leftovers(languages, &mut build.report.warnings);
    Some(story)
}

/// The Yarn file has the English. A translator's sheet has a copy, which tells what was translated.
fn add_string(
    english: &mut Language,
    key: String,
    text: String,
    origin: &str,
    warnings: &mut Vec<String>,
) {
    if english.spoken.contains(&key) {
        return;
    }
    let entry = Entry {
        plural: false,
        forms: vec![text],
    };
    if sheet::former_words(english, &key, &entry.forms[0]).is_some() {
        warnings.push(format!(
            "{}: {origin} now has other words, and those are used; \
             run cargo xtask lines, and have the line translated again",
            english.origin(&key)
        ));
    }
    english.add_spoken(key, entry, origin);
}

/// A writer who cuts a line need not first hunt down its translations.
fn drop_leftovers(languages: &mut [Language], warnings: &mut Vec<String>) {
    let spoken = languages[0].spoken.clone();
    if spoken.is_empty() {
        return;
    }
    // English has each speaker that a sheet has, but not one that only a TOML file has.
    let known: BTreeSet<_> = languages[0].entries.keys().cloned().collect();
    let is_left_over = |key: &str| naming::is_a_lines_key(key) && !spoken.contains(key);
    for language in languages {
        if let Some(key) = language.entries.keys().find(|key| is_left_over(key)) {
            warnings.push(format!(
                "{}: no line has this key; if its first words have changed, \
                     end the line with #line:{}, and otherwise remove this",
                language.origin(key),
                key.rsplit('.').next().unwrap_or_default()
            ));
        }
        language.entries.retain(|key, _| !is_left_over(key));
        language
            .entries
            .retain(|key, _| !key.starts_with("speaker.") || known.contains(key));
    }
}

impl Story {
    /// What is said and what may be chosen, in the order of the files.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        let statements = self.nodes.iter().flat_map(|(_, node)| node.statements());
        statements.flat_map(Statement::lines)
    }

    /// The keys, and the pack's tables. `texts` has each string's place in a language's table.
    pub fn code(
        &self,
        texts: &BTreeMap<String, usize>,
        sprites: &Catalogue,
        names: &mut Names,
        values: &mut Values,
    ) -> Result<String> {
        let doc = "A node of a file in `assets/conversations`.";
        let variants = self.nodes.variants();
        values.add(
            "STORY",
            "&StoryData",
            steps::literal(self, texts, sprites, names)?,
        );
        Ok(names.declare(KIND, doc, &variants) + &values.add_keys(KIND, &variants))
    }

    /// The trait that the game's rules implement.
    pub fn trait_code(&self) -> String {
        self.calls.trait_code(&self.variables)
    }
}
