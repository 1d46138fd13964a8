//! What a world keeps of its conversations. It is all stored by name, and so outlasts a patch.

use super::Value;
use super::finding::{Position, have_one_name};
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
    /// What happened between the line before it and this one, as `finding::mark` has it.
    pub(super) trail: String,
    pub(super) values: BTreeMap<String, Value>,
    /// The keys of the choices that could not be taken, and of the one that was.
    pub(super) barred: Vec<String>,
    pub(super) chosen: Option<String>,
    pub(super) chosen_place: u32,
}

impl Talk {
    /// Whether a line is waiting for a reply.
    pub fn is_open(&self) -> bool {
        self.position().is_some()
    }

    /// The key of that line, such as `talk.keeper.good_evening`.
    pub fn line(&self) -> Option<&'static str> {
        Some(self.current()?.1.key)
    }

    /// Each reply that would move the conversation on by one line, for a bot to pick from.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        let current = self.current();
        let choices = current.into_iter().flat_map(|(said, line)| {
            let allowed = (0..)
                .zip(line.choices)
                .filter(|(_, choice)| said.allows(choice));
            allowed.map(|(place, _)| Reply::Choose(place))
        });
        let has_choices = current.is_some_and(|(said, line)| said.has_choices(line));
        choices.chain((self.is_open() && !has_choices).then_some(Reply::Next))
    }

    pub(crate) fn log(&self) -> &[Said] {
        &self.log
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    /// `None` too if a patch has cut the line. `Reply::Next` then goes on.
    pub(crate) fn current(&self) -> Option<(&Said, &'static LineData)> {
        match self.position()? {
            Position::At(line) => Some((self.log.last()?, line)),
            Position::Before(_) => None,
        }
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
        !self.barred.iter().any(|key| have_one_name(key, choice.key))
    }

    pub fn has_choices(&self, line: &LineData) -> bool {
        line.choices.iter().any(|choice| self.allows(choice))
    }

    pub fn chosen(&self, line: &'static LineData) -> Option<&'static ChoiceData> {
        let key = self.chosen.as_ref()?;
        line.choices
            .iter()
            .find(|choice| have_one_name(key, choice.key))
    }
}
