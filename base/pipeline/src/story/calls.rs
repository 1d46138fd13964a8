//! The `Story` trait: a method for each variable that the game keeps, and for each of its commands.

use super::statements::{Kind, Statement};
use super::variables::{Type, Variables};
use crate::Result;
use crate::keys::{self, Keys, lines};
use heck::{ToSnakeCase, ToUpperCamelCase};
use std::collections::{BTreeMap, BTreeSet};

/// What `layer/story.rs` has besides.
const TAKEN_METHODS: [&str; 3] = ["talk", "converse", "reply"];
const TAKEN_TYPES: [&str; 3] = ["Story", "Talk", "Reply"];

#[derive(Default)]
pub struct Calls {
    commands: BTreeMap<String, Command>,
    /// Each different use of a command: its words, and its code.
    uses: Vec<(Vec<String>, String)>,
}

struct Command {
    /// Where it is first used.
    origin: String,
    /// For each argument: `None` for a number, or else the variants of its enum.
    arguments: Vec<Option<BTreeSet<String>>>,
}

impl Calls {
    pub fn of(statements: &[&Statement], variables: &Variables) -> Result<Self> {
        let mut calls = Self::default();
        for Statement { origin, kind } in statements {
            if let Kind::Call(words) = kind {
                calls.add(words, origin)?;
            }
        }
        for (name, variable) in variables.iter().filter(|(_, own)| !own.is_kept) {
            if TAKEN_METHODS.contains(&name.as_str()) || calls.commands.contains_key(name) {
                return Err(format!(
                    "{}: Story has another method called {name}; rename ${name}",
                    variable.origin
                ));
            }
        }
        calls.check_enum_names()?;
        Ok(calls)
    }

    fn check_enum_names(&self) -> Result<()> {
        let mut enums = Keys::new("story");
        for (name, command) in &self.commands {
            for (place, argument) in command.arguments.iter().enumerate() {
                if argument.is_some() {
                    enums.add_key(&command.enum_name(name, place), &command.origin, ())?;
                }
            }
        }
        Ok(())
    }

    /// The number that the runtime knows a use by.
    pub fn place(&self, words: &[String]) -> usize {
        self.uses.iter().take_while(|(own, _)| own != words).count()
    }

    fn add(&mut self, words: &[String], origin: &str) -> Result<()> {
        if self.place(words) < self.uses.len() {
            return Ok(());
        }
        let name = words[0].to_snake_case();
        let is_plain = words[0].chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_plain || !keys::is_a_field_name(&name) || TAKEN_METHODS.contains(&name.as_str()) {
            return Err(format!(
                "{origin}: {:?} is not a usable command; write one like <<open_gate>>",
                words[0]
            ));
        }
        let numbers: Vec<_> = words[1..]
            .iter()
            .map(|word| word.parse::<i64>().ok())
            .collect();
        let kinds = numbers
            .iter()
            .map(|number| number.is_none().then(BTreeSet::new));
        let command = self.commands.entry(name.clone()).or_insert(Command {
            origin: origin.into(),
            arguments: kinds.collect(),
        });
        let are_numbers = command.arguments.iter().map(Option::is_none);
        if !are_numbers.eq(numbers.iter().map(Option::is_some)) {
            return Err(format!(
                "{origin}: <<{name}>> has other arguments at {}; give it numbers and words in the same places",
                command.origin
            ));
        }
        let mut code = format!("story.r#{name}(");
        for (place, word) in words[1..].iter().enumerate() {
            let kind = command.enum_name(&name, place);
            match &mut command.arguments[place] {
                Some(variants) => {
                    let variant = variant(word, origin)?;
                    code += &format!("words::{kind}::{variant}, ");
                    variants.insert(variant);
                }
                None => code += &format!("{}, ", numbers[place].unwrap_or_default()),
            }
        }
        self.uses.push((words.to_vec(), code + "events)"));
        Ok(())
    }

    /// What `layer/story.rs` includes.
    pub fn trait_code(&self, variables: &Variables) -> String {
        let mut enums = String::new();
        let mut methods = String::new();
        let mut values = String::new();
        for (place, (name, variable)) in variables.iter().enumerate() {
            if variable.is_kept {
                continue;
            }
            let (variant, rust_type) = match variable.kind() {
                Type::Flag => ("Flag", "bool"),
                Type::Number => ("Number", "i64"),
                Type::Text => ("Text", "String"),
            };
            let doc = format!("`${name}`, first at {}.", variable.origin);
            methods += &format!("    #[doc = {doc:?}] fn r#{name}(&self) -> {rust_type};\n");
            values += &format!("    {place} => Value::{variant}(story.r#{name}()),\n");
        }
        for (name, command) in &self.commands {
            let mut parameters = String::new();
            for (place, argument) in command.arguments.iter().enumerate() {
                let Some(variants) = argument else {
                    parameters += &format!("number_{}: i64, ", place + 1);
                    continue;
                };
                let kind = command.enum_name(name, place);
                let variants = variants.iter().map(|own| (own.clone(), &command.origin));
                let doc = format!("A word that `<<{name}>>` is given.");
                enums += &keys::declare(&kind, &doc, &Vec::from_iter(variants));
                parameters += &format!("word_{}: words::{kind}, ", place + 1);
            }
            let doc = format!("`<<{name}>>`, first at {}.", command.origin);
            methods += &format!(
                "    #[doc = {doc:?}] fn r#{name}(&mut self, {parameters}events: &mut Vec<GameEvent>);\n"
            );
        }
        let calls = lines(self.uses.iter().enumerate(), |(place, (_, code))| {
            format!("{place} => {code},")
        });
        format!(
            "pub mod words {{\n{enums}}}\nstory! {{\n{methods}}}
pub(super) fn value_of(story: &impl Story, variable: usize) -> Value {{ match variable {{
{values}    _ => Value::Flag(false),
}} }}
pub(super) fn call(story: &mut impl Story, call: usize, events: &mut Vec<GameEvent>) {{ match call {{
{calls}    _ => {{}}
}} }}
"
        )
    }
}

impl Command {
    /// `Give` for the first word of `<<give>>`, and `Give2` for a second.
    fn enum_name(&self, name: &str, place: usize) -> String {
        let name = name.to_upper_camel_case();
        match self.arguments[..place].iter().flatten().count() {
            0 if !TAKEN_TYPES.contains(&name.as_str()) => name,
            earlier => format!("{name}{}", earlier + 1),
        }
    }
}

fn variant(word: &str, origin: &str) -> Result<String> {
    if word.contains(['$', '{']) || word.parse::<f64>().is_ok_and(f64::is_finite) {
        return Err(format!(
            "{origin}: {word} cannot be an argument; give the command whole numbers and plain words"
        ));
    }
    keys::identifier(word, origin)
}
