//! The settings that every game has, stored apart from the save. A game declares
//! its own in `src/logic/settings.rs`.

use super::input::Bindings;
use crate::kernel::{Document, Migration};
use serde::{Deserialize, Serialize};

/// Volumes, mute, fullscreen, language, reduced motion and bindings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// How loud each kind of sound is.
    pub volumes: Volumes,
    /// Silences everything, and keeps the volumes.
    pub muted: bool,
    /// Whether the window fills the display.
    pub fullscreen: bool,
    /// `None` follows the system.
    pub language: Option<String>,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// The keys and buttons that the player has changed.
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
    /// Scales the other three.
    pub master: u8,
    /// For `Sound::music`.
    pub music: u8,
    /// For `Sound::play`.
    pub effects: u8,
    /// For `Sound::say`.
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
