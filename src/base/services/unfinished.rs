//! A run that was left before its end, as the save holds it.

use super::recording::Recording;
use crate::contract::Start;
use crate::kernel::{Plain, from_plain};
use serde_json::{Value, json};

/// What is left of it after any update: either part may no longer fit the game.
pub(crate) struct Unfinished {
    pub replay: Option<Recording>,
    /// Where to begin if the replay no longer leads to the same moment.
    pub checkpoint: Option<Start>,
}

impl Unfinished {
    pub fn parse(text: &str) -> Self {
        let fields: Value = text.parse().unwrap_or_default();
        Self {
            replay: Recording::parse(&fields["replay"].to_string()).ok(),
            checkpoint: fields
                .get("checkpoint")
                .and_then(|start| from_plain(start).ok()),
        }
    }

    pub fn to_text(replay: &Recording, checkpoint: Option<&Start>) -> Option<String> {
        // Inside `json!`, the whole run would be copied once more.
        let mut fields = json!({});
        fields["replay"] = replay.to_json();
        if let Some(start) = checkpoint {
            fields["checkpoint"] = serde_json::to_value(Plain(start)).ok()?;
        }
        Some(fields.to_string())
    }
}
