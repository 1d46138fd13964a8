//! What is wrong with the assets. The build goes on past a bad file, so that one run names all.

use super::Result;

#[derive(Default)]
pub struct Report {
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
}

impl Report {
    /// A failure fails the build, at its end.
    pub fn require<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// A failure is a warning. It is for files that a game may be keeping for its own use.
    pub fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.warnings.push(error)).ok()
    }

    /// The warnings, or else the errors, a line each.
    pub fn finish(self) -> Result<Vec<String>> {
        // Cargo shows only the first line of a message, and a key or file name can hold a line break.
        let one_line = |message: &String| message.replace(char::is_control, " ");
        let warnings: Vec<_> = self.warnings.iter().map(one_line).collect();
        if self.errors.is_empty() {
            return Ok(warnings);
        }
        let mut lines: Vec<_> = self.errors.iter().map(one_line).collect();
        lines.extend(warnings);
        Err(lines.join("\n"))
    }
}
