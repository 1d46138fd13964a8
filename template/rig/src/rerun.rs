//! For a test that needs a process of its own.

use std::ffi::OsStr;
use std::process::Command;
use std::{env, thread};

/// Runs the calling test again in a child that has these variables, and fails unless it passes.
pub fn this_test_with(variables: impl IntoIterator<Item = (&'static str, impl AsRef<OsStr>)>) {
    let output = Command::new(env::current_exe().unwrap())
        .arg(thread::current().name().unwrap())
        .args(["--exact", "--include-ignored", "--nocapture"])
        .envs(variables)
        .output()
        .unwrap();
    let said = [output.stdout, output.stderr].concat();
    let said = String::from_utf8_lossy(&said);
    assert!(said.contains("ok. 1 passed"), "{said}");
    print!("{said}");
}
