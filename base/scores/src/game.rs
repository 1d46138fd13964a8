//! The game's own program, which plays each replay in a process of its own.
//! `base/runtime/src/app/checking.rs` is the other half.

use crate::refusal::{Cause, Refusal};
use crate::routes::log;
use crate::store::Board;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;
use tokio::time::timeout;

const PROCESSOR_SECONDS: u64 = 10;
const MEMORY_MB: u64 = 512;
/// For a check that waits for ever, and where the system does not count its processor time.
const LONGEST_CHECK: Duration = Duration::from_secs(30);
const MOST_BYTES_PRINTED: u64 = 16 << 20;
/// Of what a check that failed has printed.
const MOST_LOGGED: u64 = 1000;

#[derive(Deserialize)]
pub struct Game {
    #[serde(skip)]
    program: PathBuf,
    pub id: String,
    pub version: String,
    pub boards: Vec<Board>,
}

/// What the rules have made of a replay.
#[derive(Deserialize)]
pub struct Run {
    pub board: String,
    /// Empty unless the board is a daily one.
    pub day: String,
    pub score: u32,
    /// Its copies have the same.
    pub identity: String,
    /// As the game has written it again, so it has nothing in it but the run.
    pub replay: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Accepted(Run),
    Refused(Refusal),
}

impl Game {
    pub async fn ask(program: &Path) -> Result<Self> {
        let name = program.display();
        let program = path::absolute(program)?;
        let output = command(&program).arg("--boards").output().await;
        let output = output.with_context(|| format!("starting {name}"))?;
        ensure!(
            output.status.success(),
            "{name} --boards failed: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        let game: Self = serde_json::from_slice(last_line(&output.stdout))
            .with_context(|| format!("reading what {name} --boards printed"))?;
        Ok(Self { program, ..game })
    }

    /// `latest_day` is today wherever it is latest.
    pub async fn check(&self, replay: &str, latest_day: &str) -> Result<Run, Refusal> {
        let too_costly = || {
            Cause::TooCostly.because(format!(
                "the rules did not get through it: they crashed, or needed over \
                 {PROCESSOR_SECONDS} seconds or {MEMORY_MB} MB"
            ))
        };
        let Ok(played) = timeout(LONGEST_CHECK, self.play(replay, latest_day)).await else {
            log("A check ran out of time");
            return Err(too_costly());
        };
        match played? {
            Some(Verdict::Accepted(run)) => Ok(run),
            Some(Verdict::Refused(refusal)) => Err(refusal),
            None => Err(too_costly()),
        }
    }

    /// `None` if the game gave no verdict.
    async fn play(&self, replay: &str, latest_day: &str) -> Result<Option<Verdict>> {
        let mut child = command(&self.program)
            .args(["--check-score", "--date", latest_day])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("starting {}", self.program.display()))?;
        let mut input = child.stdin.take().context("it has no input")?;
        let output = child.stdout.take().context("it has no output")?;
        let errors = child.stderr.take().context("it has no output")?;
        // A game that dies stops reading, and its exit status says so.
        let write = async move { input.write_all(replay.as_bytes()).await.ok() };
        let (_, output, errors) = tokio::join!(
            write,
            beginning_of(output, MOST_BYTES_PRINTED),
            beginning_of(errors, MOST_LOGGED)
        );
        let status = child.wait().await?;
        if !status.success() {
            let errors = String::from_utf8_lossy(&errors?).into_owned();
            log(&format!("A check ended with {status}: {errors:?}"));
            return Ok(None);
        }
        let verdict = serde_json::from_slice(last_line(&output?));
        Ok(Some(verdict.context("reading the game's verdict")?))
    }
}

/// It reads the rest too, so that the game never waits.
async fn beginning_of(mut pipe: impl AsyncRead + Unpin, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (&mut pipe).take(most).read_to_end(&mut bytes).await?;
    tokio::io::copy(&mut pipe, &mut tokio::io::sink()).await?;
    Ok(bytes)
}

/// The rules may have printed things of their own before it.
fn last_line(output: &[u8]) -> &[u8] {
    let mut lines = output.trim_ascii_end().rsplit(|&byte| byte == b'\n');
    lines.next().unwrap_or_default()
}

fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.kill_on_drop(true);
    // SAFETY: `cap` only makes system calls, which is allowed between fork and exec.
    #[cfg(target_os = "linux")]
    unsafe {
        command.pre_exec(cap);
    }
    command
}

/// The system enforces these, even if the server is killed.
#[cfg(target_os = "linux")]
fn cap() -> std::io::Result<()> {
    use rustix::process::{Resource, Rlimit, nice, setrlimit};
    for (resource, most) in [
        (Resource::Cpu, PROCESSOR_SECONDS),
        (Resource::As, MEMORY_MB << 20),
        (Resource::Core, 0),
    ] {
        let most = Some(most);
        let limit = Rlimit {
            current: most,
            maximum: most,
        };
        setrlimit(resource, limit)?;
    }
    // So that reads are answered while every core is checking.
    nice(5)?;
    Ok(())
}
