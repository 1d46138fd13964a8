//! `cargo xtask dev`: a saved asset goes to the running game. Any other change is compiled, and the
//! new build takes over where the old one was. The game's halves are `base/runtime/src/app/debug`
//! and `resume`.

mod assets;
mod browser;
mod server;
mod tuning;
mod watch;
mod window;

use crate::built::Built;
use crate::project::Project;
use anyhow::{Result, ensure};
use assets::{Assets, Outcome};
use browser::Browser;
use lexopt::Parser;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use watch::Watch;
use window::Window;

const NO_BUILD: &str = "That did not build. Save again to retry.";
const NO_BUILD_IN_THE_GAME: &str = "That did not build. The terminal says why.";

/// Where the game runs.
trait Stage {
    fn build(&self) -> Result<Built>;
    /// Has the new build take over from any old one.
    fn launch(&mut self, built: &Built) -> Result<()>;
    /// Hands the game what it lacks. False if there is no game to take it.
    fn send(&mut self, assets: &Assets) -> Result<bool>;
    /// Called while nothing changes. False once the game has been quit.
    fn is_wanted(&mut self) -> Result<bool>;
}

struct Session<'a> {
    project: &'a Project,
    stage: Box<dyn Stage + 'a>,
    /// `None` until something has built.
    assets: Option<Assets>,
    /// The game is older than the code.
    has_failed_to_build: bool,
}

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    let mut flags: Vec<OsString> = arguments.raw_args()?.filter(|flag| flag != "--").collect();
    let [web, lan] =
        ["--web", "--lan"].map(|own| flags.extract_if(.., |flag| flag == own).count() > 0);
    ensure!(web || !lan, "--lan goes with --web");
    let watch = Watch::start(&project.root)?;
    let stage: Box<dyn Stage> = if web {
        Box::new(Browser::start(project, &flags, lan)?)
    } else {
        Box::new(Window::new(project, flags)?)
    };
    let mut session = Session {
        project,
        stage,
        assets: None,
        has_failed_to_build: false,
    };
    session.rebuild()?;
    while session.stage.is_wanted()? {
        let saved = watch.saved_files();
        if !saved.is_empty() {
            session.take(&saved)?;
        }
    }
    Ok(())
}

impl Session<'_> {
    fn take(&mut self, saved: &BTreeSet<PathBuf>) -> Result<()> {
        let is_an_asset =
            |path: &PathBuf| path.starts_with("assets") || path.starts_with("base/assets");
        if !saved.iter().all(is_an_asset) {
            return self.rebuild();
        }
        // The asset may be what the code was lacking.
        if self.has_failed_to_build {
            self.rebuild()?;
            if self.has_failed_to_build {
                self.reload(saved)?;
            }
        } else if !self.reload(saved)? {
            self.rebuild()?;
        }
        Ok(())
    }

    /// False if it takes a new build.
    fn reload(&mut self, saved: &BTreeSet<PathBuf>) -> Result<bool> {
        let Some(assets) = &mut self.assets else {
            return Ok(false);
        };
        let outcome = assets.refresh()?;
        if self.has_failed_to_build && outcome == Outcome::Reloaded {
            assets.complain(NO_BUILD_IN_THE_GAME);
        }
        if outcome == Outcome::NeedsCompiler || !self.stage.send(assets)? {
            return Ok(outcome == Outcome::Broken);
        }
        if outcome == Outcome::Reloaded {
            println!("reloaded {}", names_of(saved));
        }
        Ok(true)
    }

    fn rebuild(&mut self) -> Result<()> {
        let built = self.stage.build();
        self.has_failed_to_build = built.is_err();
        match (built, &mut self.assets) {
            (Ok(built), _) => {
                self.stage.launch(&built)?;
                self.assets = Some(Assets::of(self.project, built)?);
            }
            (Err(_), None) => eprintln!("{NO_BUILD}"),
            (Err(_), Some(assets)) => {
                eprintln!("{NO_BUILD}");
                assets.complain(NO_BUILD_IN_THE_GAME);
                self.stage.send(assets)?;
            }
        }
        Ok(())
    }
}

/// It leaves out what is gone again, as an editor's temporary files are.
fn names_of(saved: &BTreeSet<PathBuf>) -> String {
    let files = saved.iter().filter(|path| path.is_file());
    let names = Vec::from_iter(files.map(|path| path.to_string_lossy()));
    match names.len() {
        0 => "the assets".into(),
        1..=3 => names.join(", "),
        count => format!("{} and {} more", names[..3].join(", "), count - 3),
    }
}
