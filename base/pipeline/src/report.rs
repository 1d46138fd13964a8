//! What is wrong with the assets. The build goes on past a bad file, so that one run names all.

use super::Result;

/// It ends the warning about a file of which only the beginning could be used.
pub const CURE_FOR_A_CUT_FILE: &str = "copy or export it again";

/// Each message names a file, what is wrong with it, and the cure.
#[derive(Default)]
pub struct Report {
    /// What the game will not get.
    pub warnings: Vec<String>,
    /// What the game cannot be built without.
    pub errors: Vec<String>,
    /// Those of the warnings that are about a file which could not be used at all.
    refusals: Vec<String>,
}

impl Report {
    /// A failure fails the build, at its end.
    pub(crate) fn require<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// A failure is a warning. The file has no key, so only code that names it fails.
    pub(crate) fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.refuse(error)).ok()
    }

    pub(crate) fn refuse(&mut self, warning: String) {
        self.refusals.push(warning.clone());
        self.warnings.push(warning);
    }

    pub(crate) fn refusals(&self) -> impl Iterator<Item = &String> {
        self.refusals.iter()
    }

    /// With each message on a line of its own.
    pub(crate) fn finish(mut self) -> Self {
        // Cargo shows only the first line of a message, and a key or file name can hold a line break.
        for message in self.warnings.iter_mut().chain(&mut self.errors) {
            *message = message.replace(char::is_control, " ");
        }
        self
    }
}
