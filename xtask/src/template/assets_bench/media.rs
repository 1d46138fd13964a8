//! Makes the files that the benchmark edits.

use crate::project::Project;
use crate::tools;
use anyhow::Result;
use std::process::Command;

/// Three minutes of stereo, as Ogg, MP3 and FLAC.
pub type Music = [Vec<u8>; 3];

/// It needs Debian's `sox`, `lame` and `flac`.
pub fn long_music(project: &Project) -> Result<Music> {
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

/// Blocks of 16 colours, with a little grain.
pub fn picture([width, height]: [u32; 2], seed: u32) -> Result<Vec<u8>> {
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
pub fn map([width, height]: [u32; 2], seed: u32) -> String {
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

/// It has a column of each plain type, and one of sprites.
pub fn table(rows: u32, seed: u32) -> String {
    let mut sheet = String::from("name,health,speed,flies,note,look:sprite\n");
    for row in 0..rows {
        let health = row + seed;
        sheet += &format!("row {row},{health},{health}.5,yes,Number {row},ui/pointer\n");
    }
    sheet
}
