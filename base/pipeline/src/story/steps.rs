//! Turns the nodes into one list of steps, for `base/runtime/src/pack/story.rs`.

use super::line::{Line, Words};
use super::statements::{Branch, Kind, Statement};
use super::{KIND, Story, naming};
use crate::Result;
use crate::keys::lines;
use crate::renamed::Names;
use crate::sprites::Catalogue;
use std::collections::BTreeMap;

type Choices = [(Line, Vec<Statement>)];

struct Writer<'a> {
    story: &'a Story,
    texts: &'a BTreeMap<String, usize>,
    sprites: &'a Catalogue,
    /// The code of each. A step that leads further on is filled in once that place is known.
    steps: Vec<String>,
    /// Each step that says a line, and that line's key.
    says: Vec<(usize, &'a str)>,
    /// Each step that jumps to a node, and that node's key.
    jumps: Vec<(usize, String)>,
    /// The code of each `LineData`, by its key.
    lines: BTreeMap<&'a str, String>,
}

pub fn literal(
    story: &Story,
    texts: &BTreeMap<String, usize>,
    sprites: &Catalogue,
    names: &Names,
) -> Result<String> {
    let mut writer = Writer {
        story,
        texts,
        sprites,
        steps: Vec::new(),
        says: Vec::new(),
        jumps: Vec::new(),
        lines: BTreeMap::new(),
    };
    let mut first_steps = BTreeMap::new();
    let mut spans = Vec::new();
    let variants = story.nodes.variants();
    for (key, node) in story.nodes.iter() {
        let [first_step, first_say] = [writer.steps.len(), writer.says.len()];
        writer.block(&node.body)?;
        writer.steps.push("Stop".into());
        first_steps.insert(key, first_step);
        let former = names.former(KIND, key, &variants);
        let titles = [&node.title].into_iter().chain(&former);
        spans.push((
            Vec::from_iter(titles.map(|title| naming::prefix(title))),
            first_step,
            first_say..writer.says.len(),
        ));
    }

    let places: BTreeMap<_, _> = writer.lines.keys().copied().zip(0_usize..).collect();
    for (step, key) in &writer.says {
        writer.steps[*step] = format!("Say({})", places[key]);
    }
    for (step, key) in &writer.jumps {
        writer.steps[*step] = format!("Jump({})", first_steps[key.as_str()]);
    }
    let conversations = lines(spans, |(prefixes, first_step, says)| {
        let own: Vec<_> = writer.says[says]
            .iter()
            .map(|(_, key)| places[key])
            .collect();
        format!(
            "ConversationData {{ prefixes: &{prefixes:?}, first_step: {first_step}, lines: &{own:?} }},"
        )
    });
    Ok(format!(
        "&StoryData {{\nsteps: &[\n{}],\nconversations: &[\n{conversations}],\n\
         lines: &[\n{}],\nvariables: &[\n{}],\n}}",
        lines(&writer.steps, |step| format!("Step::{step},")),
        lines(writer.lines.values(), |line| format!("{line},")),
        story.variables.table(),
    ))
}

impl<'a> Writer<'a> {
    fn block(&mut self, body: &'a [Statement]) -> Result<()> {
        let variables = &self.story.variables;
        let mut statements = body.iter().peekable();
        while let Some(Statement { origin, kind }) = statements.next() {
            match kind {
                Kind::Say(line) => {
                    if let Some(condition) = &line.condition {
                        let check = self.reserve();
                        self.say(Some(line), &[])?;
                        let condition = variables.code(condition);
                        self.steps[check] =
                            format!("JumpUnless({condition}, {})", self.steps.len());
                    } else if let Some(Kind::Choose(choices)) =
                        statements.peek().map(|next| &next.kind)
                    {
                        statements.next();
                        self.say(Some(line), choices)?;
                    } else {
                        self.say(Some(line), &[])?;
                    }
                }
                Kind::Choose(choices) => self.say(None, choices)?,
                Kind::If(branches) => self.branch(branches)?,
                Kind::Jump(title) => self.jump(title, origin)?,
                Kind::Declare(..) => {}
                Kind::Set(name, value) => {
                    let [place, value] = [variables.place(name).to_string(), variables.code(value)];
                    self.steps.push(format!("Set({place}, {value})"));
                }
                Kind::Call(words) => {
                    let call = self.story.calls.place(words);
                    self.steps.push(format!("Call({call})"));
                }
                Kind::Stop => self.steps.push("Stop".into()),
            }
        }
        Ok(())
    }

