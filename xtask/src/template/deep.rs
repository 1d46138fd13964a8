//! The base's own suites that need a window or a browser. They run on the fixture, the
//! arena and the sample.

use crate::check::tests_in_a_window;
use crate::project::Project;
use crate::tools;
use crate::web::{gate::Browser, site::Site};
use anyhow::Result;

pub fn window(_: &Project) -> Result<()> {
    require_a_desk()?;
    for program in ["xclip", "weston", "wl-copy"] {
        tools::require(program, "on Debian, apt install xclip weston wl-clipboard")?;
    }
    tools::run(&mut tests_in_a_window("--package fixture --test window")?)?;
    tools::run(&mut tests_in_a_window("--package arena --test window")?)?;
    tools::run(&mut tests_in_a_window("--test sample_window")?)
}

/// What the tests work a window with.
pub fn require_a_desk() -> Result<()> {
    for program in ["xdotool", "openbox", "setxkbmap", "xrandr"] {
        tools::require(
            program,
            "on Debian, apt install xdotool openbox x11-xkb-utils x11-xserver-utils",
        )?;
    }
    Ok(())
}

pub fn web(sample: &Project) -> Result<()> {
    let browser = Browser::install()?;
    browser.lint("template")?;
    browser.lint("starters")?;
    let fixture = Project::in_folder("template/fixture")?;
    let arena = Project::in_folder("template/arena")?;
    for (game, tests) in [
        (&fixture, "template/web"),
        (&arena, "template/arena/tests/web"),
        (sample, "template/sample"),
    ] {
        // Not in dist/, from where `publish` would send the fixture out.
        let folder = game.scratch("deep-web")?;
        for file in Site::build(game)?.files() {
            tools::write(folder.join(&file.path), &file.bytes)?;
        }
        browser.test(game, &folder, tests)?;
    }
    Ok(())
}
