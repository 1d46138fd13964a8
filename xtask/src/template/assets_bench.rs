//! `cargo xtask bench assets`: what an edit costs in the sample with 3,000 more sprites, four
//! 2048 px pictures, 20 minutes of Ogg, 2,000 strings and a level of 1,000×1,000 tiles. Then how the build script grows with ten times the files.

use super::bench::seconds;
use super::edit_loop::Dev;
use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

const GAME: &str = "trial-assets";
/// Of the sample's title music, which lasts 34 seconds.
const COPIES_OF_MUSIC: u32 = 35;
const SPRITES: u32 = 3000;
const ROUNDS: u32 = 5;

/// How the sprites lie, and each one's path.
type Layout = (&'static str, fn(u32) -> String);

/// Three minutes of stereo, as Ogg, MP3 and FLAC.
type Music = [Vec<u8>; 3];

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
    let music = long_music(project)?;
    enlarge(&trial, &music)?;
    for (layout, rounds) in LAYOUTS.into_iter().zip([1, 1 + ROUNDS]) {
        lay_out_sprites(&trial, layout)?;
        time_edits(&trial, layout, rounds..rounds + ROUNDS, &music)?;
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

fn enlarge(trial: &Trial, long_music: &Music) -> Result<()> {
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
    for (_, path, file) in edited_files(0, long_music)? {
        tools::write(trial.path(path), file)?;
    }
    Ok(())
}

/// What each is, its path, and what it holds in this round.
fn edited_files(
    round: u32,
    [ogg, mp3, flac]: &Music,
) -> Result<[(&'static str, &'static str, Vec<u8>); 11]> {
    // Readers ignore what follows the end of a font or a sound.
    let padded = |file: Vec<u8>| [file, vec![0; round as usize]].concat();
    let font = tools::read_bytes("base/assets/smooth/fonts/manrope.ttf")?;
    let effect = tools::read_bytes("template/fixture/assets/sfx/coin.wav")?;
    Ok([
        (
            "a large picture",
            "assets/sprites/large/a.png",
            picture([2048; 2], round)?,
        ),
        (
            "a tileset",
            "assets/levels/tiles.png",
            picture([256; 2], round)?,
        ),
        (
            "the small level",
            "assets/levels/small.tmx",
            map([40, 23], round).into(),
        ),
        (
            "the large level",
            "assets/levels/large.tmx",
            map([1000, 1000], round).into(),
        ),
        ("an effect", "assets/sfx/more.wav", padded(effect)),
        ("Ogg music", "assets/music/more.ogg", padded(ogg.clone())),
        ("MP3 music", "assets/music/other.mp3", padded(mp3.clone())),
        (
            "FLAC music",
            "assets/music/third.flac",
            padded(flac.clone()),
        ),
        ("a font", "assets/fonts/more.ttf", padded(font)),
        (
            "a data file",
            "assets/data/more.txt",
            round.to_string().into(),
        ),
        (
            "a shader",
            "assets/shaders/more.glsl",
            format!("#version 100\n// {round}\nvoid main() {{}}").into(),
        ),
    ])
}

/// It needs Debian's `sox`, `lame` and `flac`.
fn long_music(project: &Project) -> Result<Music> {
    let folder = project.scratch("music")?;
    let run = |program: &str, words: &str| {
        tools::run(
            Command::new(program)
                .args(words.split(' '))
                .current_dir(&folder),
        )
    };
    let title = tools::read_bytes("assets/music/title.ogg")?;
    tools::write(folder.join("title.ogg"), title)?;
    run(
        "sox",
        "title.ogg -c 2 -r 44100 long.wav repeat 5 trim 0 180",
    )?;
    run("sox", "long.wav long.ogg")?;
    run("lame", "--quiet long.wav long.mp3")?;
    run("flac", "--silent long.wav")?;
    let read = |extension| tools::read_bytes(folder.join("long").with_extension(extension));
    Ok([read("ogg")?, read("mp3")?, read("flac")?])
}

fn lay_out_sprites(trial: &Trial, (_, path): Layout) -> Result<()> {
    tools::remove(trial.path("assets/sprites/many"))?;
    for number in 0..SPRITES {
        let size = [8 + number * 7 % 57, 8 + number * 13 % 57];
        tools::write(trial.path(path(number)), picture(size, number)?)?;
    }
    Ok(())
}

/// Each round changes every file again, so no two calls may share one.
fn time_edits(
    trial: &Trial,
    (layout, sprite_path): Layout,
    rounds: Range<u32>,
    music: &Music,
) -> Result<()> {
    let mut dev = Dev::start(trial, 600)?;
    let mut times = BTreeMap::<_, Vec<_>>::new();
    for round in rounds {
        let combo = |round: u32| format!("BEST_COMBO: u32 = {};", round + 4);
        let line = |round: u32| format!("\"Line 7 of a {}long", "very ".repeat(round as usize - 1));
        let mut time = |what, edit: &dyn Fn() -> Result<()>| -> Result<()> {
            let time = seconds(|| edit().and_then(|()| dev.resumed().map(drop)))?;
            times.entry(what).or_default().push(time);
            Ok(())
        };
        time("the rules", &|| {
            trial.edit("src/logic/combat.rs", &combo(round), &combo(round + 1))
        })?;
        time("a string", &|| {
            trial.edit("assets/lang/en.toml", &line(round), &line(round + 1))
        })?;
        let sprite = (
            "a sprite",
            sprite_path(77),
            picture([20 + round; 2], round)?,
        );
        let others =
            edited_files(round, music)?.map(|(what, path, file)| (what, path.into(), file));
        for (what, path, file) in [sprite].into_iter().chain(others) {
            time(what, &|| tools::write(trial.path(&path), &file))?;
        }
    }
    let median = |what| {
        let mut times: Vec<f64> = times[what].clone();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    let rules = median("the rules");
    for &what in times.keys().filter(|&&what| what != "the rules") {
        let time = median(what);
        println!(
            "editing {what}, with the sprites {layout}: {:.2}x a rules edit ({time:.2} against {rules:.2} s); target at most 2x",
            time / rules
        );
    }
    drop(dev);
    // The next call starts as this one did.
    trial.git("checkout src/logic/hero.rs")?;
    tools::remove(trial.path("saves"))
}

fn compare_with_a_clean_build(project: &Project, trial: &Trial) -> Result<()> {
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

/// Blocks of 16 colours, with a little grain.
fn picture([width, height]: [u32; 2], seed: u32) -> Result<Vec<u8>> {
    let mut pixels = Vec::new();
    for at in 0..width * height {
        let block = (at / width / 4 * 977 + at % width / 4 + seed).wrapping_mul(0x9e37_79b9) >> 28;
        let grain = at.wrapping_mul(at).wrapping_mul(0x85eb_ca6b) >> 30;
        pixels.extend([(block * 16 + grain) as u8, 255 - block as u8 * 16, 128, 255]);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// Every cell has one of 200 tiles.
fn map([width, height]: [u32; 2], seed: u32) -> String {
    let tiles: Vec<_> = (0..width * height)
        .map(|at| (1 + (at / 3 * 37 + seed) % 200).to_string())
        .collect();
    let size = format!("width='{width}' height='{height}'");
    let cell = "tilewidth='16' tileheight='16'";
    format!(
        "<map {size} {cell}><tileset firstgid='1' {cell}><image source='tiles.png'/></tileset>\
         <layer name='ground' {size}><data encoding='csv'>{}</data></layer></map>",
        tiles.join(",")
    )
}
