//! Starts the binary in a window and works it as a person would, through xdotool.

use base_runtime::kernel::Viewport;
use base_runtime::pack::meta;
use macroquad::math::{Rect, Vec2};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(180);

pub struct Desk {
    program: Vec<String>,
    game: Child,
    folder: Rc<TempDir>,
    pub window: String,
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
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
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
        Self::open_with(&[&crate::binary()], flags)
    }

    /// `program` is the words that start the game.
    pub fn open_with(program: &[&str], flags: &str) -> Self {
        let program = program.iter().map(|&word| word.into()).collect();
        Self::start(program, tempfile::tempdir().unwrap().into(), flags, None)
    }

    /// For a game that shows inside `window`, which is another program's.
    pub fn open_within(window: &str, program: Vec<String>, flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::start(program, folder.into(), flags, Some(window))
    }

    /// Another launch with the same saves.
    pub fn again(&self, flags: &str) -> Self {
        Self::start(self.program.clone(), self.folder.clone(), flags, None)
    }

    fn start(program: Vec<String>, folder: Rc<TempDir>, flags: &str, within: Option<&str>) -> Self {
        let search = format!("search --onlyvisible --class {}", meta().name);
        let others = xdotool(&search);
        let log = std::fs::read_to_string(folder.path().join("log")).unwrap_or_default();
        let game = Command::new(&program[0])
            .args(&program[1..])
            .args("--data-dir saves --log log --lang en".split(' '))
            .args(flags.split_whitespace())
            .current_dir(&*folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let window = match within {
            Some(window) => window.into(),
            None => wait_for("the window", || {
                let windows = xdotool(&search);
                let new = windows.lines().find(|id| !others.contains(id));
                new.map(str::to_owned)
            }),
        };
        let desk = Self {
            program,
            game,
            folder,
            window,
            scenes_seen: log.lines().count(),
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

    pub fn size(&self) -> Vec2 {
        self.area().size()
    }

    /// Where the window is on the display.
    pub fn area(&self) -> Rect {
        let geometry = xdotool(&format!("getwindowgeometry --shell {}", self.window));
        let field = |name| {
            geometry
                .lines()
                .find_map(|line| line.strip_prefix(name)?.parse().ok())
                .unwrap_or_default()
        };
        Rect::new(field("X="), field("Y="), field("WIDTH="), field("HEIGHT="))
    }

    #[track_caller]
    pub fn takes_size(&mut self, size: Vec2) -> &mut Self {
        wait_for(&format!("a window of {size}"), || {
            (self.size() == size).then_some(())
        });
        self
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
        self.clicks(at, 1)
    }

    /// Several, as quick as a double click.
    pub fn clicks(&mut self, at: Vec2, count: u32) -> &mut Self {
        self.point(at);
        xdotool(&format!("click --repeat {count} --delay 80 1 sleep 0.1"));
        self
    }

    pub fn point(&mut self, at: Vec2) -> &mut Self {
        let at = Viewport {
            screen: meta().screen,
            window: self.size(),
        }
        .to_window(at)
        .round();
        xdotool(&format!(
            "mousemove --window {} {} {} sleep 0.05",
            self.window, at.x, at.y
        ));
        self
    }

    /// Waits until the log says that `scene` has come to the top since the last wait.
    #[track_caller]
    pub fn reaches(&mut self, scene: &str) -> &mut Self {
        self.scenes_seen = wait_for(scene, || {
            let mut visits = self.visits(scene).into_iter();
            visits.find(|&line| line > self.scenes_seen)
        });
        self
    }

    /// The log's line for each time that `scene` has come to the top.
    pub fn visits(&self, scene: &str) -> Vec<usize> {
        let log = std::fs::read_to_string(self.path("log")).unwrap_or_default();
        let is_a_visit = |line| {
            serde_json::from_str::<Value>(line)
                .is_ok_and(|record| record["event"] == "scene" && record["props"]["name"] == scene)
        };
        let lines = (1..).zip(log.lines());
        lines
            .filter_map(|(number, line)| is_a_visit(line).then_some(number))
            .collect()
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

    /// Under `--drive`, lets the game take in what has just happened. A screenshot takes a frame.
    pub fn pass_frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.send(serde_json::json!({ "screenshot": "frame.png" }));
        }
        self
    }

    /// Asks it to quit as `cargo xtask dev` does.
    pub fn close_input(&mut self) {
        assert!(self.game.wait().unwrap().success());
    }

    /// From the first row of the title's menu, where Quit is the last.
    pub fn quit(&mut self) {
        self.keys("Up Return");
        assert!(wait_for("the game to quit", || self.game.try_wait().unwrap()).success());
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        // Both fail if it has quit already.
        self.game.kill().ok();
        self.game.wait().ok();
    }
}

/// Plays `run.replay` with no window, which fails unless it ends on the recorded hash.
pub fn replay(desk: &Desk) -> Value {
    let output = Command::new(crate::binary())
        .args(["--headless", "--replay"])
        .arg(desk.path("run.replay"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}
