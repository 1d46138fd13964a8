//! How long a large level takes to draw against a small one, and how much room the textures take.
//! `cargo xtask bench assets` runs it as an example of its large game.

use game::gfx::{Camera, Canvas, Screen};
use game::keys::{Level, Sprite};
use macroquad::prelude::*;
use std::time::Instant;

const FRAMES: usize = 501;

fn main() {
    game::platform::open_window(measure()).expect("a display");
}

async fn measure() {
    let screen = Screen::load().expect("shaders");
    let pages = game::platform::atlas();
    let area = |size: Vec2| f64::from(size.x * size.y);
    let textures: f64 = pages.iter().map(|page| area(page.size())).sum();
    let pixels: f64 = Sprite::ALL.iter().map(|sprite| area(sprite.size())).sum();
    println!(
        "textures: {:.2}x their sprites' pixels; target at most 1.3x",
        textures / pixels
    );

    let mut canvas = Canvas::load(pages);
    let mut game = game::app::Harness::at("title");
    let mut best = [f64::INFINITY; 2];
    for frame in 0..FRAMES {
        // They take turns to go first, which is slower.
        for turn in [frame % 2, 1 - frame % 2] {
            let level = [Level::Small, Level::Large][turn];
            let mut camera = Camera::new();
            camera.follow(&mut game.cx, level.bounds().center().round());
            screen.begin();
            canvas.camera(&camera, 1.0);
            let started = Instant::now();
            canvas.level(level);
            best[turn] = best[turn].min(started.elapsed().as_secs_f64() * 1e6);
        }
        next_frame().await;
    }
    let [small, large] = best;
    println!(
        "a 1,000x1,000 level: {:.2}x the time of a 40x23 one ({large:.1} against {small:.1} µs); \
         target at most 1.2x",
        large / small
    );
}
