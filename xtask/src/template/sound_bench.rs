//! `cargo xtask bench sound`: the delay and the memory in `docs/sound-devices.md`.

// xtask cannot depend on `rig`, which links only with a game.
#[allow(dead_code, reason = "the rest is for the fixture's tests")]
#[path = "../../../template/rig/src/server.rs"]
mod server;

use super::trial::Trial;
use crate::project::Project;
use crate::tools::{self, cargo};
use crate::web::gate::Browser;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::process::Command;

const GAME: &str = "trial-sound";
/// Twenty minutes in all.
const PIECES: u32 = 7;
const PIECE_SECONDS: u32 = 172;
const PIECE_FRAMES: u32 = PIECE_SECONDS * 44_100;
const PIECE_MB: f64 = PIECE_FRAMES as f64 * 8.0 / 1e6;
/// How long the title plays each piece.
const TURN_SECONDS: u32 = 6;
const RUN_SECONDS: u32 = (PIECES + 1) * TURN_SECONDS;
/// Optimised, without the minutes that linking a release takes.
const QUICK_RELEASE: [(&str, &str); 2] = [
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
];

const WITH_QUAD_SND: &str = "--no-default-features";

pub fn run(project: &Project) -> Result<()> {
    let oggenc = tools::require("oggenc", "on Debian, apt install vorbis-tools")?;
    for features in ["", WITH_QUAD_SND] {
        let latency = format!("bench --quiet --package fixture --bench latency {features}");
        tools::run(cargo(&latency).envs(QUICK_RELEASE))?;
    }

    let trial = Trial::game(project, GAME, &[])?;
    let sample = measure_all(project, &trial)?;
    add_music(&trial, Command::new(oggenc))?;
    let long = measure_all(project, &trial)?;

    let [kira, quad_snd, chromium] = [0, 1, 2].map(|index| long[index] - sample[index]);
    // quad-snd decodes them whole, so it shows whether they are played.
    ensure!(quad_snd > PIECE_MB, "the long pieces are not played");
    let file = fs::metadata(trial.path("noise.ogg"))?.len() as f64 / 1e6;
    println!(
        "peak memory that {:.0} MB of Ogg adds:",
        file * f64::from(PIECES)
    );
    println!("kira, the default: {kira:.0} MB; target at most 30 MB");
    println!("quad-snd: {quad_snd:.0} MB");
    println!("Chromium: {chromium:.0} MB");
    Ok(())
}

/// The title cross-fades through every piece, and stays on the last.
fn add_music(trial: &Trial, mut oggenc: Command) -> Result<()> {
    let mut state = 1u32;
    let mut noise = Vec::new();
    for _ in 0..PIECE_FRAMES * 2 {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        noise.extend(((state >> 16) as i16 / 8).to_le_bytes());
    }
    let [raw, ogg] = ["noise.raw", "noise.ogg"].map(|file| trial.path(file));
    tools::write(&raw, noise)?;
    tools::run(oggenc.args(["--quiet", "--raw", "--quality=4"]).arg(raw))?;

    let mut keys = String::new();
    for piece in 0..PIECES {
        fs::copy(&ogg, trial.path(format!("assets/music/long_{piece}.ogg")))?;
        keys += &format!("Music::Long{piece}, ");
    }
    let first_line = "let ui = cx.input.ui();";
    let jukebox = format!(
        "let turn = (cx.clock.frame() / 60 / {TURN_SECONDS}).min({PIECES} - 1);\n\
         cx.sound.cue_music(MusicCue::new([{keys}][turn as usize]).fade(1.0));\n{first_line}"
    );
    trial.edit("src/scenes/title.rs", first_line, &jukebox)
}

/// The most megabytes that kira, quad-snd and Chromium each have resident.
fn measure_all(project: &Project, trial: &Trial) -> Result<[f64; 3]> {
    Ok([
        on_desktop(project, trial, "")?,
        on_desktop(project, trial, WITH_QUAD_SND)?,
        in_chromium(project, trial)?,
    ])
}

fn on_desktop(project: &Project, trial: &Trial, features: &str) -> Result<f64> {
    let mut build = trial.cargo(&format!("build --quiet --release {features}"));
    tools::run(build.envs(QUICK_RELEASE))?;
    let folder = project.scratch("sound")?;
    let _server = server::Server::start(&folder);
    let script =
        format!("\"$0\" --data-dir \"$HOME\" & sleep {RUN_SECONDS}; cat /proc/$!/status; kill $!");
    let mut play = Command::new("sh");
    play.args(["-c", &script]);
    play.arg(project.target.join("release").join(GAME));
    let mut play = tools::on_virtual_display(&play)?;
    peak_megabytes(&tools::output(play.envs(server::variables(&folder)))?)
}

fn in_chromium(project: &Project, trial: &Trial) -> Result<f64> {
    tools::run(&mut trial.cargo("xtask web"))?;
    let site = trial.path("dist/web");
    tools::write(site.join("seconds"), RUN_SECONDS.to_string())?;
    Browser::install()?.test(project, &site, "template/bench/memory")?;
    peak_megabytes(&tools::read(site.join("status"))?)
}

/// Takes a process's `status` from `/proc`.
fn peak_megabytes(status: &str) -> Result<f64> {
    let mut words = status
        .split_whitespace()
        .skip_while(|word| *word != "VmHWM:");
    let kilobytes: f64 = words.nth(1).context("the game has ended")?.parse()?;
    Ok(kilobytes * 1024.0 / 1e6)
}
