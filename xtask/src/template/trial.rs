//! A throwaway clone of the working tree. It builds in the template's `target/`, to share
//! the dependencies, the base and xtask.

use crate::project::Project;
use crate::{git, lints, tools};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

pub const LAST_RELEASE: &str = "13a635054499a3420fb5204ca8e6a128a4b9f0b3";

pub struct Trial {
    root: PathBuf,
    template: PathBuf,
    target: PathBuf,
}

impl Trial {
    pub fn empty(project: &Project, label: &str) -> Result<Self> {
        let root = tools::empty_folder(env::temp_dir().join(format!("{label}-{}", process::id())))?;
        Ok(Self {
            root,
            template: project.root.clone(),
            target: project.target.clone(),
        })
    }

    /// Rename it before building the game: Cargo tells packages apart by name and
    /// version, not by folder.
    pub fn copy(project: &Project, label: &str) -> Result<Self> {
        let trial = Self::empty(project, label)?;
        let files = tools::output(Command::new("git").args([
            "ls-files",
            "-z",
            "-co",
            "--exclude-standard",
        ]))?;
        for file in files.split('\0').filter(|file| Path::new(file).is_file()) {
            tools::write(trial.path(file), fs::read(file)?)?;
        }
        // `new` takes the template's own checks out of it, so it is another xtask.
        trial.set_apart("xtask", "trial")?;
        // Under one name, each would replace the other while a gate in another lane starts it.
        let program = "[[bin]]\nname = \"trial-xtask\"\npath = \"src/main.rs\"\n\n[dependencies]";
        trial.edit("xtask/Cargo.toml", "[dependencies]", program)?;
        trial.begin()?;
        Ok(trial)
    }

    /// A copy, made a game by `new` with these arguments after its name.
    pub fn game(project: &Project, name: &str, arguments: &[&str]) -> Result<Self> {
        let trial = Self::copy(project, name)?;
        tools::output(trial.templates_xtask().args(["new", name]).args(arguments))?;
        trial.share_builds()?;
        trial.commit()?;
        Ok(trial)
    }

    /// Like `copy`, for the template as it was.
    pub fn of_commit(project: &Project, commit: &str, label: &str) -> Result<Self> {
        let files = git::read_tree(&project.root, commit)
            .with_context(|| format!("this needs commit {commit}: git fetch --unshallow"))?;
        let trial = Self::empty(project, label)?;
        for (path, contents) in files {
            tools::write(trial.path(path), contents)?;
        }
        trial.set_apart("xtask", label)?;
        trial.begin()?;
        Ok(trial)
    }

    /// The template's xtask, which is built already, run in this folder.
    pub fn templates_xtask(&self) -> Command {
        let mut cargo = self.cargo("run --quiet --package xtask --manifest-path");
        cargo.arg(self.template.join("Cargo.toml")).arg("--");
        cargo
    }

    /// For a test that starts xtask itself. A gate in another lane may replace the file that is running.
    pub fn copy_of_xtask(&self) -> Result<PathBuf> {
        let copy = self.path(".git/xtask");
        fs::copy("/proc/self/exe", &copy)?;
        Ok(copy)
    }

    /// Dates the base and xtask as the template's, so that Cargo builds them once for all trials.
    /// Call `set_apart` before building one that has been edited.
    pub fn share_builds(&self) -> Result<()> {
        for folder in ["base", "xtask", ".cargo"] {
            let entries = walkdir::WalkDir::new(self.path(folder)).into_iter();
            for entry in entries.flatten() {
                let original = self.template.join(entry.path().strip_prefix(&self.root)?);
                if let Ok(original) = original.metadata() {
                    fs::File::open(entry.path())?.set_modified(original.modified()?)?;
                }
            }
        }
        Ok(())
    }

    /// Gives the package in `folder` a version, and so a build, of its own.
    pub fn set_apart(&self, folder: &str, label: &str) -> Result<()> {
        self.edit(
            &format!("{folder}/Cargo.toml"),
            "\nversion = \"0.1.0",
            &format!("\nversion = \"0.1.0-{label}"),
        )?;
        tools::run(&mut self.cargo("update --workspace --quiet"))
    }

    fn begin(&self) -> Result<()> {
        self.git("init --quiet")?;
        self.commit()
    }

    pub fn commit(&self) -> Result<()> {
        self.git("add --all")?;
        self.git("-c user.name=Trial -c user.email=trial@example.com commit --quiet --allow-empty --no-gpg-sign --message Step")?;
        Ok(())
    }

    /// Goes back to the last commit.
    pub fn reset(&self) -> Result<()> {
        self.git("checkout --quiet .")?;
        self.git("clean --quiet --force -d")?;
        Ok(())
    }

    /// Copies the files in the template's `folder` over the trial's.
    pub fn overlay(&self, folder: &str) -> Result<()> {
        let files = tools::files_in(folder);
        ensure!(!files.is_empty(), "{folder} has no files");
        for file in files {
            tools::write(self.path(file.strip_prefix(folder)?), fs::read(&file)?)?;
        }
        Ok(())
    }

    /// Runs the tests as an owner does after a migration: a first run writes the new fixture.
    pub fn test_after_recording(&self) -> Result<()> {
        // It fails if it writes one. Any other failure shows again below.
        self.cargo("test --test base saves")
            .env_remove("CI")
            .output()?;
        self.test()
    }

    pub fn test(&self) -> Result<()> {
        tools::run(&mut self.cargo("test --quiet --no-fail-fast"))
    }

    pub fn format_and_lint(&self, project: &Project) -> Result<()> {
        tools::run(&mut self.cargo("fmt --check"))?;
        tools::run(&mut self.clippy("--lib"))?;
        let mut clippy = self.clippy("--lib");
        tools::run(lints::with_the_scenes_bans(project, &mut clippy)?)
    }

    /// Call it once the game has been built. `cargo clippy` would check the base all over again, but
    /// as a wrapper clippy compiles only the game.
    pub fn clippy(&self, target: &str) -> Command {
        let mut clippy = self.cargo(&format!("rustc --quiet {target} -- --deny warnings"));
        clippy.env("RUSTC_WRAPPER", "clippy-driver");
        clippy
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.root.join(file)
    }

    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = tools::cargo(words);
        cargo
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    pub fn git(&self, words: &str) -> Result<String> {
        tools::output(
            Command::new("git")
                .current_dir(&self.root)
                .args(words.split(' ')),
        )
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) -> Result<()> {
        let text = tools::read(self.path(file))?;
        let found = text.matches(old).count();
        ensure!(
            found == 1,
            "{file} has this {found} times, not once:\n{old}"
        );
        tools::write(self.path(file), text.replace(old, new))
    }

    /// What a command that ought to fail says.
    pub fn failure(command: &mut Command) -> Result<String> {
        let output = command.output()?;
        ensure!(!output.status.success(), "{command:?} ought to have failed");
        let said = [output.stdout, output.stderr].concat();
        Ok(String::from_utf8_lossy(&said).into_owned())
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        tools::remove(&self.root).ok();
    }
}
