//! Compares screenshots with the pictures kept in the folder `PICTURES`.

use game::gfx::SCREEN;
use game::keys::meta;
use macroquad::prelude::{Image, Vec2};
use rig::desk::Desk;
use rig::screenshots::{differing_pixels, game_pixels, screenshot};
use std::path::{Path, PathBuf};

/// Drivers may put the pixels along a slanted edge on either side of it.
const MOST_DIFFERING: usize = 8;

#[derive(Default)]
pub struct Album {
    changed: Vec<String>,
}

/// A game that waits to be driven, in a window of this size.
pub fn open_sized(flags: &str, size: Vec2) -> Desk {
    let mut desk = Desk::open(&format!("--drive --seed 1 {flags}"));
    let size = size.as_uvec2();
    desk.resize(size.x, size.y);
    let has_that_size = |image: Image| {
        [image.width(), image.height()] == [size.x, size.y].map(|side| side as usize)
    };
    assert!((0..200).any(|_| has_that_size(screenshot(&mut desk))));
    desk
}

/// A smooth game is shown smaller than it is, as it is on most displays.
pub fn open(flags: &str) -> Desk {
    let zoom = if meta::SMOOTH { 1.0 / 3.0 } else { 3.0 };
    open_sized(flags, (SCREEN * zoom).round())
}

impl Album {
    /// Pixel art is kept with one pixel for each of the game's.
    pub fn compare(&mut self, name: &str, desk: &mut Desk) {
        let window = screenshot(desk);
        if meta::SMOOTH {
            self.compare_image(name, window);
        } else {
            self.compare_image(name, game_pixels(&window, 0.5));
        }
    }

    pub fn compare_image(&mut self, name: &str, seen: Image) {
        let name = format!("{}x{}_{name}.png", SCREEN.x, SCREEN.y);
        let file = PathBuf::from(std::env::var_os("PICTURES").unwrap()).join(&name);
        let is_alike = |kept: Image| {
            let has_its_size = kept.width == seen.width && kept.height == seen.height;
            has_its_size && differing_pixels(&kept, &seen) <= MOST_DIFFERING
        };
        let kept = std::fs::read(&file).map(|bytes| Image::from_file_with_format(&bytes, None));
        if !kept.is_ok_and(|kept| is_alike(kept.unwrap())) {
            let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            // `export_png` turns it upside down.
            let bytes = seen
                .bytes
                .rchunks(seen.width() * 4)
                .flatten()
                .copied()
                .collect();
            Image { bytes, ..seen }.export_png(new.to_str().unwrap());
            self.changed.push(format!("cp {new:?} {file:?}"));
        }
    }

    pub fn close(self) {
        assert!(
            self.changed.is_empty(),
            "Pictures have changed. If the new ones are right:\n{}",
            self.changed.join("\n")
        );
    }
}
