//! A run that was left before its end, as the save holds it.

use super::replay::Replay;
use crate::contract::Start;
use crate::kernel::{Document, Plain, from_plain};
use serde_json::{Value, json};

/// What is left of it after any update: either part may no longer fit the game.
pub(crate) struct Unfinished {
    pub replay: Option<Replay>,
    /// Where to begin if the replay no longer leads to the same moment.
    pub checkpoint: Option<Start>,
}

impl Unfinished {
    pub fn parse(text: &str) -> Self {
        let fields: Value = text.parse().unwrap_or_default();
        Self {
            replay: Replay::parse(&fields["replay"].to_string()).ok(),
            checkpoint: fields
                .get("checkpoint")
                .and_then(|start| from_plain(start).ok()),
        }
    }

    pub fn to_text(replay: &Replay, checkpoint: Option<&Start>) -> Option<String> {
        let mut fields = json!({ "replay": serde_json::to_value(replay).ok()? });
        fields["replay"]["version"] = Replay::VERSION.into();
        if let Some(start) = checkpoint {
            fields["checkpoint"] = serde_json::to_value(Plain(start)).ok()?;
        }
        Some(fields.to_string())
    }
}
