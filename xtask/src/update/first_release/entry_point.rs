//! The list of modules in `src/lib.rs` was rewritten, so git could not keep an owner's additions
//! to it. They are taken out before the merge, and put back after.

use crate::files::{self, Files};
use crate::update::Sides;
use crate::update::format::Rustfmt;
use anyhow::Result;

const FILE: &str = "src/lib.rs";
/// The owner's modules go after this line.
const ANCHOR: &str = "pub mod scenes;\n";

/// Each `mod` line, with the attributes and comments above it.
pub struct OwnModules(String);

impl OwnModules {
    pub fn take_from(sides: &mut Sides<Files>) -> Self {
        let mut modules = String::new();
        let texts = [&sides.ancestor, &sides.yours].map(|side| files::text_of(side, FILE));
        let [Some(released), Some(yours)] = texts else {
            return Self(modules);
        };
        if !yours.contains(ANCHOR) {
            return Self(modules);
        }
        let mut rest = String::new();
        let mut item = String::new();
        for line in yours.split_inclusive('\n') {
            item += line;
            if line.starts_with("#[") || line.starts_with("///") {
                continue;
            }
            if declares_a_module(line) && !released.contains(line) {
                modules += &item;
            } else {
                rest += &item;
            }
            item.clear();
        }
        rest += &item;
        sides.yours.insert(FILE.into(), rest.into_bytes());
        Self(modules)
    }

    pub fn put_back(&self, merged: &mut Files, rustfmt: &mut Rustfmt) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let text = files::text_of(merged, FILE).unwrap_or_default();
        let place = match text.find(ANCHOR) {
            Some(start) => start + ANCHOR.len(),
            None => text.len(),
        };
        let mut text = text.to_owned();
        text.insert_str(place, &self.0);
        merged.insert(FILE.into(), rustfmt.format(text.as_bytes())?);
        Ok(())
    }
}

fn declares_a_module(line: &str) -> bool {
    let beginnings = ["mod ", "pub mod ", "pub(crate) mod "];
    beginnings.iter().any(|words| line.starts_with(words)) && line.trim_end().ends_with(';')
}
