//! What a frame costs. The figures are only printed, unless `[package.metadata.game]` sets
//! `draw-call-budget` or `allocation-budget`, which `cargo xtask check window` passes on.

use crate::counting::allocations_so_far;
use base_runtime::app::{App, Options};
use base_runtime::gfx::{Canvas, Screen};
use base_runtime::platform::{self, Event, Phase};
use base_runtime::shell::{self, front};
use macroquad::math::{Vec2, vec2};
use macroquad::window::{next_frame, screen_height, screen_width};
use std::env;
use std::sync::mpsc;

/// A scene may allocate freely for this many frames after it opens.
const WARM_UP_FRAMES: u32 = 60;

/// One test, because a process can open only one window.
pub fn frames_keep_to_their_budgets() {
    // A panic while the window is open would end the process, and the other tests with it.
    let (sender, verdicts) = mpsc::channel();
    let checks = async move {
        sender
            .send(check_draw_calls(budget("DRAW_CALL_BUDGET")).await)
            .unwrap();
        sender
            .send(check_allocations(budget("ALLOCATION_BUDGET")).await)
            .unwrap();
    };
    platform::open_window(checks).unwrap();
    let verdicts: Vec<_> = verdicts.try_iter().collect();
    assert_eq!(verdicts.len(), 2, "the window closed early");
    let complaints: Vec<_> = verdicts.into_iter().filter_map(Result::err).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

fn budget(variable: &str) -> Option<usize> {
    let text = env::var(variable).ok()?;
    Some(text.parse().expect("a budget is a whole number"))
}

async fn check_draw_calls(budget: Option<usize>) -> Result<(), String> {
    let play = front().play;
    let calls = draw_calls_in_play().await;
    println!("{play}: {calls} draw calls a frame");
    if let Some(budget) = budget
        && calls > budget
    {
        return Err(format!(
            "{play} takes {calls} draw calls a frame, over its budget of {budget}: draw plain \
             macroquad shapes together, apart from sprites, or raise draw-call-budget in Cargo.toml"
        ));
    }
    Ok(())
}

async fn check_allocations(budget: Option<usize>) -> Result<(), String> {
    // A budget is worth a run long enough for the game's lists to reach their full size.
    let play_frames = if budget.is_some() { 18_000 } else { 600 };
    let routes = [
        (front().play, play_frames),
        (front().home(), play_frames / 5),
        ("settings", 300),
        ("pause", 300),
    ];
    for (route, frames) in routes {
        let worst = worst_frame(route, frames).await;
        match &worst {
            Some(worst) => println!("{route}: at most {} allocations a frame", worst.allocations),
            None => println!("{route}: no frame was steady enough to count its allocations"),
        }
        let Some(budget) = budget else { continue };
        let Some(Frame {
            number,
            allocations,
        }) = worst
        else {
            return Err(format!(
                "{route} changes the save or the scene on every frame, so none can be counted: \
                 change them less often, or remove allocation-budget from Cargo.toml"
            ));
        };
        if allocations > budget {
            return Err(format!(
                "frame {number} of {route} allocates {allocations} times, over its budget of {budget}: \
             keep each Vec and String between frames, or raise allocation-budget in Cargo.toml"
            ));
        }
    }
    Ok(())
}

/// In the play route, the bot plays.
fn game_at(route: &str) -> App {
    let mut game = App::new(Options {
        seed: Some(1),
        ..Options::default()
    });
    game.handle(Event::Resized(vec2(screen_width(), screen_height())));
    game.cx.scenes.go(route).unwrap();
    game.advance(0.0);
    game.cx.run.bot = route == front().play;
    game
}

/// Ten seconds into a run, with the touch buttons showing.
async fn draw_calls_in_play() -> usize {
    let screen = Screen::load().unwrap();
    let mut canvas = Canvas::load(platform::atlas());
    let mut game = game_at(front().play);
    game.handle(Event::Touch {
        finger: 0,
        phase: Phase::Began,
        at: Vec2::ZERO,
    });
    game.advance(10.0);
    next_frame().await;
    // The first call starts the count, and macroquad reports it a frame or two late.
    platform::count_draw_calls();
    for _ in 0..3 {
        screen.begin();
        game.draw(&mut canvas);
        screen.present(game.cx.viewport);
        shell::draw_touch_buttons(&game.cx, &mut canvas);
        next_frame().await;
    }
    let calls = platform::count_draw_calls();
    assert!(calls > 0, "macroquad counted no draw calls");
    calls
}

struct Frame {
    number: u32,
    allocations: usize,
}

/// The frame that allocates most, leaving out those that change the scene or the save.
async fn worst_frame(route: &str, frames: u32) -> Option<Frame> {
    let mut game = game_at(route);
    // It does all of drawing but macroquad's part.
    let mut canvas = Canvas::headless();
    let mut steady_frames = Vec::new();
    let mut frames_in_scene = 0;
    for number in 0..frames {
        let save = game.cx.save.snapshot();
        let scene = game.stack().top().to_owned();
        let before = allocations_so_far();
        game.advance(game.cx.clock.step());
        game.draw(&mut canvas);
        let allocations = allocations_so_far() - before;

        frames_in_scene += 1;
        if game.stack().top() != scene {
            frames_in_scene = 0;
        }
        if frames_in_scene > WARM_UP_FRAMES && game.cx.save.snapshot() == save {
            steady_frames.push(Frame {
                number,
                allocations,
            });
        }
        game.persist();
        if number % (WARM_UP_FRAMES / 2) == 0 {
            // Plain macroquad calls pile up until a frame is shown.
            next_frame().await;
        }
    }
    steady_frames
        .into_iter()
        .max_by_key(|frame| frame.allocations)
}
