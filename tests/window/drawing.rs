//! What drawing costs, counted inside a window of the test's own. A process can open only one.

use game::app::{Game, Options};
use game::gfx::{Canvas, SCREEN, Screen};
use game::keys::Sprite;
use game::platform::{self, Event, Phase};
use macroquad::prelude::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const MOST_DRAW_CALLS: usize = 4;
const WARM_UP_FRAMES: u32 = 60;
const STEP: f64 = 1.0 / 60.0;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn drawing_keeps_its_order_and_its_budgets() {
    let checks = async {
        let (screen, mut canvas) = (Screen::load().unwrap(), Canvas::load(platform::atlas()));
        plain_macroquad_calls_keep_their_place(&screen, &mut canvas);
        sprites_in_bulk_look_like_sprites_one_by_one(&screen, &mut canvas);
        reduced_motion_stops_shakes_and_flashes(&screen, &mut canvas);
        a_frame_with_touch_buttons_takes_few_draw_calls(&screen, &mut canvas).await;
        no_scene_leaks_textures().await;
        frames_do_not_allocate_after_warm_up();
    };
    platform::open_window(checks).unwrap();
}

fn game_at(route: &str) -> Game {
    let mut game = Game::new(Options {
        seed: Some(1),
        ..Options::default()
    });
    game.handle(Event::Resized(vec2(screen_width(), screen_height())));
    game.cx.scenes.go(route).unwrap();
    game.advance(0.0);
    game
}

fn plain_macroquad_calls_keep_their_place(screen: &Screen, canvas: &mut Canvas) {
    let viewport = game_at("title").cx.viewport;
    screen.begin();
    canvas.fill(RED);
    draw_rectangle(10.0, 0.0, SCREEN.x, SCREEN.y, GREEN);
    canvas.rect(Rect::new(20.0, 0.0, SCREEN.x, SCREEN.y), BLUE);
    canvas.sprites([(Sprite::UiTouchPause, vec2(50.0, SCREEN.y / 2.0))]);
    draw_rectangle(30.0, 0.0, SCREEN.x, SCREEN.y, WHITE);
    screen.present(viewport);
    let image = get_screen_data();
    for (x, color) in [(5.0, RED), (15.0, GREEN), (25.0, BLUE), (50.0, WHITE)] {
        let at = viewport.to_window(vec2(x, SCREEN.y / 2.0));
        assert!(
            image
                .get_pixel(at.x as u32, at.y as u32)
                .to_vec()
                .distance(color.to_vec())
                < 0.02,
            "at {x}"
        );
    }
}

fn sprites_in_bulk_look_like_sprites_one_by_one(screen: &Screen, canvas: &mut Canvas) {
    // More than a draw call holds, each with its corner on a whole pixel.
    let kinds = [Sprite::UiPointer, Sprite::UiUnsaved, Sprite::UiTouchPause]
        .into_iter()
        .cycle();
    let place = |(n, sprite): (u16, Sprite)| {
        (
            sprite,
            vec2((n % 307).into(), (n % 173).into()) + sprite.size() / 2.0,
        )
    };
    let sprites = (0..3001).zip(kinds).map(place);
    let [bulk, single] = [true, false].map(|bulk| {
        screen.begin();
        match bulk {
            true => canvas.sprites(sprites.clone()),
            false => sprites
                .clone()
                .for_each(|(sprite, at)| canvas.sprite(sprite, at)),
        }
        screen.present(game_at("title").cx.viewport);
        get_screen_data().bytes
    });
    assert!(bulk == single && bulk.iter().any(|&byte| byte != 0 && byte != 255));
}

fn reduced_motion_stops_shakes_and_flashes(screen: &Screen, canvas: &mut Canvas) {
    let mut game = game_at("title");
    for reduced in [false, true] {
        game.cx.preferences.edit().reduced_motion = Some(reduced);
        screen.begin();
        game.draw(canvas);
        canvas.fill(BLACK);
        canvas.flash(WHITE);
        canvas.shake(Vec2::ONE);
        screen.present(game.cx.viewport);
        let flashed = get_screen_data().get_pixel(99, 99) == WHITE;
        assert_eq!([flashed, canvas.offset() != Vec2::ZERO], [!reduced; 2]);
    }
}

async fn a_frame_with_touch_buttons_takes_few_draw_calls(screen: &Screen, canvas: &mut Canvas) {
    let mut game = game_at("play");
    game.cx.run.bot = true;
    game.handle(Event::Touch {
        finger: 0,
        phase: Phase::Began,
        at: Vec2::ZERO,
    });
    game.advance(10.0);
    assert!(game.cx.input.shows_touch_buttons());
    next_frame().await;
    platform::count_draw_calls();
    for _ in 0..3 {
        screen.begin();
        game.draw(canvas);
        screen.present(game.cx.viewport);
        game::shell::draw_touch_buttons(&game.cx, canvas);
        next_frame().await;
    }
    let calls = platform::count_draw_calls();
    println!("{calls} draw calls");
    assert!(
        (1..=MOST_DRAW_CALLS).contains(&calls),
        "a frame took {calls} draw calls"
    );
}

async fn no_scene_leaks_textures() {
    let (mut game, mut canvas) = (game_at("title"), Canvas::headless());
    for route in game.cx.scenes.routes().to_vec() {
        let mut counts = Vec::new();
        // The first start may make what it then keeps for good.
        for starts in [1, 100] {
            for _ in 0..starts {
                game.cx.scenes.go(route.name).unwrap();
                game.advance(STEP);
                game.draw(&mut canvas);
            }
            game.cx.scenes.clear();
            game.advance(STEP);
            // macroquad frees textures between frames.
            next_frame().await;
            next_frame().await;
            counts.push(macroquad::telemetry::textures_count());
        }
        assert_eq!(counts[0], counts[1], "{} leaks textures", route.name);
    }
}

/// The headless canvas does all of drawing but macroquad's part. A change of scene or of the save may allocate.
fn frames_do_not_allocate_after_warm_up() {
    for (route, seconds) in [
        ("play", 300),
        ("title", 60),
        ("settings", 10),
        ("pause", 10),
    ] {
        let (mut game, mut canvas) = (game_at(route), Canvas::headless());
        game.cx.run.bot = route == "play";
        let (mut counted, mut frames_in_scene) = (0, 0);
        for frame in 0..seconds * 60 {
            let (save, scene) = (game.cx.save.load().clone(), game.stack().top().to_owned());
            let before = ALLOCATIONS.get();
            game.advance(STEP);
            game.draw(&mut canvas);
            let allocations = ALLOCATIONS.get() - before;
            frames_in_scene = if game.stack().top() == scene {
                frames_in_scene + 1
            } else {
                0
            };
            if frames_in_scene > WARM_UP_FRAMES && *game.cx.save.load() == save {
                assert_eq!(allocations, 0, "frame {frame} of {route} allocated");
                counted += 1;
            }
            game.persist();
        }
        assert!(
            counted > seconds * 20,
            "only {counted} frames of {route} were counted"
        );
    }
}
