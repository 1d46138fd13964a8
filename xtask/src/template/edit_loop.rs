//! Runs `cargo xtask dev` under Xvfb, and edits files under it.

use super::trial::Trial;
use crate::tools;
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, PipeReader};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

pub struct Dev {
    process: Child,
    said: Lines<BufReader<PipeReader>>,
}

impl Dev {
    /// Has the bot play on from `steps` into a run, made all but immortal so that it lasts.
    pub fn start(trial: &Trial, steps: u32) -> Result<Self> {
        trial.edit(
            "src/logic/hero.rs",
            "SAFE_STEPS: u32 = ",
            "SAFE_STEPS: u32 = 1000 * ",
        )?;
        let game = |flags: &str| {
            let launch = format!("run --quiet -- --headless --data-dir saves {flags}");
            tools::output(&mut trial.cargo(&launch))
        };
        game(&format!("--bot --steps {steps}"))?;
        let save: Value = game("--export-save")?.parse()?;
        let moment = format!(
            "{}\n{}",
            json!({ "scenes": ["play"] }),
            save["unfinished run"]
        );
        tools::write(trial.path("moment.json"), moment)?;

        let dev = tools::on_virtual_display(
            &trial.cargo("xtask dev --bot --resume moment.json --data-dir saves"),
        )?;
        // `timeout` passes a signal on to everything that it started.
        let mut dev = tools::wrap(Command::new("timeout"), &["600"], &dev);
        // Without a graphics card, drawing would otherwise take every core from the compiler.
        dev.env("LP_NUM_THREADS", "0");
        let (reader, writer) = std::io::pipe()?;
        let process = dev.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        // It has the pipe's other end, which must close with the game.
        drop(dev);
        let said = BufReader::new(reader).lines();
        let mut dev = Self { process, said };
        ensure!(dev.resumed()? == steps, "it did not resume at step {steps}");
        Ok(dev)
    }

    /// Waits for the next build to take over, and gives its step.
    pub fn resumed(&mut self) -> Result<u32> {
        Ok(self.after("resumed in play at step ")?.parse()?)
    }

    pub fn after(&mut self, words: &str) -> Result<String> {
        for line in &mut self.said {
            let line = line?;
            eprintln!("dev: {line}");
            if let Some(rest) = line.strip_prefix(words) {
                return Ok(rest.to_owned());
            }
        }
        bail!("dev ended without saying {words:?}")
    }
}

impl Drop for Dev {
    fn drop(&mut self) {
        // Both fail if it has ended already.
        Command::new("kill")
            .arg(self.process.id().to_string())
            .status()
            .ok();
        self.process.wait().ok();
        // The game saves as it ends, and holds the pipe until it has.
        while let Some(Ok(_)) = self.said.next() {}
    }
}

pub fn resumes(trial: &Trial) -> Result<()> {
    let mut step = 600;
    let mut dev = Dev::start(trial, step)?;
    let mut goes_on = |dev: &mut Dev| {
        let before = step;
        step = dev.resumed()?;
        ensure!(step > before, "it went from step {before} to {step}");
        sleep(Duration::from_millis(500));
        Ok(())
    };
    trial.edit(
        "src/logic/combat.rs",
        "BEST_COMBO: u32 = 5;",
        "BEST_COMBO: u32 = nine;",
    )?;
    dev.after("That did not build")?;
    trial.edit("src/logic/combat.rs", "nine", "9")?;
    goes_on(&mut dev)?;
    // Played again under this rule, the run would have ended long ago.
    trial.edit(
        "src/logic/world.rs",
        "Hero::new(start.health)",
        "Hero::new(start.health.min(0))",
    )?;
    goes_on(&mut dev)?;
    trial.edit("assets/lang/en.toml", "\"English\"", "\"Plain\"")?;
    dev.after("reloaded assets/lang/en.toml")?;
    tools::write(
        trial.path("assets/data/new.txt"),
        "A new key needs the compiler.",
    )?;
    goes_on(&mut dev)?;
    drop(dev);
    trial.reset()
}

/// Each fault is set off by a file, so that the gate chooses whether it strikes live.
pub fn survives_bugs(trial: &Trial) -> Result<()> {
    let [panic, endless] = ["panic", "endless"].map(|name| trial.path(name));
    let planted = format!(
        r#"self.steps += 1;
        if std::fs::exists({panic:?}).unwrap() {{ panic!("planted at {{}}", self.steps); }}
        if std::fs::exists({endless:?}).unwrap() {{
            eprintln!("planted at {{}}", self.steps);
            loop {{ std::thread::park(); }}
        }}"#
    );
    trial.edit("src/logic/world.rs", "self.steps += 1;", &planted)?;
    let save = || trial.edit("src/logic/world.rs", &planted, &planted);
    let mut dev = Dev::start(trial, 600)?;

    for trigger in [&panic, &endless] {
        sleep(Duration::from_millis(500));
        tools::write(trigger, "")?;
        let step: u32 = dev.after("planted at ")?.parse()?;
        if trigger == &endless {
            dev.after(&format!("The game is stuck at step {step}."))?;
        }
        // Not mended yet, so the next build meets it too.
        save()?;
        dev.after("planted at ")?;
        tools::remove(trigger)?;
        save()?;
        let resumed = dev.resumed()?;
        ensure!(
            resumed == step - 1,
            "after a fault at step {step}, it resumed at {resumed}"
        );
    }

    let misfit = "#[serde(rename = \"combo\")] pub waves: Waves, #[serde(skip)] pub combo: u32,";
    let world = tools::read(trial.path("src/logic/world.rs"))?;
    let world = world.replace("pub combo: u32,", "");
    tools::write(
        trial.path("src/logic/world.rs"),
        world.replace("pub waves: Waves,", misfit),
    )?;
    dev.after("The run begins again, as its world no longer fits: in \"combo\"")?;
    drop(dev);
    trial.reset()
}

pub fn only_assets_run_the_build_script(trial: &Trial) -> Result<()> {
    tools::run(&mut trial.cargo("build --quiet"))?;
    for (file, runs) in [("src/logic/combat.rs", false), ("assets/events.toml", true)] {
        tools::write(trial.path(file), tools::read(trial.path(file))?)?;
        let said = trial.cargo("build --verbose").output()?.stderr;
        let ran = String::from_utf8_lossy(&said).contains("build-script-build");
        ensure!(
            ran == runs,
            "after saving {file}, whether the build script ran is {ran}"
        );
    }
    Ok(())
}
