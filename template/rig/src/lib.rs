//! What the template's own tests work a real game with. That is the game that a test is linked with.

pub mod desk;
pub mod dragging;
pub mod media;
pub mod process;
pub mod rerun;
pub mod room;
pub mod screenshots;
pub mod server;
pub mod short_run;
pub mod take;
pub mod weston;
pub mod wine;

use base_runtime::pack::meta;
use std::env::{self, consts::EXE_SUFFIX};

/// The game's program. Cargo builds it for a test, in the folder above the test's own.
pub fn binary() -> String {
    let test = env::current_exe().expect("a test knows its own path");
    let folder = test.ancestors().nth(2).expect("it is in target/debug/deps");
    format!("{}/{}{EXE_SUFFIX}", folder.display(), meta().name)
}
