//! `classes.dex`: miniquad's Java from the locked crate, and ours from `xtask/android/`.

use super::abi::LIBRARY_NAME;
use super::android::MIN_API;
use super::toolset::{Kind, Toolset};
use crate::{project, tools};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Fixed, unlike the game's id, because the names of the Rust exports hold it.
const PACKAGE: &str = "game";

pub fn dex(toolset: &Toolset, work: &Path, is_online: bool) -> Result<Vec<u8>> {
    let miniquad =
        project::crate_folder(&project::packages(tools::ANDROID)?, "miniquad")?.join("java");
    let activity = tools::read(miniquad.join("MainActivity.java"))?;
    tools::write(work.join("MainActivity.java"), adapt(&activity)?)?;
    let mut sources = vec![
        work.join("MainActivity.java"),
        miniquad.join("QuadNative.java"),
    ];
    sources.extend(tools::files_with_extension("xtask/android", "java")?);
    if is_online {
        sources.push("xtask/android/online/Requests.java".into());
    }

    let mut platform = vec![toolset.platform_jar.clone()];
    if let Kind::Debian { .. } = toolset.kind {
        let newer = tools::files_with_extension("xtask/android/debian/api", "java")?;
        tools::run(javac(toolset, &platform, &work.join("api"))?.args(newer))?;
        platform.insert(0, work.join("api"));
    }
    let classes = work.join("classes");
    tools::run(javac(toolset, &platform, &classes)?.args(sources))?;

    let mut compiled = Vec::new();
    for package in [PACKAGE, "quad_native"] {
        let paths = tools::files_with_extension(classes.join(package), "class")?;
        compiled.extend(
            paths
                .iter()
                .filter_map(|path| Some(format!("{package}/{}", path.file_name()?.display()))),
        );
    }
    tools::run(dexer(toolset, work).current_dir(&classes).args(compiled))?;
    Ok(fs::read(work.join("classes.dex"))?)
}

/// Fills in miniquad's activity, and leaves it to `GameActivity` to say when the game
/// starts and pauses.
fn adapt(source: &str) -> Result<String> {
    let (calls, rest): (Vec<_>, Vec<_>) = source
        .lines()
        .partition(|line| line.contains("QuadNative.activityOn"));
    ensure!(
        calls.len() == 4,
        "miniquad's MainActivity.java has changed: see that GameActivity.java still fits it"
    );
    Ok(rest
        .join("\n")
        .replace("TARGET_PACKAGE_NAME", PACKAGE)
        .replace("LIBRARY_NAME", LIBRARY_NAME))
}

pub fn javac(toolset: &Toolset, platform: &[PathBuf], output: &Path) -> Result<Command> {
    let mut javac = Command::new(&toolset.jdk.javac);
    javac.args(["-source", "8", "-target", "8"]);
    javac.args(["-Xlint:-options", "-XDsuppressNotes"]);
    javac.args(["-encoding", "UTF-8"]);
    javac
        .arg("-bootclasspath")
        .arg(std::env::join_paths(platform)?)
        .arg("-d")
        .arg(output);
    Ok(javac)
}

/// Given class files, writes `classes.dex` in `output`.
pub fn dexer(toolset: &Toolset, output: &Path) -> Command {
    let mut java = Command::new(&toolset.jdk.java);
    java.arg("-cp").arg(&toolset.dexer_jar);
    match toolset.kind {
        Kind::Sdk { .. } => {
            java.args([
                "com.android.tools.r8.D8",
                "--release",
                "--min-api",
                &MIN_API.to_string(),
            ]);
            java.arg("--lib")
                .arg(&toolset.platform_jar)
                .arg("--output")
                .arg(output);
        }
        Kind::Debian { .. } => {
            java.args([
                "com.android.dx.command.Main",
                "--dex",
                &format!("--min-sdk-version={MIN_API}"),
            ]);
            java.arg(format!("--output={}", output.join("classes.dex").display()));
        }
    }
    java
}
