//! The web gate: the size budget, eslint, and `xtask/browser` starting the unzipped build
//! in Chromium.

use super::limits;
use crate::built;
use crate::project::Project;
use crate::tools;
use anyhow::{Context, Result, ensure};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// Where a game may have browser tests of its own.
const OWN_TESTS: &str = "tests/web";
const BROWSERS: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    // On macOS and Windows they are not on the PATH. Edge is a Chromium that Windows comes with.
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

pub fn check(project: &Project) -> Result<()> {
    let browser = Browser::install()?;
    browser.lint("xtask")?;

    let (site, zip) = super::package(project)?;
    limits::check_budget(&site.first_load, project.game.web_budget_kb)?;
    let unzipped = project.scratch("web")?;
    zip::ZipArchive::new(File::open(zip)?)?.extract(&unzipped)?;
    browser.test(project, &unzipped, "xtask/browser")?;
    if Path::new(OWN_TESTS).is_dir() {
        browser.test(project, &unzipped, OWN_TESTS)?;
    }
    Ok(())
}

/// Chromium, and the Node.js tools that drive it.
pub struct Browser {
    node: PathBuf,
    npm: PathBuf,
    chromium: PathBuf,
}

impl Browser {
    /// Finds the programs, and fetches the packages in `xtask/package.json`.
    pub fn install() -> Result<Self> {
        let browser = Self {
            node: tools::require("node", "install Node.js 20.19 or later")?,
            npm: tools::require("npm", "it comes with Node.js")?,
            chromium: find_chromium()?,
        };
        // npm writes this file last.
        if modified("xtask/node_modules/.package-lock.json") < modified("xtask/package-lock.json") {
            browser.npm(&["ci", "--prefer-offline", "--no-audit", "--no-fund"])?;
        }
        Ok(browser)
    }

    /// Runs eslint on `folder`, a path from the root.
    pub fn lint(&self, folder: &str) -> Result<()> {
        self.npm(&["run", "--silent", "lint", "--", folder])
    }

    /// Runs each `*.test.js` in the folder `tests` against the web build in `site`.
    pub fn test(&self, project: &Project, site: &Path, tests: &str) -> Result<()> {
        let native = built::compile(project, tools::cargo("build"))?.program;
        tools::run(
            self.tests(tests)?
                .env("GAME_SITE", site)
                .env("GAME_NATIVE", native)
                .env("GAME_ID", &project.game.id)
                .env("GAME_TITLE", &project.game.title)
                .env("GAME_DESCRIPTION", &project.description)
                .env("GAME_BUDGET_KB", project.game.web_budget_kb.to_string()),
        )
    }

    /// What runs each `*.test.js` in the folder `tests`.
    pub fn tests(&self, tests: &str) -> Result<Command> {
        let mut files = tools::files_in(tests);
        files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
        ensure!(!files.is_empty(), "{tests} has no *.test.js");
        let mut node = Command::new(&self.node);
        // One browser at a time: without a graphics card, each keeps the processor busy.
        node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
        node.args(files).env("CHROMIUM", &self.chromium);
        Ok(node)
    }

    fn npm(&self, arguments: &[&str]) -> Result<()> {
        tools::run(Command::new(&self.npm).args(arguments).current_dir("xtask"))
    }
}

/// `None`, which is earlier than any time, if there is no such file.
fn modified(path: &str) -> Option<SystemTime> {
    Path::new(path).metadata().ok()?.modified().ok()
}

fn find_chromium() -> Result<PathBuf> {
    if let Some(path) = env::var_os("CHROMIUM") {
        return Ok(path.into());
    }
    BROWSERS
        .iter()
        .find_map(|program| which::which(program).ok())
        .context("Chromium is missing: install it or Chrome, or set CHROMIUM to its path")
}
