//! What a phone's loader will see in the game's library.

use super::debian::SYMBOLS;
use anyhow::{Result, ensure};
use object::{File, Object, ObjectSegment, ObjectSymbol};

pub struct Library {
    pub exports: Vec<String>,
    /// Those that it cannot load without.
    pub imports: Vec<String>,
    /// The largest page size that every segment allows.
    pub alignment: u64,
}

impl Library {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let file = File::parse(bytes)?;
        let mut exports = Vec::new();
        let mut imports = Vec::new();
        for symbol in file.dynamic_symbols() {
            if symbol.is_definition() {
                exports.push(symbol.name()?.into());
            } else if !symbol.is_weak() {
                imports.push(symbol.name()?.into());
            }
        }
        Ok(Self {
            exports,
            imports,
            alignment: file
                .segments()
                .map(|segment| segment.align())
                .min()
                .unwrap_or(0),
        })
    }

    pub fn check_imports(&self, known: &[String]) -> Result<()> {
        let unknown: Vec<_> = self
            .imports
            .iter()
            .filter(|name| !known.contains(name))
            .map(String::as_str)
            .collect();
        ensure!(
            unknown.is_empty(),
            "the game imports {}, and would not load on a phone that lacks one. \
             If Android 6 has them, add them to {SYMBOLS}",
            unknown.join(", ")
        );
        Ok(())
    }
}
