//! Picks a few moments of play that between them show as much of the world as can be.

use crate::player::Player;
use serde_json::Value;
use std::collections::BTreeSet;

const SEEDS: u64 = 3;
/// Five minutes. A large world, whose steps are slow, gets half a minute and few looks.
const MOST_STEPS: u32 = 18_000;
const LEAST_STEPS: u32 = 1800;
const MOST_BYTES: usize = 600_000;
const MOST_EXAMPLES: usize = 6;

/// A run as `SaveState::to_text` writes it.
pub struct Example {
    pub line: String,
    /// Its fields, like `.enemies[].health`, and the variants in them, like `.enemies[].kind = bat`.
    pub facts: BTreeSet<String>,
}

impl Example {
    pub fn new(line: String) -> Result<Self, String> {
        let run: Value = serde_json::from_str(&line).map_err(|why| why.to_string())?;
        let mut example = Self {
            line,
            facts: BTreeSet::new(),
        };
        example.note("", &run["world"]);
        Ok(example)
    }

    fn note(&mut self, path: &str, value: &Value) {
        self.facts.insert(path.into());
        match value {
            Value::Object(fields) => {
                for (name, field) in fields {
                    // A map's keys may be numbers or places, of which there is no end.
                    let is_a_name = name.starts_with(char::is_alphabetic);
                    self.note(
                        &format!("{path}.{}", if is_a_name { name } else { "*" }),
                        field,
                    );
                }
            }
            Value::Array(items) => {
                for item in items {
                    self.note(&format!("{path}[]"), item);
                }
            }
            Value::String(text) => _ = self.facts.insert(format!("{path} = {text}")),
            _ => {}
        }
    }
}

pub fn todays() -> Vec<Example> {
    let mut candidates: Vec<_> = (0..SEEDS).flat_map(moments).collect();
    let mut shown = BTreeSet::new();
    let mut examples = Vec::new();
    while examples.len() < MOST_EXAMPLES {
        let news = |index: &usize| candidates[*index].facts.difference(&shown).count();
        let Some(best) = (0..candidates.len())
            .max_by_key(news)
            .filter(|best| news(best) > 0)
        else {
            break;
        };
        let example = candidates.remove(best);
        shown.extend(example.facts.iter().cloned());
        examples.push(example);
    }
    examples
}

fn moments(seed: u64) -> Vec<Example> {
    let mut player = Player::new(seed);
    let mut moments = Vec::new();
    let mut bytes = 0;
    let mut steps = 0;
    while steps < MOST_STEPS && !player.run().is_over() {
        if bytes > MOST_BYTES && steps > LEAST_STEPS {
            break;
        }
        let line = player.run().save_state().to_text();
        let steps_to_next_look = (line.len() as u32 / 100).clamp(60, 300);
        bytes += line.len();
        moments.push(Example::new(line).unwrap());
        for _ in 0..steps_to_next_look {
            player.step();
        }
        steps += steps_to_next_look;
    }
    moments
}
