//! A recording as a file, of any version.

use super::changes::Changes;
use super::{MOST_STEPS, Recording, STEPS_PER_HASH, read_start};
use crate::kernel::{Document, Migration, from_plain, migrate};
use crate::pack::meta;
use crate::rules::scheme;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The fields of a file, or of one page of a stored recording.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fields {
    game: String,
    start: Value,
    actions: Vec<String>,
    inputs: Vec<u32>,
    hashes: Vec<u32>,
    end: Option<u32>,
    json_hashes: bool,
    tracks: Vec<String>,
    changes: String,
    last_change: u32,
    commands: Vec<(u32, Value)>,
    patches: Vec<u32>,
    cut: bool,
}

impl Fields {
    /// The game's own values are copied as they are. Read as a `Value`, NaN and the infinities
    /// would become null.
    fn read(json: &Value) -> Result<Self, String> {
        let mut fields: Self = from_plain(json)?;
        fields.start = json["start"].clone();
        for (index, (_, command)) in fields.commands.iter_mut().enumerate() {
            *command = json["commands"][index][1].clone();
        }
        Ok(fields)
    }
}

impl Document for Fields {
    const KEY: &str = "replay";
    /// Version 2 only added fields.
    const MIGRATIONS: &[Migration] = &[|_| Ok(()), note_json_hashes];
    const MAX_BYTES: usize = Recording::MAX_BYTES;
}

/// Version 3 has another hash.
fn note_json_hashes(fields: &mut Map<String, Value>) -> Result<(), String> {
    fields.insert("json_hashes".into(), true.into());
    Ok(())
}

impl Recording {
    /// Reads a replay of this game, of any version. The error is for a person.
    pub fn parse(text: &str) -> Result<Self, String> {
        let recording = Self::parse_any_length(text)?;
        if recording.steps > MOST_STEPS {
            return Err(too_long());
        }
        Ok(recording)
    }

    /// Past the limit it must have all of its hashes, so that its length is bound by its size.
    pub(crate) fn parse_any_length(text: &str) -> Result<Self, String> {
        let unusable = |why: String| format!("not a usable replay, as {why}");
        let json = migrate::<Fields>(text).map_err(|why| unusable(why.to_string()))?;
        let fields =
            Fields::read(&json).map_err(|why| unusable(format!("it is damaged: {why}")))?;
        if fields.game.is_empty() {
            return Err(unusable("it names no game".into()));
        }
        if fields.game != meta().app_id {
            return Err(format!("a replay of another game, {:?}", fields.game));
        }
        if !Self::has_more_than_buttons() && json.get("tracks").is_some() {
            let why = "it has sticks, pointers, players or commands, and this game has none";
            return Err(unusable(why.into()));
        }
        let mut recording = Self::default();
        recording.append(fields).map_err(unusable)?;
        let has_its_hashes = recording.hashes.len() >= (recording.steps / STEPS_PER_HASH) as usize;
        if recording.steps > MOST_STEPS && !has_its_hashes {
            return Err(too_long());
        }
        recording.check().map_err(unusable)?;
        Ok(recording)
    }

    /// The text of its file.
    pub fn to_text(&self) -> String {
        let mut fields = self.input_to_json();
        fields["version"] = (Fields::VERSION - u64::from(self.has_json_hashes)).into();
        fields["game"] = meta().app_id.into();
        fields["start"] = self.start.clone();
        fields["hashes"] = self.hashes.clone().into();
        fields["end"] = self.end.into();
        if !self.patches.is_empty() {
            fields["patches"] = self.patches.clone().into();
        }
        if self.is_cut {
            fields["cut"] = true.into();
        }
        fields.to_string()
    }

    pub(crate) fn input_to_json(&self) -> Value {
        let mut fields = json!({});
        fields["actions"] = self.buttons.names.clone().into();
        fields["inputs"] = self.buttons.stretches.clone().into();
        let is_buttons_alone = self.changes.packed.is_empty() && self.commands.is_empty();
        if Self::has_more_than_buttons() && !is_buttons_alone {
            fields["tracks"] = self.changes.names.clone().into();
            fields["changes"] = self.changes.packed.clone().into();
            fields["commands"] = serde_json::to_value(&self.commands).unwrap_or_default();
        }
        fields
    }

    /// Reads more of it, without checking that it fits today's game.
    pub(crate) fn append_text(&mut self, text: &str) -> Result<(), String> {
        let json = text
            .parse()
            .map_err(|why: serde_json::Error| why.to_string())?;
        self.append(Fields::read(&json)?)
    }

    /// The first part has the names.
    fn append(&mut self, fields: Fields) -> Result<(), String> {
        if self.buttons.names.is_empty() && self.changes.names.is_empty() {
            self.buttons.names = fields.actions;
            if Self::has_more_than_buttons() {
                self.changes = Changes::new(fields.tracks);
            }
        }
        let lengths = fields.inputs.iter().step_by(2);
        self.steps = lengths.fold(self.steps, |sum, &steps| sum.saturating_add(steps));
        self.buttons.stretches.extend(fields.inputs);
        if self.buttons.is_damaged() {
            return Err("its inputs are damaged".into());
        }
        self.changes.packed += &fields.changes;
        self.changes.last_step = fields.last_change.min(self.steps);
        for (step, command) in fields.commands {
            self.command_bytes += Self::bytes_of(&command);
            self.commands.push((step, command));
        }
        self.hashes.extend(fields.hashes);
        self.patches.extend(fields.patches);
        self.start = fields.start;
        self.end = fields.end;
        self.has_json_hashes = fields.json_hashes;
        self.is_cut = fields.cut;
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        if self.is_cut && self.is_empty() {
            return Err("its run's input was not kept".into());
        }
        read_start(&self.start)
            .map_err(|why| format!("its start is not this game's Start: {why}"))?;
        if !Self::has_more_than_buttons() {
            return Ok(());
        }
        self.changes.check(self.steps())?;
        let mut earliest = 0;
        for (step, command) in &self.commands {
            if !(earliest..=self.steps).contains(step) {
                return Err(format!("its command at step {step} is out of order"));
            }
            let commands = scheme()
                .commands
                .ok_or("it has commands, and this game has none")?;
            (commands.check)(command)
                .map_err(|why| format!("its command at step {step} is not this game's: {why}"))?;
            earliest = *step;
        }
        Ok(())
    }
}

fn too_long() -> String {
    format!("the replay is over the limit of {MOST_STEPS} steps")
}
