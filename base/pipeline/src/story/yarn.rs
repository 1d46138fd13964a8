//! Splits a Yarn file into its nodes.

use super::statements::{self, Row, Statement};
use crate::{Result, keys};

pub struct Node {
    pub title: String,
    /// The file and the line of its title.
    pub origin: String,
    pub body: Vec<Statement>,
}

impl Node {
    /// With those inside its choices and conditions, in the order of the file.
    pub fn statements(&self) -> Vec<&Statement> {
        let mut all = Vec::new();
        statements::flatten(&self.body, &mut all);
        all
    }
}

pub fn read(path: &str, text: &str) -> Result<Vec<Node>> {
    let text = keys::composed(text)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let rows = text.lines().zip(1..);
    let rows = rows.map(|(text, number)| Row::new(path, number, text));
    let mut rows = rows.filter(|row| !row.text.is_empty()).peekable();
    let mut nodes = Vec::new();
    while let Some(first) = rows.peek() {
        let start = first.origin.clone();
        let mut title = None;
        loop {
            let Some(row) = rows.next() else {
                return Err(format!(
                    "{start}: no --- follows; begin a node with title: and its name, and then ---"
                ));
            };
            match row.text.split_once(':') {
                _ if row.text == "---" => break,
                Some((key, name)) if key.trim().eq_ignore_ascii_case("title") => {
                    title = Some((name.trim().to_owned(), row.origin));
                }
                // An editor keeps its own notes in the other headers.
                _ => {}
            }
        }
        let Some((title, origin)) = title else {
            return Err(format!(
                "{start}: this node has no title; add a line like title: Keeper"
            ));
        };
        let mut body = Vec::new();
        loop {
            match rows.next() {
                Some(row) if row.text == "===" => break,
                Some(row) if row.text != "---" => body.push(row),
                _ => {
                    return Err(format!(
                        "{origin}: this node never ends; add === after its last line"
                    ));
                }
            }
        }
        let body = statements::parse(&body)?;
        nodes.push(Node {
            title,
            origin,
            body,
        });
    }
    Ok(nodes)
}