    fn reserve(&mut self) -> usize {
        self.steps.push(String::new());
        self.steps.len() - 1
    }

    /// Makes each of these reserved steps jump to whatever is written next.
    fn meet(&mut self, exits: Vec<usize>) {
        for exit in exits {
            self.steps[exit] = format!("Jump({})", self.steps.len());
        }
    }

    fn branch(&mut self, branches: &'a [Branch]) -> Result<()> {
        let mut exits = Vec::new();
        for branch in branches {
            let check = self.reserve();
            self.block(&branch.body)?;
            exits.push(self.reserve());
            let condition = self.story.variables.code(&branch.condition);
            self.steps[check] = format!("JumpUnless({condition}, {})", self.steps.len());
        }
        self.meet(exits);
        Ok(())
    }

    fn jump(&mut self, title: &str, origin: &str) -> Result<()> {
        let nodes = &self.story.nodes;
        if title.contains('{') || !nodes.has(title) {
            return Err(format!(
                "{origin}: no node has the title {title:?}; correct the jump, or add that node"
            ));
        }
        let step = self.reserve();
        self.jumps.push((step, nodes.key_for(title, origin)?));
        Ok(())
    }

    /// It has a line, or choices, or both.
    fn say(&mut self, line: Option<&'a Line>, choices: &'a Choices) -> Result<()> {
        let variables = &self.story.variables;
        let key = line.unwrap_or_else(|| &choices[0].0).key.as_str();
        let step = self.reserve();
        self.says.push((step, key));

        let mut offered = String::new();
        let mut exits = Vec::new();
        for (choice, body) in choices {
            let condition = choice.condition.as_ref().map(|own| variables.code(own));
            offered += &format!(
                "ChoiceData {{ key: {:?}, phrase: {}, condition: {}, is_always_shown: {}, next: {} }}, ",
                choice.key,
                self.phrase(&choice.key, &choice.words),
                condition.as_deref().unwrap_or("Expression::Flag(true)"),
                choice.is_always_shown,
                self.steps.len(),
            );
            self.block(body)?;
            exits.push(self.reserve());
        }
        self.meet(exits);

        let speaker =
            line.and_then(|line| Some(self.phrase(&line.speaker_key()?, line.speaker.as_ref()?)));
        let code = format!(
            "LineData {{ key: {key:?}, next: {}, speaker: {}, portrait: {}, \
             phrase: {}, choices: &[{offered}] }}",
            self.steps.len(),
            optional(speaker),
            optional(line.map(|line| self.portrait(line)).transpose()?.flatten()),
            optional(line.map(|line| self.phrase(&line.key, &line.words))),
        );
        self.lines.insert(key, code);
        Ok(())
    }

    fn phrase(&self, key: &str, words: &Words) -> String {
        let names = words.variables().into_iter();
        let places: Vec<_> = names.map(|name| self.story.variables.place(name)).collect();
        format!(
            "Phrase {{ text: {}, variables: &{places:?} }}",
            self.texts[key]
        )
    }

    /// A speaker need not have one, but a mood must.
    fn portrait(&self, line: &Line) -> Result<Option<String>> {
        let mut words = line.speaker.as_ref().map(Words::slug).unwrap_or_default();
        words.extend(line.mood.clone());
        let name = format!("portraits/{}", words.join("_"));
        match self.sprites.key(&name) {
            Some(key) if !words.is_empty() => Ok(Some(format!("SpriteId::of(Sprite::{key})"))),
            _ if line.mood.is_none() => Ok(None),
            _ => Err(format!(
                "{}: this portrait has no picture; add assets/sprites/{name}.png, or correct the tag",
                line.origin
            )),
        }
    }
}

fn optional(code: Option<String>) -> String {
    code.map_or("None".into(), |code| format!("Some({code})"))
}
