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
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..FRAMES {
        for (level, times) in [Level::Small, Level::Large].into_iter().zip(&mut times) {
            let mut camera = Camera::new();
            camera.follow(&mut game.cx, level.bounds().center().round());
            screen.begin();
            canvas.camera(&camera, 1.0);
            // Whichever came first in a frame would otherwise find the processor's cache cold.
            canvas.level(level);
            let started = Instant::now();
            canvas.level(level);
            times.push(started.elapsed().as_secs_f64() * 1e6);
        }
        next_frame().await;
    }
    let [small, large] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[FRAMES / 2]
    });
    println!(
        "a 1,000x1,000 level: {:.2}x the time of a 40x23 one ({large:.1} against {small:.1} µs); \
         target at most 1.2x",
        large / small
    );
}
