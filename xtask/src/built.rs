//! Runs Cargo on the game, and asks where the results went.

use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result};
use cargo_metadata::{Message, PackageId};
use std::collections::HashMap;
use std::env::consts::EXE_EXTENSION;
use std::path::PathBuf;
use std::process::Command;

pub struct Built {
    pub program: PathBuf,
    pub build_script: PathBuf,
    /// The build script's `OUT_DIR`.
    pub generated: PathBuf,
    /// Those of the build scripts are among them.
    pub libraries: Vec<Library>,
}

pub struct Library {
    pub package: PackageId,
    pub file: PathBuf,
}

/// `cargo` is a `cargo build`, or a `cargo rustc` that makes the library a program.
pub fn compile(project: &Project, mut cargo: Command) -> Result<Built> {
    cargo.args(["--message-format", "json-render-diagnostics"]);
    cargo.args(["--package", &project.name]);
    let report = tools::output(&mut cargo)?;

    let mut game = None;
    let mut libraries = Vec::new();
    let mut scripts = HashMap::new();
    let mut out_dirs = HashMap::new();
    for message in Message::parse_stream(report.as_bytes()) {
        match message? {
            Message::CompilerArtifact(artifact) if artifact.target.is_custom_build() => {
                scripts.insert(artifact.package_id, artifact.filenames);
            }
            // The game is the last to be built.
            Message::CompilerArtifact(artifact) => {
                let files = artifact.filenames.iter();
                for file in files.filter(|file| file.extension() == Some("rlib")) {
                    libraries.push(Library {
                        package: artifact.package_id.clone(),
                        file: file.into(),
                    });
                }
                let program = artifact
                    .executable
                    .or(artifact.filenames.into_iter().next());
                game = program.map(|program| (artifact.package_id, program));
            }
            Message::BuildScriptExecuted(script) => {
                out_dirs.insert(script.package_id, script.out_dir);
            }
            _ => {}
        }
    }
    let (id, program) = game.context("cargo built no program")?;
    let mut script_files = scripts.get(&id).into_iter().flatten();
    let script = script_files.find(|file| file.extension().unwrap_or_default() == EXE_EXTENSION);
    Ok(Built {
        libraries,
        program: program.into(),
        build_script: script.context("cargo built no build script")?.into(),
        generated: out_dirs
            .get(&id)
            .context("cargo ran no build script")?
            .into(),
    })
}
