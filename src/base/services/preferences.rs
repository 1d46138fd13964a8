//! The settings that every game has, stored apart from the save. A game declares
//! its own in `src/logic/settings.rs`.

use super::input::Bindings;
use crate::kernel::{Document, Migration};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub volumes: Volumes,
    pub muted: bool,
    pub fullscreen: bool,
    /// `None` follows the system.
    pub language: Option<String>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub bindings: Bindings,
}

impl Document for Preferences {
    const KEY: &str = "preferences";
    const MIGRATIONS: &[Migration] = &[];
}

/// In percent: JSON cannot hold every float.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: u8,
    pub music: u8,
    pub effects: u8,
    pub dialog: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            master: 80,
            music: 70,
            effects: 100,
            dialog: 100,
        }
    }
}

/// For a game with no settings of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoSettings {}

impl Document for NoSettings {
    const KEY: &str = "settings";
    const MIGRATIONS: &[Migration] = &[];
}
