//! `cargo xtask bench assets`: how long a saved file takes to show, in the sample and in a big game.
//! Then how a build grows with ten times the rows, and with ten times the files.

mod edits;
mod media;

use super::bench::{median, seconds};
use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use edits::Edit;
use media::{Music, picture};
use std::path::{Path, PathBuf};

const GAME: &str = "trial-assets";
/// Of the sample's title music, which lasts 34 seconds.
const COPIES_OF_MUSIC: u32 = 35;
const SPRITES: u32 = 3000;

/// How the sprites lie, and each one's path.
type Layout = (&'static str, fn(u32) -> String);

const LAYOUTS: [Layout; 2] = [
    ("in one folder", |number| {
        format!("assets/sprites/many/s{}_{}.png", number / 10, number % 10)
    }),
    ("spread out", |number| {
        format!("assets/sprites/many/s{}/{}.png", number / 10, number % 10)
    }),
];

pub fn run(project: &Project) -> Result<()> {
    let trial = Trial::game(project, GAME, &[])?;
    edits::time(
        &trial,
        "the sample",
        &edits::small("assets/sprites/more.png"),
    )?;
    time_rows(&trial)?;

    let music = media::long_music(project)?;
    enlarge(&trial)?;
    for layout @ (name, sprite_path) in LAYOUTS {
        lay_out_sprites(&trial, layout)?;
        let mut edits = edits::small(&sprite_path(77));
        edits.extend(large_edits(&music)?);
        edits::time(
            &trial,
            &format!("the big game, with sprites {name}"),
            &edits,
        )?;
    }
    compare_with_a_clean_build(project, &trial)?;

    tools::write(
        trial.path("examples/levels.rs"),
        tools::read("template/bench/levels.rs")?,
    )?;
    let mut example = trial.cargo("run --quiet --release --example levels");
    example.env("CARGO_PROFILE_RELEASE_LTO", "false");
    tools::run(&mut tools::on_virtual_display(&example)?)?;

    // Unoptimised, as Cargo runs the real build script.
    tools::run(&mut tools::cargo(
        "bench --quiet --package base-pipeline --bench build_script --profile dev",
    ))
}

/// The time of a whole `cargo build`.
fn time_rows(trial: &Trial) -> Result<()> {
    let path = trial.path("assets/tables/many.csv");
    let mut times = [const { Vec::new() }; 3];
    for round in 0..3 {
        for (rows, times) in [1, 1000, 10_000].into_iter().zip(&mut times) {
            tools::write(&path, media::table(rows, round))?;
            times.push(seconds(|| tools::run(&mut trial.cargo("build --quiet")))?);
        }
    }
    let [one, few, many] = times.map(median);
    println!(
        "10,000 rows against 1,000: {:.1}x the time to build ({many:.2} and {few:.2} s, and {one:.2} s for one row); target at most 12x",
        many / few
    );
    tools::remove(path)
}

/// It gives the sample four 2048 px pictures, 20 minutes of Ogg and 2,000 strings.
fn enlarge(trial: &Trial) -> Result<()> {
    for name in ["b", "c", "d"] {
        tools::write(
            trial.path(format!("assets/sprites/large/{name}.png")),
            picture([2048; 2], 1)?,
        )?;
    }
    let music = tools::read_bytes("assets/music/title.ogg")?;
    for number in 0..COPIES_OF_MUSIC {
        tools::write(
            trial.path(format!("assets/music/more_{number}.ogg")),
            &music,
        )?;
    }
    let strings: String = (0..2000)
        .map(|number| format!("line{number} = \"Line {number} of a long story\"\n"))
        .collect();
    for code in ["en", "es", "ru"] {
        let path = trial.path(format!("assets/lang/{code}.toml"));
        tools::write(
            &path,
            format!("{}\n[story]\n{strings}", tools::read(&path)?),
        )?;
    }
    Ok(())
}

fn large_edits([ogg, mp3, flac]: &Music) -> Result<Vec<Edit>> {
    let font = tools::read_bytes("base/assets/smooth/fonts/manrope.ttf")?;
    let effect = tools::read_bytes("template/fixture/assets/sfx/coin.wav")?;
    Ok(vec![
        Edit::new("a large picture", "assets/sprites/large/a.png", |round| {
            picture([2048; 2], round)
        }),
        Edit::text("the large level", "assets/levels/large.tmx", |round| {
            media::map([1000, 1000], round)
        }),
        Edit::text(
            "a table of 1,000 rows",
            "assets/tables/large.csv",
            |round| media::table(1000, round),
        ),
        Edit::padding("an effect", "assets/sfx/more.wav", effect),
        Edit::padding("Ogg music", "assets/music/more.ogg", ogg.clone()),
        Edit::padding("MP3 music", "assets/music/other.mp3", mp3.clone()),
        Edit::padding("FLAC music", "assets/music/third.flac", flac.clone()),
        Edit::padding("a font", "assets/fonts/more.ttf", font),
    ])
}

fn lay_out_sprites(trial: &Trial, (_, path): Layout) -> Result<()> {
    tools::remove(trial.path("assets/sprites/many"))?;
    for number in 0..SPRITES {
        let size = [8 + number * 7 % 57, 8 + number * 13 % 57];
        tools::write(trial.path(path(number)), picture(size, number)?)?;
    }
    Ok(())
}

fn compare_with_a_clean_build(project: &Project, trial: &Trial) -> Result<()> {
    tools::run(&mut trial.cargo("build --quiet"))?;
    let mut outs = tools::files_in(project.target.join("debug/build"));
    outs.retain(|file| file.ends_with("out/keys.rs") && file.to_string_lossy().contains(GAME));
    outs.sort_by_key(|file| file.metadata().and_then(|file| file.modified()).ok());
    let out = outs.pop().unwrap_or_default().with_file_name("");
    let cached = generated(&out)?;

    tools::remove(out.join("cache"))?;
    trial.edit("assets/lang/en.toml", "[story]", "[story]")?;
    let time = seconds(|| tools::run(&mut trial.cargo("build --quiet")))?;
    ensure!(
        cached.len() > 50 && generated(&out)? == cached,
        "a clean build differs from the cached one"
    );
    println!(
        "a build with no cache took {time:.1} s, and gave the same {} files",
        cached.len()
    );
    Ok(())
}

fn generated(out: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = tools::files_in(out);
    files.retain(|file| !file.starts_with(out.join("cache")));
    files
        .into_iter()
        .map(|file| Ok((file.clone(), tools::read_bytes(file)?)))
        .collect()
}
