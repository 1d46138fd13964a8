//! Git sees a conflict when two sides change lines that touch. Where the base changed only
//! comments there is none: the result is the owner's code with the base's comments.

use super::Sides;

pub struct Settled {
    pub text: String,
    pub conflicts_left: usize,
}

/// `marked` is Rust with conflict markers in the diff3 style.
pub fn settle(marked: &str) -> Settled {
    let mut settled = Settled {
        text: String::new(),
        conflicts_left: 0,
    };
    let lines: Vec<_> = marked.split_inclusive('\n').collect();
    let mut rest = &lines[..];
    while let Some((before, conflict, after)) = next_conflict(rest) {
        settled.text += &before.concat();
        match combine(&conflict.sides) {
            Some(combined) => settled.text += &combined,
            None => {
                settled.text += &conflict.with_markers.concat();
                settled.conflicts_left += 1;
            }
        }
        rest = after;
    }
    settled.text += &rest.concat();
    settled
}

type Lines<'a> = &'a [&'a str];

struct Conflict<'a> {
    with_markers: Lines<'a>,
    sides: Sides<Vec<Commented<'a>>>,
}

/// A line of code, and the comments and blank lines above it.
struct Commented<'a> {
    comments: String,
    /// Empty for the line that follows the conflict.
    code: &'a str,
}

/// Gives the lines before the first conflict, that conflict, and the lines after it.
fn next_conflict<'a>(lines: Lines<'a>) -> Option<(Lines<'a>, Conflict<'a>, Lines<'a>)> {
    let find = |marker: &str, from: usize| {
        (from..lines.len()).find(|&index| lines[index].starts_with(marker))
    };
    let yours = find("<<<<<<<", 0)?;
    let ancestor = find("|||||||", yours)?;
    let new = find("=======", ancestor)?;
    let end = find(">>>>>>>", new)?;
    let conflict = Conflict {
        with_markers: &lines[yours..=end],
        sides: Sides {
            yours: attach_comments(&lines[yours + 1..ancestor]),
            ancestor: attach_comments(&lines[ancestor + 1..new]),
            new: attach_comments(&lines[new + 1..end]),
        },
    };
    Some((&lines[..yours], conflict, &lines[end + 1..]))
}

fn attach_comments<'a>(lines: Lines<'a>) -> Vec<Commented<'a>> {
    let mut attached = Vec::new();
    let mut comments = String::new();
    for &line in lines {
        if line.trim().is_empty() || line.trim_start().starts_with("//") {
            comments += line;
        } else {
            attached.push(Commented {
                comments,
                code: line,
            });
            comments = String::new();
        }
    }
    attached.push(Commented { comments, code: "" });
    attached
}

/// `None` for a real conflict.
fn combine(sides: &Sides<Vec<Commented>>) -> Option<String> {
    let code = |line: &Commented| line.code.to_owned();
    if !sides
        .ancestor
        .iter()
        .map(code)
        .eq(sides.new.iter().map(code))
    {
        return None;
    }
    let only_edited = sides.yours.len() == sides.ancestor.len();
    let mut originals = sides.ancestor.iter().zip(&sides.new).peekable();
    let mut combined = String::new();
    for line in &sides.yours {
        match originals.next_if(|(old, _)| only_edited || old.code == line.code) {
            Some((old, new)) => combined += merge(&old.comments, &line.comments, &new.comments)?,
            None => combined += &line.comments,
        }
        combined += line.code;
    }
    // A line of the base is gone from the owner's side, so its comment has no sure place.
    if originals.peek().is_some() {
        return None;
    }
    Some(combined)
}

fn merge<'a>(ancestor: &str, yours: &'a str, new: &'a str) -> Option<&'a str> {
    if yours == ancestor {
        Some(new)
    } else if new == ancestor || new == yours {
        Some(yours)
    } else {
        None
    }
}
