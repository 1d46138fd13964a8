//! Wine, for the length of one test. The gate has made its prefix, and names the exe to play.

use crate::desk::Desk;
use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Wine {
    exe: String,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Wine {
    /// `variables` are set for Wine and for the game.
    pub fn start(variables: &[(&'static str, PathBuf)]) -> Self {
        let wine = Self {
            exe: env::var("WINDOWS_EXE").expect("run these with `cargo xtask check windows`"),
            variables: variables.into(),
        };
        wine.stop();
        // Started by the game, Wine's own processes would hold the game's pipes open.
        wine.run_quietly("wineserver", "--persistent");
        wine.run_quietly("wine", "wineboot");
        wine
    }

    pub fn command(&self, flags: &str) -> Command {
        let mut wine = Command::new("wine");
        wine.envs(self.variables.clone());
        wine.arg(&self.exe).args(flags.split_whitespace());
        wine
    }

    pub fn open(&self, flags: &str) -> Desk {
        let assign = |(name, value): &(&str, PathBuf)| format!("{name}={}", value.display());
        let variables: Vec<_> = self.variables.iter().map(assign).collect();
        let mut words = vec!["env"];
        words.extend(variables.iter().map(String::as_str));
        words.extend(["wine", &self.exe]);
        Desk::open_with(&words, flags)
    }

    fn stop(&self) {
        self.run_quietly("wineserver", "--kill");
        self.run_quietly("wineserver", "--wait");
    }

    fn run_quietly(&self, program: &str, argument: &str) {
        let mut command = Command::new(program);
        command.arg(argument).envs(self.variables.clone());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command.status().expect("Wine is installed");
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}
