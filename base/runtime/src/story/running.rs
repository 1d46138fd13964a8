//! Carries a conversation on from one line to the next.

use super::finding::{Position, begins_a_node, mark};
use super::{Reply, Said, Talk, Value};
use crate::pack::{ConversationId, Expression, LineData, Step, Variable, pack};

/// A conversation that jumps in a circle and says nothing ends after this many.
const MOST_STEPS: usize = 10_000;
/// One that talks in a circle is skipped only this far.
const MOST_SKIPPED: usize = 1000;
const LONGEST_LOG: usize = 50;

/// The game, as a conversation sees it. The `Story` trait stands behind it.
pub trait Host {
    /// A variable that the story does not keep, by its place in the pack.
    fn value(&self, variable: usize) -> Value;
    /// Carries out a command, by its number.
    fn call(&mut self, number: usize);
}

impl Talk {
    /// What `Story::converse` does.
    pub fn begin(&mut self, conversation: ConversationId, host: &mut dyn Host) {
        self.log.clear();
        let node = &pack().story.conversations[conversation.index()];
        self.run(node.first_step, mark::ENTERED_A_NODE.into(), host);
    }

    /// What `Story::reply` does.
    pub fn answer(&mut self, reply: Reply, host: &mut dyn Host) {
        let Some(position) = self.position() else {
            return;
        };
        let trail = self.log.pop().unwrap_or_default().trail;
        match position {
            Position::At(line) => self.answer_line(line, trail, reply, host),
            Position::Before(step) => self.run(step, trail, host),
        }
        if reply == Reply::Skip {
            self.skip(host);
        }
    }

    fn answer_line(&mut self, line: &LineData, trail: String, reply: Reply, host: &mut dyn Host) {
        // The world may have changed since the line was reached, and so may the line.
        let mut said = Said {
            trail,
            ..self.note(line, host)
        };
        let mut next = None;
        match reply {
            Reply::Choose(place) => {
                let choice = line.choices.get(place as usize);
                if let Some(choice) = choice.filter(|choice| said.allows(choice)) {
                    said.chosen = Some(choice.key.into());
                    said.chosen_place = place;
                    next = Some(choice.next);
                }
            }
            _ if said.has_choices(line) => {}
            Reply::Next | Reply::Skip => next = Some(line.next),
        }
        self.log.push(said);
        if let Some(step) = next {
            self.run(step, String::new(), host);
        }
    }

    fn skip(&mut self, host: &mut dyn Host) {
        for _ in 0..MOST_SKIPPED {
            match self.current() {
                Some((said, line)) if !said.has_choices(line) => {
                    self.run(line.next, String::new(), host)
                }
                _ => return,
            }
        }
    }

    fn run(&mut self, mut step: usize, mut trail: String, host: &mut dyn Host) {
        let story = pack().story;
        for _ in 0..MOST_STEPS {
            step = match &story.steps[step] {
                Step::Say(line) => {
                    let line = &story.lines[*line];
                    let said = self.note(line, host);
                    if line.phrase.is_some() || said.has_choices(line) {
                        return self.wait_at(Said { trail, ..said });
                    }
                    trail.push(mark::PASSED);
                    line.next
                }
                Step::Jump(to) => {
                    if begins_a_node(*to) {
                        trail = mark::ENTERED_A_NODE.into();
                    }
                    *to
                }
                Step::JumpUnless(condition, to) if !self.evaluate(condition, host).is_true() => {
                    trail.push(mark::FAILED);
                    *to
                }
                Step::JumpUnless(..) => {
                    trail.push(mark::HELD);
                    step + 1
                }
                Step::Set(variable, value) => {
                    trail.push(mark::DID);
                    let value = self.evaluate(value, host);
                    self.variables
                        .insert(story.variables[*variable].name.into(), value);
                    step + 1
                }
                Step::Call(number) => {
                    trail.push(mark::DID);
                    host.call(*number);
                    step + 1
                }
                Step::Stop => break,
            };
        }
        self.log.clear();
    }

    fn wait_at(&mut self, said: Said) {
        if self.log.len() >= LONGEST_LOG {
            self.log.remove(0);
        }
        self.log.push(said);
        self.count = self.count.wrapping_add(1);
    }

    /// All that the box needs to show `line` as things stand.
    fn note(&self, line: &LineData, host: &dyn Host) -> Said {
        let story = pack().story;
        let mut said = Said {
            key: line.key.into(),
            ..Said::default()
        };
        for variable in line.shown_variables() {
            let name = story.variables[variable].name;
            said.values.insert(name.into(), self.value(variable, host));
        }
        for choice in line.choices {
            if !self.evaluate(&choice.condition, host).is_true() {
                said.barred.push(choice.key.into());
            }
        }
        said
    }

    fn evaluate(&self, expression: &Expression, host: &dyn Host) -> Value {
        Value::of(expression, &|variable| self.value(variable, host))
    }

    fn value(&self, place: usize, host: &dyn Host) -> Value {
        let variable = &pack().story.variables[place];
        if !variable.is_declared {
            return host.value(place);
        }
        let first = variable.first_value();
        // A patch may have given it another type.
        let stored = self.variables.get(variable.name);
        stored
            .filter(|own| own.is_like(&first))
            .cloned()
            .unwrap_or(first)
    }
}

impl Variable {
    pub(super) fn first_value(&self) -> Value {
        Value::of(&self.initial, &|_| Value::Flag(false))
    }
}

impl LineData {
    /// Those that fill in its speaker's name, its words and its choices.
    pub(super) fn shown_variables(&self) -> impl Iterator<Item = usize> {
        let choices = self.choices.iter().map(|choice| &choice.phrase);
        let phrases = self.speaker.iter().chain(&self.phrase).chain(choices);
        phrases.flat_map(|phrase| phrase.variables).copied()
    }
}
