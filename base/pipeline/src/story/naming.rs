//! Gives each line a key that outlasts edits around it: its node, and its first words.

use super::line::Line;
use super::sheet;
use super::statements::{Kind, Statement};
use super::variables::Variables;
use super::yarn::Node;
use crate::Result;
use crate::languages::Language;
use heck::ToSnakeCase;
use std::collections::{BTreeMap, BTreeSet};

const MOST_WORDS: usize = 4;
/// Some scripts have no spaces.
const MOST_LETTERS: usize = 48;

/// How the keys of a node's lines begin.
pub fn prefix(title: &str) -> String {
    format!("talk.{}.", title.to_snake_case())
}

pub fn is_a_lines_key(key: &str) -> bool {
    key.starts_with("talk.") && key.split('.').count() == 3
}

/// `slug`, with a few digits that come from its whole `spelling`.
pub fn told_apart(slug: &str, spelling: &str) -> String {
    let digits = crc32fast::hash(spelling.as_bytes()) as u16;
    format!("{slug}_{digits:04x}")
        .trim_start_matches('_')
        .into()
}

/// `english` has the copies of the lines that are in translators' sheets.
pub fn name_lines(node: &mut Node, english: &Language, variables: &Variables) -> Result<()> {
    let prefix = prefix(&node.title);
    let mut lines = Vec::new();
    collect(&mut node.body, &mut lines);

    let mut taken = BTreeSet::new();
    for line in &mut lines {
        let Some(name) = &line.name else { continue };
        line.key = format!("{prefix}{}", name.to_snake_case());
        if !taken.insert(line.key.clone()) {
            return Err(format!(
                "{}: another line of this node has #line:{name}; rename one",
                line.origin
            ));
        }
    }
    lines.retain(|line| line.key.is_empty());

    // A line that is in a sheet keeps the key that it has there, whatever is added beside it.
    for line in &mut lines {
        let start = format!("{prefix}{}", slug(line));
        let words = [sheet::as_text(&line.words.english(variables))];
        let copies = english.entries.range(start.clone()..);
        let mut alike = copies.take_while(|(key, _)| key.starts_with(&start));
        if let Some((key, _)) =
            alike.find(|(key, copy)| copy.forms == words && !taken.contains(*key))
        {
            line.key = key.clone();
            taken.insert(key.clone());
        }
    }
    lines.retain(|line| line.key.is_empty());
    name_by_their_words(lines, &prefix, taken);
    Ok(())
}

/// Of lines that begin alike none gets the plain key, which may have been any one's before.
fn name_by_their_words(lines: Vec<&mut Line>, prefix: &str, mut taken: BTreeSet<String>) {
    let mut spellings = BTreeMap::<_, BTreeSet<_>>::new();
    for line in &lines {
        let alike = spellings.entry(slug(line)).or_default();
        alike.insert(line.words.spelling());
    }
    let mut repeats = BTreeMap::<_, usize>::new();
    for line in lines {
        let mut name = slug(line);
        if spellings[&name].len() > 1 {
            name = told_apart(&name, &line.words.spelling());
        }
        line.key = format!("{prefix}{name}");
        let count = repeats.entry(name.clone()).or_insert(1);
        while !taken.insert(line.key.clone()) {
            *count += 1;
            line.key = format!("{prefix}{name}_{count}");
        }
    }
}

fn slug(line: &Line) -> String {
    let mut first_words = line.words.slug();
    first_words.truncate(MOST_WORDS);
    if first_words.is_empty() {
        return "pause".into();
    }
    first_words.join("_").chars().take(MOST_LETTERS).collect()
}

fn collect<'a>(body: &'a mut [Statement], lines: &mut Vec<&'a mut Line>) {
    for statement in body {
        match &mut statement.kind {
            Kind::Say(line) => lines.push(line),
            Kind::Choose(choices) => {
                for (line, body) in choices {
                    lines.push(line);
                    collect(body, lines);
                }
            }
            Kind::If(branches) => {
                for branch in branches {
                    collect(&mut branch.body, lines);
                }
            }
            _ => {}
        }
    }
}
