//! The running game's ratios: memory over an hour, long lists, and submitting sprites. It needs a display.

mod crowd;
mod lists;

use crowd::{Crowd, Way};
use game::app::{App, Options};
use game::gfx::{Canvas, Screen};
use game::platform::{atlas, open_window};
use macroquad::prelude::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

const SPRITES: usize = 50_000;
const FRAMES: usize = 61;
const STEPS_A_MINUTE: u32 = 60 * 60;

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);
static LARGE_BLOCKS: AtomicUsize = AtomicUsize::new(0);
const LARGE: usize = 16 << 10;

struct Weighing;

#[global_allocator]
static ALLOCATOR: Weighing = Weighing;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_BYTES.fetch_add(layout.size(), Relaxed);
        if layout.size() >= LARGE {
            LARGE_BLOCKS.fetch_add(layout.size(), Relaxed);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        if layout.size() >= LARGE {
            LARGE_BLOCKS.fetch_sub(layout.size(), Relaxed);
        }
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn main() {
    memory();
    lists::compare();
    open_window(sprites()).expect("a display");
}

/// As `--headless --bot` does, through as many runs as it takes.
fn bot_plays(game: &mut App, minutes: u32, mut each_step: impl FnMut(&mut App)) {
    game.cx.run.bot = true;
    for _ in 0..minutes * STEPS_A_MINUTE {
        game.advance(game.cx.clock.step());
        each_step(game);
        game.persist();
    }
}

fn memory() {
    let mut game = App::new(Options::default());
    // The recording's room is reserved at launch. It is left out, or it would hide any growth.
    let reserved = LARGE_BLOCKS.load(Relaxed);
    let mut canvas = Canvas::headless();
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

/// Each time is of a whole frame, until the driver has every vertex. The target has no pixels, so
/// the driver draws nothing: without a graphics card, that would take far longer than all the rest.
async fn sprites() {
    let screen = Screen::load().expect("shaders");
    let mut canvas = Canvas::load(atlas());
    let mut games = Way::ALL.map(|way| {
        let mut game = App::new(Options::default());
        game.advance(0.0);
        game.cx.scenes.replace(Crowd::new(way, SPRITES));
        game.advance(0.0);
        game
    });
    let nowhere = Camera2D {
        render_target: Some(render_target(0, 0)),
        ..Default::default()
    };

    let mut times = [const { Vec::new() }; Way::ALL.len()];
    for _ in 0..FRAMES {
        for (game, times) in games.iter_mut().zip(&mut times) {
            screen.begin();
            set_camera(&nowhere);
            let started = Instant::now();
            game.draw(&mut canvas);
            set_default_camera();
            times.push(started.elapsed().as_secs_f64() * 1000.0);
            next_frame().await;
        }
    }
    let [plain, single, bulk, turned] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[FRAMES / 2]
    });
    for (name, time, target) in [
        ("canvas.sprite, one at a time", single, 3),
        ("canvas.sprites", bulk, 6),
        ("canvas.sprites_as, rotated", turned, 4),
    ] {
        println!(
            "{name}: {:.2}x as fast as draw_texture_ex ({time:.2} against {plain:.2} ms); target {target}x",
            plain / time
        );
    }
}
