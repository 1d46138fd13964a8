//! The running game's ratios: headless speed, memory over an hour, and submitting
//! sprites. It needs a display.

use game::app::{Game, Options};
use game::gfx::{Canvas, SCREEN, Screen};
use game::kernel::Rng;
use game::keys::Sprite;
use game::platform::{atlas, open_window};
use macroquad::prelude::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

const SPRITES: usize = 50_000;
const FRAMES: usize = 61;
const STEPS_A_MINUTE: u32 = 60 * 60;

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

struct Weighing;

#[global_allocator]
static ALLOCATOR: Weighing = Weighing;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn main() {
    headless_speed();
    memory();
    open_window(sprites()).expect("a display");
}

/// As `--headless --bot` does, through as many runs as it takes.
fn bot_plays(game: &mut Game, minutes: u32, mut each_step: impl FnMut(&mut Game)) {
    game.cx.run.bot = true;
    for _ in 0..minutes * STEPS_A_MINUTE {
        game.advance(game.cx.clock.step());
        each_step(game);
        game.persist();
    }
}

fn headless_speed() {
    let mut game = Game::new(Options::default());
    let started = Instant::now();
    bot_plays(&mut game, 60, |_| {});
    println!(
        "headless: {:.0}x real time; target at least 2000x",
        3600.0 / started.elapsed().as_secs_f64()
    );
}

fn memory() {
    let mut game = Game::new(Options::default());
    let mut canvas = Canvas::headless();
    // The replay's room is reserved at launch. It is left out, or it would hide any growth.
    let before = HEAP_BYTES.load(Relaxed);
    let replay = game::services::replay::Replay::blank();
    let reserved = HEAP_BYTES.load(Relaxed) - before;
    drop(replay);
    let [minute, hour] = [1, 59].map(|minutes| {
        bot_plays(&mut game, minutes, |game| game.draw(&mut canvas));
        // So are its copies in the save, whose size goes by how long the last run happens to be.
        game.cx.abandon_run();
        game.cx.save.flush();
        (HEAP_BYTES.load(Relaxed) - reserved) as f64 / 1000.0
    });
    println!(
        "heap after an hour: {:.3}x a minute's ({hour:.1} against {minute:.1} KB); target 1.05x",
        hour / minute
    );
}

async fn sprites() {
    let screen = Screen::load().expect("shaders");
    let mut canvas = Canvas::load(atlas());
    let mut rng = Rng::new(1);
    let places: Vec<_> = (0..SPRITES)
        .map(|_| vec2(rng.between(0.0, SCREEN.x), rng.between(0.0, SCREEN.y)))
        .collect();
    let kinds = [Sprite::UiPointer, Sprite::UiUnsaved];
    let sprites: Vec<_> = places
        .into_iter()
        .map(|at| (rng.pick(&kinds), at))
        .collect();
    let page = atlas().swap_remove(kinds[0].region().page.into());

    let mut times = [const { Vec::new() }; 4];
    let mut headless = Canvas::headless();
    for way in (0..4).cycle().take(FRAMES * 4) {
        screen.begin();
        let started = Instant::now();
        match way {
            0 => canvas.sprites(sprites.iter().copied()),
            1 => {
                for &(sprite, at) in &sprites {
                    canvas.sprite(sprite, at);
                }
            }
            2 => std::hint::black_box(&mut headless).sprites(sprites.iter().copied()),
            _ => {
                for &(sprite, at) in &sprites {
                    let region = sprite.region();
                    let size = sprite.size();
                    let source = Some(Rect::new(region.x.into(), region.y.into(), size.x, size.y));
                    draw_texture_ex(
                        &page,
                        at.x,
                        at.y,
                        WHITE,
                        DrawTextureParams {
                            source,
                            ..Default::default()
                        },
                    );
                }
            }
        }
        times[way].push(started.elapsed().as_secs_f64() * 1000.0);
        next_frame().await;
    }
    let [bulk, single, ours, plain] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[FRAMES / 2]
    });
    println!(
        "canvas.sprites: {:.2}x faster than draw_texture_ex ({bulk:.2} against {plain:.2} ms); target 3x",
        plain / bulk
    );
    println!(
        "of which macroquad's copy of the vertices: {:.0}%",
        100.0 * (1.0 - ours / bulk)
    );
    println!(
        "canvas.sprite, one at a time: {:.2}x ({single:.2} ms)",
        plain / single
    );
}
