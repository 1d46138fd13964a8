//! What desktop and Android share: files, threads and the sound card.

mod atlas;
mod audio;
pub mod browserless;
#[cfg(debug_assertions)]
pub mod dev;
mod disk;
mod inbox;

pub use atlas::{atlas, is_loading_pictures, renderer_name};
pub use audio::{claims_panic as is_audio_panic, convert, decoder, speaker};
pub use disk::DiskStorage;
pub use inbox::Inbox;

use crate::kernel::LocalTime;
use chrono::{Datelike, TimeZone, Timelike};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// Whether `std::thread` works.
pub const HAS_THREADS: bool = true;

/// The system's language, such as `es-MX`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// A Unix time in the player's time zone.
pub fn local_time(unix: u64) -> LocalTime {
    let time = i64::try_from(unix)
        .ok()
        .and_then(|unix| chrono::Local.timestamp_opt(unix, 0).single());
    time.map_or_else(LocalTime::default, |time| LocalTime {
        year: time.year_ce().1,
        month: time.month(),
        day: time.day(),
        hour: time.hour(),
        minute: time.minute(),
    })
}

/// Reads a text file that the user named, and stops once it is known to be over `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    let file = File::open(path);
    file.and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() > limit {
        return Err(crate::kernel::Refusal::TooLarge { limit }.to_string());
    }
    String::from_utf8(bytes).map_err(|_| "it is not UTF-8 text".into())
}

/// Writes a file that the user named. In a browser it is downloaded.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Writes what has been drawn to the window so far in this frame.
pub fn write_screenshot(path: &Path) -> Result<(), String> {
    let image = macroquad::texture::get_screen_data();
    let rows = image
        .bytes
        .chunks(usize::from(image.width).max(1) * 4)
        .rev();
    let pixels: Vec<u8> = rows
        .flat_map(|row| row.chunks(4).flat_map(|pixel| &pixel[..3]))
        .copied()
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut png| png.write_image_data(&pixels))
        .map_err(|error| error.to_string())?;
    write_file(path, &file)
}

/// Returns where it went.
pub fn write_crash_replay(folder: &Path, replay: &str) -> Result<String, String> {
    let path = folder.join("crash.replay");
    write_file(&path, replay.as_bytes()).map(|()| path.display().to_string())
}
