//! Starts the binary in a window and works it as a person would, through xdotool.

use game::gfx::SCREEN;
use game::kernel::Viewport;
use macroquad::math::{Vec2, vec2};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Desk {
    game: Child,
    folder: TempDir,
    window: String,
    scenes_seen: usize,
}

pub fn xdotool(words: &str) -> String {
    let output = Command::new("xdotool")
        .args(words.split(' '))
        .output()
        .expect("xdotool is installed");
    String::from_utf8_lossy(&output.stdout).trim().into()
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

impl Desk {
    /// Files that `flags` name, and the saves, go in a folder of its own.
    pub fn open(flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(BINARY);
        command
            .args("--data-dir saves --log log --lang en".split(' '))
            .args(flags.split_whitespace());
        let game = command
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let search = format!("search --onlyvisible --class {}", env!("CARGO_PKG_NAME"));
        let window = wait_for("the window", || {
            Some(xdotool(&search)).filter(|id| !id.is_empty())
        });
        let desk = Self {
            game,
            folder,
            window,
            scenes_seen: 0,
        };
        desk.focus();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn focus(&self) {
        xdotool(&format!("windowfocus --sync {}", self.window));
    }

    pub fn resize(&self, width: u32, height: u32) {
        xdotool(&format!(
            "windowsize --sync {} {width} {height}",
            self.window
        ));
    }

    /// Names as xdotool has them, with spaces between.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        xdotool(&format!("key --delay 60 {keys}"));
        self
    }

    /// `at` is in game pixels.
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        let geometry = xdotool(&format!("getwindowgeometry --shell {}", self.window));
        let field = |name| {
            geometry
                .lines()
                .find_map(|line| line.strip_prefix(name)?.parse().ok())
                .unwrap()
        };
        let at = Viewport {
            screen: SCREEN,
            window: vec2(field("WIDTH="), field("HEIGHT=")),
        }
        .to_window(at)
        .round();
        xdotool(&format!(
            "mousemove --window {} {} {} click 1 sleep 0.1",
            self.window, at.x, at.y
        ));
        self
    }

    /// Waits until the log says that `scene` has come to the top since the last wait.
    #[track_caller]
    pub fn reaches(&mut self, scene: &str) -> &mut Self {
        self.scenes_seen = wait_for(scene, || {
            let log = std::fs::read_to_string(self.path("log")).ok()?;
            let records = (1..).zip(log.lines()).skip(self.scenes_seen);
            records
                .filter_map(|(number, line)| {
                    Some((number, serde_json::from_str::<Value>(line).ok()?))
                })
                .find(|(_, record)| record["event"] == "scene" && record["props"]["name"] == scene)
                .map(|(number, _)| number)
        });
        self
    }

    /// Sends a `--drive` message and gives the answer.
    pub fn send(&mut self, message: Value) -> Value {
        writeln!(self.game.stdin.as_mut().unwrap(), "{message}").unwrap();
        let line = BufReader::new(self.game.stdout.as_mut().unwrap())
            .lines()
            .next()
            .expect("an answer")
            .unwrap();
        serde_json::from_str(&line).unwrap()
    }

    /// From the first row of the title's menu, where Quit is the last.
    pub fn quit(&mut self) {
        self.keys("Up Return");
        assert!(wait_for("the game to quit", || self.game.try_wait().unwrap()).success());
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        _ = (self.game.kill(), self.game.wait());
    }
}
