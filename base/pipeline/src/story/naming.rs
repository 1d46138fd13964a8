//! Gives each line a key that outlasts edits around it: its node, and its first words.

use super::line::Line;
use super::statements::{Kind, Statement};
use super::yarn::Node;
use crate::Result;
use heck::ToSnakeCase;
use std::collections::{BTreeMap, BTreeSet};

const USUAL_WORDS: usize = 4;
/// For lines that begin alike.
const MOST_WORDS: usize = 12;
/// Some scripts have no spaces.
const LETTERS_A_WORD: usize = 12;

/// How the keys of a node's lines begin.
pub fn prefix(title: &str) -> String {
    format!("talk.{}.", title.to_snake_case())
}

pub fn is_a_lines_key(key: &str) -> bool {
    key.starts_with("talk.") && key.split('.').count() == 3
}

pub fn name_lines(node: &mut Node) -> Result<()> {
    let prefix = prefix(&node.title);
    let mut lines = Vec::new();
    collect(&mut node.body, &mut lines);

    let mut taken = BTreeSet::new();
    let mut alike = BTreeMap::<_, BTreeSet<_>>::new();
    for line in &mut lines {
        let Some(name) = &line.name else {
            let long = slug(line, MOST_WORDS);
            alike
                .entry(slug(line, USUAL_WORDS))
                .or_default()
                .insert(long);
            continue;
        };
        line.key = format!("{prefix}{}", name.to_snake_case());
        if !taken.insert(line.key.clone()) {
            return Err(format!(
                "{}: another line of this node has #line:{name}; rename one",
                line.origin
            ));
        }
    }
    let mut repeats = BTreeMap::<_, usize>::new();
    for line in lines.into_iter().filter(|line| line.name.is_none()) {
        let mut name = slug(line, USUAL_WORDS);
        if alike[&name].len() > 1 {
            name = slug(line, MOST_WORDS);
        }
        line.key = format!("{prefix}{name}");
        let count = repeats.entry(name.clone()).or_insert(1);
        while !taken.insert(line.key.clone()) {
            *count += 1;
            line.key = format!("{prefix}{name}_{count}");
        }
    }
    Ok(())
}

fn slug(line: &Line, words: usize) -> String {
    let mut first_words = line.words.slug();
    first_words.truncate(words);
    if first_words.is_empty() {
        return "pause".into();
    }
    let slug = first_words.join("_");
    slug.chars().take(words * LETTERS_A_WORD).collect()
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
