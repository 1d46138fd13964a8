//! Plays a replay through `--drive`, and takes pictures of it.

use super::Wish;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result, bail};
use base_image::Image;
use serde_json::{Value, json};
use std::env;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A scene may hold the run up for this long before it counts as over.
const PATIENCE_SECONDS: f64 = 10.0;

pub struct Camera {
    game: Child,
    answers: Lines<BufReader<ChildStdout>>,
    folder: PathBuf,
    step: u64,
    last_step: u64,
    seconds_still: f64,
}

/// It fails if the replay no longer goes as it was recorded.
pub fn last_step(program: &Path, replay: &Path) -> Result<u64> {
    let said = tools::output(
        Command::new(program)
            .args(["--headless", "--replay"])
            .arg(replay),
    );
    let said = said.context("the replay does not play to its end")?;
    let status: Value = said.lines().last().unwrap_or_default().parse()?;
    status["step"].as_u64().context("the game gave no status")
}

impl Camera {
    pub fn start(project: &Project, program: &Path, wish: &Wish, last_step: u64) -> Result<Self> {
        let folder = project.scratch(&format!("clip-{}", project.name))?;
        let mut game = Command::new(program);
        game.args(["--drive", "--replay"]).arg(&wish.replay);
        game.arg("--data-dir").arg(folder.join("saves"));
        game.args(["--lang", wish.lang.as_deref().unwrap_or("en")]);
        let has_a_display = ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| env::var_os(name).is_some());
        if cfg!(target_os = "linux") && !has_a_display {
            game = tools::on_virtual_display(&game)?;
        }
        let mut game = game
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("starting the game")?;
        let answers = BufReader::new(game.stdout.take().context("the game has no output")?).lines();
        Ok(Self {
            game,
            answers,
            folder,
            step: 0,
            last_step,
            seconds_still: 0.0,
        })
    }

    pub fn has_ended(&self) -> bool {
        self.step >= self.last_step || self.seconds_still > PATIENCE_SECONDS
    }

    pub fn advance(&mut self, mut seconds: f64) -> Result<()> {
        while seconds > 0.0 && !self.has_ended() {
            let part = seconds.min(PATIENCE_SECONDS);
            let step = self.send(json!({ "advance": part }))?["step"]
                .as_u64()
                .unwrap_or_default();
            self.seconds_still = if step == self.step {
                self.seconds_still + part
            } else {
                0.0
            };
            self.step = step;
            seconds -= part;
        }
        Ok(())
    }

    /// The game's own pixels, or a smooth game's picture at a size that suits a GIF.
    pub fn frame(&mut self) -> Result<Image> {
        let mut file = self.take("frame.rgba")?;
        let rgba = file.split_off(4);
        let [width, height] = [0, 2].map(|at| u16::from_le_bytes([file[at], file[at + 1]]).into());
        Ok(Image {
            width,
            height,
            rgba,
        })
    }

    /// The whole window.
    pub fn screenshot(&mut self) -> Result<Image> {
        Image::from_png("the screenshot", &self.take("window.png")?).map_err(anyhow::Error::msg)
    }

    fn take(&mut self, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        self.send(json!({ "screenshot": path }))?;
        tools::read_bytes(path)
    }

    fn send(&mut self, message: Value) -> Result<Value> {
        let input = self.game.stdin.as_mut().context("the game has no input")?;
        writeln!(input, "{message}").context("the game has stopped")?;
        for line in &mut self.answers {
            // The game may print things of its own.
            let answer: Value = line?.parse().unwrap_or_default();
            if let Some(error) = answer["error"].as_str() {
                bail!("the game said: {error}");
            }
            if answer.get("hash").is_some() {
                return Ok(answer);
            }
        }
        bail!("the game has stopped")
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        // It quits when its input closes.
        drop(self.game.stdin.take());
        self.game.wait().ok();
    }
}
