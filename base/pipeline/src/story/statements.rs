//! Reads the body of a node: lines, choices with what is indented under them, and commands.

use super::expression::{self, Expression};
use super::line::{self, Line};
use crate::Result;

const DEEPEST: usize = 32;
const TAB_WIDTH: usize = 8;

/// One line of the file, without its comment.
pub struct Row<'a> {
    pub text: &'a str,
    indent: usize,
    pub origin: String,
}

pub struct Statement {
    pub origin: String,
    pub kind: Kind,
}

pub enum Kind {
    Say(Line),
    Choose(Vec<(Line, Vec<Statement>)>),
    /// The first branch whose condition holds is taken.
    If(Vec<Branch>),
    Jump(String),
    Declare(String, Expression),
    Set(String, Expression),
    /// A command of the game's own, word by word.
    Call(Vec<String>),
    Stop,
}

pub struct Branch {
    pub origin: String,
    pub condition: Expression,
    pub body: Vec<Statement>,
}

impl<'a> Row<'a> {
    pub fn new(path: &str, number: usize, text: &'a str) -> Self {
        let blanks = text.chars().take_while(|c| c.is_whitespace());
        Self {
            text: line::split_at_unescaped(text, "//").0.trim(),
            indent: blanks.map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum(),
            origin: format!("{path}: line {number}"),
        }
    }

    /// Its first word and the rest, if it is a command.
    fn command(&self) -> Result<Option<(&'a str, &'a str)>> {
        let Some(rest) = self.text.strip_prefix("<<") else {
            return Ok(None);
        };
        match rest.rsplit_once(">>") {
            Some((inside, "")) if !inside.contains("<<") => {
                let inside = inside.trim();
                let end = inside.find([' ', '\t', '(']).unwrap_or(inside.len());
                Ok(Some((&inside[..end], inside[end..].trim())))
            }
            _ => Err(self.blame("a command must end with >>; give it a line of its own".into())),
        }
    }

    fn blame(&self, problem: String) -> String {
        format!("{}: {problem}", self.origin)
    }
}

impl Statement {
    /// What it says or offers itself, and not what is under it.
    pub fn lines(&self) -> Vec<&Line> {
        match &self.kind {
            Kind::Say(line) => vec![line],
            Kind::Choose(choices) => choices.iter().map(|(line, _)| line).collect(),
            _ => Vec::new(),
        }
    }
}

pub fn flatten<'a>(body: &'a [Statement], all: &mut Vec<&'a Statement>) {
    for statement in body {
        all.push(statement);
        match &statement.kind {
            Kind::Choose(choices) => choices.iter().for_each(|(_, body)| flatten(body, all)),
            Kind::If(branches) => branches
                .iter()
                .for_each(|branch| flatten(&branch.body, all)),
            _ => {}
        }
    }
}

pub fn parse(rows: &[Row]) -> Result<Vec<Statement>> {
    parse_whole(rows, 0)
}

fn parse_whole(mut rows: &[Row], depth: usize) -> Result<Vec<Statement>> {
    let body = parse_block(&mut rows, depth)?;
    match rows.first() {
        Some(row) => Err(row.blame(format!(
            "{} has no <<if>>; add one, or indent the two alike",
            row.text
        ))),
        None => Ok(body),
    }
}

/// It takes rows up to the end of a branch.
fn parse_block(rows: &mut &[Row], depth: usize) -> Result<Vec<Statement>> {
    let mut body = Vec::new();
    while let Some(row) = rows.first() {
        if depth > DEEPEST {
            return Err(row.blame(format!(
                "nested over {DEEPEST} deep; move this part to a node of its own"
            )));
        }
        let kind = match row.command()? {
            Some(("elseif" | "else" | "endif", _)) => break,
            Some(("if", _)) => Kind::If(parse_branches(rows, depth)?),
            None if row.text.starts_with("->") => Kind::Choose(parse_choices(rows, depth)?),
            Some((name, rest)) => {
                *rows = &rows[1..];
                parse_command(name, rest).map_err(|problem| row.blame(problem))?
            }
            None => {
                *rows = &rows[1..];
                let line = Line::spoken(row.text, &row.origin);
                Kind::Say(line.map_err(|problem| row.blame(problem))?)
            }
        };
        let origin = row.origin.clone();
        body.push(Statement { origin, kind });
    }
    Ok(body)
}

fn parse_branches(rows: &mut &[Row], depth: usize) -> Result<Vec<Branch>> {
    let first = &rows[0];
    let mut branches = Vec::new();
    let mut has_else = false;
    while let Some(row) = rows.split_off_first() {
        let condition = match row.command()? {
            Some(("endif", _)) => return Ok(branches),
            _ if has_else => Err("nothing may follow <<else>> but <<endif>>; move it up".into()),
            Some(("else", "")) => {
                has_else = true;
                Ok(Expression::Flag(true))
            }
            Some(("if" | "elseif", condition)) => expression::parse(condition),
            _ => Err("<<else>> takes no condition; write <<elseif …>>".into()),
        };
        branches.push(Branch {
            origin: row.origin.clone(),
            condition: condition.map_err(|problem| row.blame(problem))?,
            body: parse_block(rows, depth + 1)?,
        });
    }
    Err(first.blame("this <<if>> never ends; add <<endif>>".into()))
}

fn parse_choices(rows: &mut &[Row], depth: usize) -> Result<Vec<(Line, Vec<Statement>)>> {
    let mut choices = Vec::new();
    while let Some(row) = rows.first()
        && let Some(text) = row.text.strip_prefix("->")
    {
        let under = rows[1..].iter().take_while(|own| own.indent > row.indent);
        let (body, rest) = rows[1..].split_at(under.count());
        *rows = rest;
        let line = Line::choice(text, &row.origin).map_err(|problem| row.blame(problem))?;
        choices.push((line, parse_whole(body, depth + 1)?));
    }
    Ok(choices)
}

fn parse_command(name: &str, rest: &str) -> Result<Kind> {
    match name {
        "Jump" | "Stop" | "Set" | "Declare" | "If" | "Else" | "Elseif" | "Endif" => Err(format!(
            "<<{name}>> begins with a capital; write <<{}>>",
            name.to_lowercase()
        )),
        "jump" => Ok(Kind::Jump(rest.into())),
        "stop" => Ok(Kind::Stop),
        "set" => {
            let (variable, value) = expression::parse_assignment(rest)?;
            Ok(Kind::Set(variable, value))
        }
        "declare" => {
            // The value says the type.
            let typeless = match rest.rsplit_once(" as ") {
                Some((start, kind)) if kind.trim().chars().all(char::is_alphabetic) => start,
                _ => rest,
            };
            let (variable, value) = expression::parse_assignment(typeless)?;
            Ok(Kind::Declare(variable, value))
        }
        "detour" | "return" | "once" | "endonce" | "enum" | "call" | "wait" => Err(format!(
            "Yarn's <<{name}>> is not supported; docs/dialogue.md lists what is"
        )),
        _ => {
            let words = rest.split_whitespace().map(|word| word.trim_matches('"'));
            Ok(Kind::Call(
                [name].into_iter().chain(words).map(String::from).collect(),
            ))
        }
    }
}
