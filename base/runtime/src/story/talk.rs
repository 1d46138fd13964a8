//! What a world keeps of its conversations. It is all stored by name, and so outlasts a patch.

use super::Value;
use crate::pack::{Argument, ChoiceData, LineData, Phrase, Words, pack};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The conversation that is open, if one is, and the variables that the story has set.
/// Keep one in the `World`, and work it through the `Story` trait.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talk {
    pub(super) variables: BTreeMap<String, Value>,
    /// The open conversation's latest lines. The last waits for a reply.
    pub(super) log: Vec<Said>,
    /// How many lines have ever been said, which tells a line from the same one said again.
    pub(super) count: u32,
}

/// What the player does at a line. Make it part of a command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Goes on from a line that has no choices.
    Next,
    /// Takes a choice, by its place among all that the file has there.
    Choose(u32),
    /// Goes on to the next choices, or to the end. Every command on the way is carried out.
    Skip,
}

/// One line, as it was when it was reached.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Said {
    pub(super) key: String,
    /// Its place among its node's lines, for when a patch has changed its key.
    pub(super) place: u32,
    pub(super) values: BTreeMap<String, Value>,
    /// The keys of the choices that could not be taken, and of the one that was.
    pub(super) barred: Vec<String>,
    pub(super) chosen: Option<String>,
}

impl Talk {
    /// Whether a line is waiting for a reply.
    pub fn is_open(&self) -> bool {
        self.current().is_some()
    }

    /// The key of that line, such as `talk.keeper.good_evening`.
    pub fn line(&self) -> Option<&'static str> {
        Some(self.current()?.1.key)
    }

    /// Each reply that would move the conversation on by one line, for a bot to pick from.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        self.current().into_iter().flat_map(|(said, line)| {
            let choices = (0..)
                .zip(line.choices)
                .filter(|(_, choice)| said.allows(choice));
            let next = (!said.has_choices(line)).then_some(Reply::Next);
            choices.map(|(place, _)| Reply::Choose(place)).chain(next)
        })
    }

    pub(crate) fn log(&self) -> &[Said] {
        &self.log
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn current(&self) -> Option<(&Said, &'static LineData)> {
        let said = self.log.last()?;
        Some((said, said.line().or_else(|| self.stand_in(said))?))
    }

    /// A patch has reworded the line or removed it. This is the one now in its place, counting from
    /// the last line before it that is still there. A node that is gone has none.
    fn stand_in(&self, said: &Said) -> Option<&'static LineData> {
        let story = pack().story;
        let mut nodes = story.conversations.iter();
        let node = nodes.find(|node| node.prefixes.iter().any(|&own| said.key.starts_with(own)))?;
        let drift_of = |earlier: &Said| {
            let place = node
                .lines
                .iter()
                .position(|&line| story.lines[line].key == earlier.key)?;
            Some(place as i64 - i64::from(earlier.place))
        };
        let drift = self.log.iter().rev().find_map(drift_of).unwrap_or(0);
        let place = (i64::from(said.place) + drift).max(0) as usize;
        let line = node.lines.get(place).or(node.lines.last())?;
        Some(&story.lines[*line])
    }
}

impl Said {
    /// As it might be in play, with wide values and every choice.
    pub fn sample(line: &LineData) -> Self {
        let mut said = Self::default();
        for place in line.shown_variables() {
            let variable = &pack().story.variables[place];
            let value = match variable.first_value() {
                Value::Text(_) => Value::Text("Maximona".into()),
                _ => Value::Number(888),
            };
            said.values.insert(variable.name.into(), value);
        }
        said
    }

    /// `None` if a patch has changed its key.
    pub fn line(&self) -> Option<&'static LineData> {
        let lines = pack().story.lines;
        let place = lines.binary_search_by_key(&self.key.as_str(), |line| line.key);
        Some(&lines[place.ok()?])
    }

    /// `phrase` is one of its line's.
    pub fn words(&self, phrase: &Phrase) -> Words<'_> {
        let mut words = Words::new(Some(phrase.text), &[]);
        for (argument, &place) in words.arguments.iter_mut().zip(phrase.variables) {
            let value = self.values.get(pack().story.variables[place].name);
            *argument = value.map_or(Argument::Text(""), Value::argument);
        }
        words
    }

    pub fn allows(&self, choice: &ChoiceData) -> bool {
        !self.barred.iter().any(|key| key == choice.key)
    }

    pub fn has_choices(&self, line: &LineData) -> bool {
        line.choices.iter().any(|choice| self.allows(choice))
    }

    pub fn chosen(&self, line: &'static LineData) -> Option<&'static ChoiceData> {
        let key = self.chosen.as_ref()?;
        line.choices.iter().find(|choice| choice.key == key)
    }
}
