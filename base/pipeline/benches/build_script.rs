//! How the build script's time and memory grow with the number of assets. `cargo xtask bench assets`
//! runs it unoptimised, as Cargo runs the real one. It needs Linux.

use rig::media::{self, TONE, Tone};
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};
use tempfile::TempDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Names the package that a child of this program is to build.
const PACKAGE: &str = "BENCH_PACKAGE";
const SPRITES: u32 = 3000;
const ROUNDS: usize = 3;

fn main() -> Result<()> {
    if let Some(root) = env::var_os(PACKAGE) {
        return build(root.as_ref());
    }
    for (layout, in_a_folder) in [("in one folder", u32::MAX), ("30 to a folder", 30)] {
        let small = package(SPRITES, in_a_folder)?;
        let large = package(SPRITES * 10, in_a_folder)?;
        for (state, is_clean) in [("clean", true), ("cached", false)] {
            let mut best = [[f64::INFINITY; 2]; 2];
            for _ in 0..ROUNDS {
                for (root, [seconds, megabytes]) in [&small, &large].into_iter().zip(&mut best) {
                    let cost = measure(root.path(), is_clean)?;
                    *seconds = seconds.min(cost[0]);
                    *megabytes = megabytes.min(cost[1]);
                }
            }
            let [small, large] = best;
            println!(
                "ten times the files, {layout}, {state}: {:.1}x the time ({:.2} and {:.2} s), \
                 {:.1}x the memory ({:.0} and {:.0} MB); target at most 12x",
                large[0] / small[0],
                large[0],
                small[0],
                large[1] / small[1],
                large[1],
                small[1],
            );
        }
    }
    Ok(())
}

/// Prints the most memory that it took, in KB.
fn build(root: &Path) -> Result<()> {
    let report = base_pipeline::generate(root, "base/assets", &root.join("out"), false);
    assert_eq!([report.errors, report.warnings].concat(), [""; 0]);
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    print!("{}", peak.ok_or("no VmHWM")?.trim_end_matches("kB").trim());
    Ok(())
}

/// Seconds and megabytes. It is a process of its own, so that its memory is its own too.
fn measure(root: &Path, is_clean: bool) -> Result<[f64; 2]> {
    let out = root.join("out");
    if is_clean && out.exists() {
        fs::remove_dir_all(&out)?;
    }
    fs::create_dir_all(out)?;
    let started = Instant::now();
    let output = Command::new(env::current_exe()?)
        .env(PACKAGE, root)
        .output()?;
    let seconds = started.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr)?.into());
    }
    let kilobytes: f64 = String::from_utf8(output.stdout)?.parse()?;
    Ok([seconds, kilobytes / 1024.0])
}

/// For every 100 sprites it has a map, two sounds, three data files, 60 strings and 30 rows.
fn package(sprites: u32, in_a_folder: u32) -> Result<TempDir> {
    let root = tempfile::tempdir()?;
    let write = |path: String, contents: &[u8]| {
        let path = root.path().join("assets").join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, contents)
    };
    write(
        "../Cargo.toml".into(),
        include_bytes!("../../../Cargo.toml"),
    )?;
    write("icon.png".into(), &media::dot())?;
    let mut random = oorandom::Rand32::new(1);
    for i in 0..sprites {
        let size = [(); 2].map(|()| random.rand_range(8..65));
        let path = format!("sprites/f{}/s{}_{}.png", i / in_a_folder, i / 10, i % 10);
        write(path, &picture(size, &mut random))?;
    }
    let frames = TONE.rate / 2;
    let sound = Tone { frames, ..TONE }.wav();
    let mut strings = String::from("language.name = 'English'\n");
    let mut table = String::from("name,health,speed,note,look:sprite\n");
    write("levels/tiles.png".into(), &picture([64, 64], &mut random))?;
    for i in 0..sprites / 100 {
        write(format!("levels/m{i}.tmx"), map(&mut random).as_bytes())?;
        for name in ["a", "b"] {
            write(format!("sfx/{name}{i}.wav"), &sound)?;
        }
        for name in ["a", "b", "c"] {
            write(format!("data/{name}{i}.txt"), b"some data")?;
        }
        for line in 0..60 {
            strings += &format!("act{i}.line{line} = 'Line {line} of a long story'\n");
        }
        for row in i * 30..(i + 1) * 30 {
            table += &format!("row {row},{row},{row}.5,Number {row},f0/s0_0\n");
        }
    }
    write("lang/en.toml".into(), strings.as_bytes())?;
    write("tables/many.csv".into(), table.as_bytes())?;
    Ok(root)
}

/// In blocks of eight colours.
fn picture([width, height]: [u32; 2], random: &mut oorandom::Rand32) -> Vec<u8> {
    let blocks = [(); 256].map(|()| random.rand_range(0..8) as u8 * 32);
    let mut pixels = Vec::new();
    for at in 0..width * height {
        let shade = blocks[(at / width / 4 * 16 + at % width / 4) as usize];
        pixels.extend_from_slice(&[shade, 255 - shade, 128, 255]);
    }
    media::rgba(width, height, &pixels)
}

/// A screen of 64 different tiles, with 20 tile objects.
fn map(random: &mut oorandom::Rand32) -> String {
    let mut tile = || random.rand_range(1..65).to_string();
    let tiles: Vec<_> = (0..40 * 23).map(|_| tile()).collect();
    let objects = (0..20).map(|id| format!("<object id='{id}' gid='{}' x='{id}'/>", tile()));
    let size = "width='40' height='23'";
    let cell = "tilewidth='8' tileheight='8'";
    format!(
        "<map {size} {cell}><tileset firstgid='1' {cell}><image source='tiles.png'/></tileset>\
         <layer name='ground' {size}><data encoding='csv'>{}</data></layer>\
         <objectgroup name='decor'>{}</objectgroup></map>",
        tiles.join(","),
        objects.collect::<String>()
    )
}
