//! Carries a conversation on from one line to the next.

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
        self.run(
            pack().story.conversations[conversation.index()].first_step,
            host,
        );
    }

    /// What `Story::reply` does.
    pub fn answer(&mut self, reply: Reply, host: &mut dyn Host) {
        let Some((_, line)) = self.current() else {
            return;
        };
        // The world may have changed since the line was reached, and so may the line.
        let mut said = self.note(line, host);
        let mut next = None;
        match reply {
            Reply::Choose(place) => {
                let choice = line.choices.get(place as usize);
                if let Some(choice) = choice.filter(|choice| said.allows(choice)) {
                    said.chosen = Some(choice.key.into());
                    next = Some(choice.next);
                }
            }
            _ if said.has_choices(line) => {}
            Reply::Next | Reply::Skip => next = Some(line.next),
        }
        self.log.pop();
        self.log.push(said);
        if let Some(step) = next {
            self.run(step, host);
        }
        if reply == Reply::Skip {
            self.skip(host);
        }
    }

    fn skip(&mut self, host: &mut dyn Host) {
        for _ in 0..MOST_SKIPPED {
            match self.current() {
                Some((said, line)) if !said.has_choices(line) => self.run(line.next, host),
                _ => return,
            }
        }
    }

    fn run(&mut self, mut step: usize, host: &mut dyn Host) {
        let story = pack().story;
        for _ in 0..MOST_STEPS {
            step = match &story.steps[step] {
                Step::Say(line) => {
                    let line = &story.lines[*line];
                    let said = self.note(line, host);
                    if line.phrase.is_some() || said.has_choices(line) {
                        return self.wait_at(said);
                    }
                    line.next
                }
                Step::Jump(to) => *to,
                Step::JumpUnless(condition, to) if !self.evaluate(condition, host).is_true() => *to,
                Step::JumpUnless(..) => step + 1,
                Step::Set(variable, value) => {
                    let value = self.evaluate(value, host);
                    self.variables
                        .insert(story.variables[*variable].name.into(), value);
                    step + 1
                }
                Step::Call(number) => {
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
        let mut own = story.conversations[line.conversation].lines.iter();
        let place = own.position(|&own| story.lines[own].key == line.key);
        let mut said = Said {
            key: line.key.into(),
            place: place.unwrap_or(0) as u32,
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
