//! Finds where a stored conversation has got to, in a story that a patch may have changed.
//!
//! A line is known by its key. If that is gone, the way that led to it is gone over again from the
//! last line that is still there. So no other branch is entered, and no command is lost.

use super::{Said, Talk};
use crate::pack::{ConversationData, LineData, Step, pack};

/// What a `Said` notes of each thing that happened on the way to it.
pub(super) mod mark {
    pub const ENTERED_A_NODE: char = '>';
    /// A command, or a `<<set>>`.
    pub const DID: char = '!';
    pub const HELD: char = 'y';
    pub const FAILED: char = 'n';
    /// Choices that were all barred.
    pub const PASSED: char = '-';
}

#[derive(Clone, Copy)]
pub(super) enum Position {
    At(&'static LineData),
    /// Its line has been cut, and this step came next.
    Before(usize),
}

impl Talk {
    /// `None` if no conversation is open, or its node is gone.
    pub(super) fn position(&self) -> Option<Position> {
        let last = self.log.last()?;
        if let Some(line) = last.line() {
            return Some(Position::At(line));
        }
        let mut step = node_of(&last.key)?.first_step;
        let has_entered = |said: &Said| said.trail.starts_with(mark::ENTERED_A_NODE);
        let entry = self.log.iter().rposition(has_entered).unwrap_or(0);
        for said in &self.log[entry..self.log.len() - 1] {
            step = follow(step, &said.trail);
            if let Some(line) = said.line().or_else(|| said.reworded_at(step)) {
                step = said.way_out(line);
            }
        }
        step = follow(step, &last.trail);
        Some(line_at(step).map_or(Position::Before(step), Position::At))
    }
}

impl Said {
    /// `None` if a patch has changed its key.
    pub fn line(&self) -> Option<&'static LineData> {
        let lines = pack().story.lines;
        if let Ok(place) = lines.binary_search_by_key(&self.key.as_str(), |line| line.key) {
            return Some(&lines[place]);
        }
        // Its node may have been renamed.
        let mut own = node_of(&self.key)?.lines.iter().map(|&place| &lines[place]);
        own.find(|line| have_one_name(line.key, &self.key))
    }

    /// The line at `step`, if it could be this one in other words.
    fn reworded_at(&self, step: usize) -> Option<&'static LineData> {
        line_at(step).filter(|line| line.choices.is_empty() == self.chosen.is_none())
    }

    /// The step that the player went on to.
    fn way_out(&self, line: &'static LineData) -> usize {
        let by_place = self
            .chosen
            .as_ref()
            .and(line.choices.get(self.chosen_place as usize));
        self.chosen(line)
            .or(by_place)
            .map_or(line.next, |choice| choice.next)
    }
}

/// Whether two keys of one node are the same, whatever that node was called.
pub(super) fn have_one_name(key: &str, other: &str) -> bool {
    key.rsplit('.').next() == other.rsplit('.').next()
}

pub(super) fn begins_a_node(step: usize) -> bool {
    let nodes = pack().story.conversations;
    nodes
        .binary_search_by_key(&step, |node| node.first_step)
        .is_ok()
}

fn node_of(key: &str) -> Option<&'static ConversationData> {
    let mut nodes = pack().story.conversations.iter();
    nodes.find(|node| node.prefixes.iter().any(|&own| key.starts_with(own)))
}

fn line_at(step: usize) -> Option<&'static LineData> {
    match pack().story.steps[step] {
        Step::Say(line) => Some(&pack().story.lines[line]),
        _ => None,
    }
}

/// Goes the way that `trail` went, and does nothing on it. A mark that no longer fits is passed over.
fn follow(mut step: usize, trail: &str) -> usize {
    let story = pack().story;
    for mark in trail.chars() {
        step = past_jumps(step);
        step = match (&story.steps[step], mark) {
            (Step::Set(..) | Step::Call(_), mark::DID) => step + 1,
            (Step::JumpUnless(..), mark::HELD) => step + 1,
            (Step::JumpUnless(_, to), mark::FAILED) => *to,
            (Step::Say(line), mark::PASSED) => story.lines[*line].next,
            _ => step,
        };
    }
    past_jumps(step)
}

/// Those inside a node all lead further on, so this ends.
fn past_jumps(mut step: usize) -> usize {
    while let Step::Jump(to) = pack().story.steps[step]
        && !begins_a_node(to)
    {
        step = to;
    }
    step
}
