//! Running other programs, and saying how to get one that is missing.

use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";

/// `words` is split at spaces, so pass paths and users' text with `arg`.
pub fn cargo(words: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // `cargo run` sets these for xtask. Left in, they make build scripts that watch them run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo.args(words.split_whitespace());
    cargo
}

/// `command` under Xvfb, where it disturbs nothing and nothing disturbs it.
pub fn on_virtual_display(command: &Command) -> Result<Command> {
    let xvfb = require(
        "xvfb-run",
        "on Debian, apt install xvfb xauth libgl1 libgl1-mesa-dri",
    )?;
    Ok(wrap(
        Command::new(xvfb),
        &[
            "--auto-servernum",
            "--server-args",
            "-screen 0 2400x1080x24 -noreset",
        ],
        command,
    ))
}

/// Has `outer` run `inner`, in the folder and environment that `inner` asks for.
pub fn wrap(mut outer: Command, flags: &[&str], inner: &Command) -> Command {
    outer
        .args(flags)
        .arg(inner.get_program())
        .args(inner.get_args());
    outer.current_dir(inner.get_current_dir().unwrap_or(Path::new(".")));
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => outer.env(name, value),
            None => outer.env_remove(name),
        };
    }
    outer
}

/// Fails unless the program succeeds.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {}", describe(command)))?;
    ensure!(status.success(), "{} failed ({status})", describe(command));
    Ok(())
}

/// Like `run`, and gives what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {}", describe(command)))?;
    ensure!(
        output.status.success(),
        "{} failed ({})",
        describe(command),
        output.status
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default();
    let words: Vec<_> = [program]
        .into_iter()
        .chain(command.get_args().take(2))
        .map(|w| w.to_string_lossy())
        .collect();
    format!("`{}`", words.join(" "))
}

/// Finds `program` on the PATH.
pub fn require(program: &str, how_to_get_it: &str) -> Result<PathBuf> {
    which::which(program)
        .ok()
        .with_context(|| format!("{program} is missing: {how_to_get_it}"))
}

/// The linker that comes with Rust.
pub fn rust_lld() -> Result<PathBuf> {
    let libraries = output(Command::new("rustc").args(["--print", "target-libdir"]))?;
    let lld = Path::new(libraries.trim()).with_file_name("bin/rust-lld");
    let lld = lld.with_extension(env::consts::EXE_EXTENSION);
    ensure!(
        lld.is_file(),
        "{} is missing: use a Rust from rustup, which has it",
        lld.display()
    );
    Ok(lld)
}

/// Makes sure that Rust can build for `target`, adding it through rustup where there is one.
pub fn require_target(target: &str) -> Result<()> {
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", target]))?;
    let installed = || Path::new(libraries.trim()).is_dir();
    // Only rustup sets this, so a Rust from elsewhere is not mistaken for rustup's.
    if !installed() && env::var_os("RUSTUP_TOOLCHAIN").is_some() {
        run(Command::new("rustup").args(["target", "add", target])).ok();
    }
    if !installed() {
        bail!(
            "Rust's {target} target is missing: run `rustup target add {target}`, \
             or install your package manager's rust-std for it"
        );
    }
    Ok(())
}

pub fn empty_folder(folder: PathBuf) -> Result<PathBuf> {
    remove(&folder)?;
    fs::create_dir_all(&folder).with_context(|| format!("making {}", folder.display()))?;
    Ok(folder)
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    let removed = if path.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    };
    if path.exists() {
        removed.with_context(|| format!("removing {}", path.display()))
    } else {
        Ok(())
    }
}

/// Every file at or under `path`, sorted.
pub fn files_in(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect()
}

/// The files directly in `folder` with this extension, in order.
pub fn files_with_extension(folder: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    let folder = folder.as_ref();
    let entries = fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

/// Reads a text file, naming it if that fails.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

/// Reads any file, naming it if that fails.
pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

/// Writes a file, and the folders that it is in.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    let written =
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("writing {}", path.display()))
}

/// Keeps users' text as text in HTML and XML, in attributes too.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
