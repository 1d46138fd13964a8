//! How the build script's time grows with the number of assets.
//! `cargo bench -p base-pipeline --bench build_script --profile dev` runs it unoptimised, as Cargo runs
//! the real one.

use rig::media::{self, TONE, Tone};
use std::{fs, time::Instant};
use tempfile::TempDir;

const TARGET: f64 = 12.0;

/// Sprites of 8 to 64 px a side in blocks of eight colours, and sounds of half a second.
fn package(sprites: u32, sounds: u32) -> std::io::Result<TempDir> {
    let root = tempfile::tempdir()?;
    for folder in ["assets/sprites", "assets/sfx", "out"] {
        fs::create_dir_all(root.path().join(folder))?;
    }
    fs::write(
        root.path().join("Cargo.toml"),
        include_str!("../../../Cargo.toml"),
    )?;
    let mut random = oorandom::Rand32::new(1);
    for i in 0..sprites {
        let width = random.rand_range(8..65);
        let height = random.rand_range(8..65);
        let blocks: Vec<_> = (0..256)
            .map(|_| random.rand_range(0..8) as u8 * 32)
            .collect();
        let shades =
            (0..width * height).map(|at| blocks[(at / width / 4 * 16 + at % width / 4) as usize]);
        let pixels: Vec<_> = shades
            .flat_map(|shade| [shade, 255 - shade, 128, 255])
            .collect();
        fs::write(
            root.path().join(format!("assets/sprites/s{i}.png")),
            media::rgba(width, height, &pixels),
        )?;
    }
    let sound = Tone {
        frames: TONE.rate / 2,
        ..TONE
    }
    .wav();
    for i in 0..sounds {
        fs::write(root.path().join(format!("assets/sfx/s{i}.wav")), &sound)?;
    }
    Ok(root)
}

fn main() -> std::io::Result<()> {
    let packages = [package(100, 20)?, package(1000, 200)?];
    let mut best = [f64::INFINITY; 2];
    for _ in 0..5 {
        for (root, best) in packages.iter().zip(&mut best) {
            let start = Instant::now();
            let out = root.path().join("out");
            let report = base_pipeline::generate(root.path(), "base/assets", &out, false);
            assert_eq!(report.errors, [""; 0]);
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    let [small, large] = best;
    println!(
        "Build script, 1,000 sprites and 200 sounds against a tenth: {:.1}× (target: at most {TARGET}×; \
         {large:.2} s and {small:.2} s, best of 5)",
        large / small
    );
    Ok(())
}
