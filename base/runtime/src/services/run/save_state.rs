//! A run at one moment, and its text.

use super::tape::{Input, Place, Tape};
use crate::kernel::{Actions, Plain, document, from_plain, raw_json};
use crate::rules::{Held, StepInput, rules, scheme};
use crate::services::recording::{Recording, read_start};
use crate::typed::{Has, Program, Types, into_typed};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::any::Any;
use std::sync::Arc;

/// The version of the world that is written today.
pub(super) fn world_version() -> u64 {
    document::version_after(rules().world_migrations())
}

/// The world at one moment, with all else that the run needs to go on from there.
/// Cloning it is cheap.
///
/// ```
/// use game::prelude::scenes::*;
/// use game::services::run::SaveState;
///
/// fn quick_save(cx: &Ctx) -> SaveState {
///     cx.run.save_state()
/// }
///
/// fn quick_load(cx: &mut Ctx, saved: &SaveState) {
///     cx.run.load_state(saved).expect("this build saved it");
/// }
/// ```
#[derive(Clone, Debug)]
pub struct SaveState {
    /// As JSON.
    pub(super) world: Arc<String>,
    pub(super) version: u64,
    pub(super) hash: u32,
    pub(super) build: String,
    pub(super) steps: u32,
    pub(super) start: Value,
    pub(super) checkpoint: Option<Checkpoint>,
    /// What the last step got.
    pub(super) input: StepInput,
    /// What the rules got after `world` was written down.
    pub(super) since: Vec<Input>,
    /// `None` once it has been text.
    pub(super) place: Option<Place>,
}

/// Where a run begins again if a patch cannot read its world.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    pub start: Value,
    pub step: u32,
}

impl SaveState {
    /// Steps since its run began.
    pub fn steps(&self) -> u32 {
        let later = self
            .since
            .iter()
            .filter(|input| matches!(input, Input::Step(_)));
        self.steps + later.count() as u32
    }

    /// How its run began. `None` if that no longer fits the rules.
    pub fn start<G: Types>(&self) -> Option<G::Start>
    where
        Program: Has<G>,
    {
        self.any_start().map(into_typed)
    }

    /// Like `start`, for [`rules`].
    pub fn any_start(&self) -> Option<Box<dyn Any>> {
        read_start(&self.start).ok()
    }

    /// One line of JSON, which later releases of the game can load too.
    pub fn to_text(&self) -> String {
        let mut text = String::with_capacity(self.world.len() + 512);
        text += "{}";
        let mut add = |name, value: Value| raw_json::add_field(&mut text, name, &value.to_string());
        add("version", self.version.into());
        add("build", self.build.as_str().into());
        add("steps", self.steps.into());
        add("start", self.start.clone());
        if let Some(checkpoint) = &self.checkpoint {
            add("checkpoint", checkpoint.start.clone());
            add("checkpoint_step", checkpoint.step.into());
        }
        add("input", self.input_as_recording().input_to_json());
        if scheme().pointers > 0 {
            let places = serde_json::to_value(Plain(&self.input.pressed_at[..scheme().pointers]));
            add("pressed_at", places.unwrap_or_default());
        }
        add("hash", self.hash.into());
        raw_json::add_field(&mut text, "world", &self.world);
        text
    }

    /// Reads what `to_text` wrote. Whether its world still fits shows when it is loaded.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let fields = raw_json::fields(text).map_err(|why| why.to_string())?;
        let raw = |name: &str| {
            fields
                .get(name)
                .ok_or_else(|| format!("it has no {name:?}"))
        };
        let checkpoint = Checkpoint::among(&fields);
        let mut state = Self {
            world: Arc::new((*raw("world")?).to_owned()),
            version: field(&fields, "version")?,
            // These two only tell whether it has met a patch.
            hash: field(&fields, "hash").unwrap_or_default(),
            build: field(&fields, "build").unwrap_or_default(),
            steps: field(&fields, "steps")?,
            start: json_field(&fields, "start")?,
            checkpoint,
            input: StepInput::default(),
            since: Vec::new(),
            place: None,
        };
        let mut input = Recording::default();
        input.append_text(raw("input")?)?;
        let last_step = u64::from(state.steps) + input.steps();
        if input.steps() > super::tape::MOST_RECENT as u64 + 1
            || last_step > u64::from(u32::MAX / 2)
        {
            return Err("it has too many steps".into());
        }
        state.take_input_from(&input);
        if scheme().pointers > 0 {
            let places: Vec<_> = field(&fields, "pressed_at").unwrap_or_default();
            for (own, place) in state.input.pressed_at.iter_mut().zip(places) {
                *own = place;
            }
        }
        Ok(state)
    }

    /// This, with all that its run has been given since. `None` if `tape` no longer has that.
    pub(crate) fn caught_up(&self, tape: &Tape) -> Option<Self> {
        Some(Self {
            since: tape.since(self.place.as_ref()?)?,
            ..self.clone()
        })
    }

    /// A recording keeps input by its names, which outlast a patch. Its first step is `input`.
    fn input_as_recording(&self) -> Recording {
        let mut recording = Recording::blank(Value::Null);
        let mut input = StepInput::default();
        input.now = self.input.now;
        input.now.players[0].again = Actions::NONE;
        recording.push(&input);
        for next in &self.since {
            match next {
                Input::Step(held) => {
                    input = input.then(*held);
                    recording.push(&input);
                }
                Input::Command(command) => recording.push_command(command.clone()),
            }
        }
        recording
    }

    fn take_input_from(&mut self, recording: &Recording) {
        let mut commands = recording.commands().iter().peekable();
        for (step, held) in (1..).zip(recording.held()) {
            if step == 1 {
                self.input = holding(held);
            } else {
                self.since.push(Input::Step(held));
            }
            while let Some((_, command)) = commands.next_if(|(due, _)| *due <= step) {
                self.since.push(Input::Command(command.clone()));
            }
        }
    }
}

impl Checkpoint {
    pub fn among(fields: &raw_json::Fields) -> Option<Self> {
        Some(Self {
            start: json_field(fields, "checkpoint").ok()?,
            step: field(fields, "checkpoint_step").unwrap_or(0),
        })
    }
}

/// A step in which nothing was pressed or let go.
fn holding(mut held: Held) -> StepInput {
    held.players[0].again = Actions::NONE;
    StepInput {
        now: held,
        before: held,
        ..StepInput::default()
    }
}

pub(super) fn field<T: DeserializeOwned>(
    fields: &raw_json::Fields,
    name: &str,
) -> Result<T, String> {
    from_plain(&json_field(fields, name)?).map_err(|why| format!("in {name:?}, {why}"))
}

/// Unlike `field::<Value>`, it keeps the numbers that JSON lacks.
pub(super) fn json_field(fields: &raw_json::Fields, name: &str) -> Result<Value, String> {
    let json = fields.get(name).and_then(|text| text.parse().ok());
    json.ok_or_else(|| format!("it has no {name:?}"))
}
