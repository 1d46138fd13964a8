//! A frame of the dungeon's fullest room with 32 lights, against the same frame with none.
//! `cargo xtask bench lights` runs it as an example of that starter.

use game::app::{App, Options};
use game::gfx::Screen;
use game::kernel::Rng;
use game::logic::Start;
use game::prelude::rules::Tile;
use game::prelude::scenes::*;
use game::scenes::{hud, view};
use macroquad::prelude::{next_frame, set_default_camera};
use std::time::Instant;

const LIGHTS: usize = 32;
const FRAMES: usize = 301;
/// Once it has defeated this many, the bot is among the rats.
const DEFEATED: u32 = 8;

struct Nest {
    camera: Camera,
    /// Each is in sight, on the floor, and as large as a torch's.
    places: Vec<Vec2>,
    is_lit: bool,
}

impl Scene for Nest {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.start(&Start { seed: 1 });
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        let world = cx.run.world();
        let (hero, grid) = (world.hero.body.position, world.room.grid());
        let mut rng = Rng::new(1);
        while world.defeated >= DEFEATED && self.places.len() < LIGHTS {
            let share = vec2(rng.between(-0.4, 0.4), rng.between(-0.4, 0.4));
            let place = hero + share * SCREEN;
            if grid.bounds().contains(place) && grid.tile(grid.cell_at(place)) != Tile::Wall {
                self.places.push(place);
            }
        }
        self.camera.set_bounds(grid.bounds());
        self.camera.follow(cx, hero);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        canvas.camera(&self.camera, alpha);
        view::draw_room(cx, canvas, world, alpha);
        if self.is_lit {
            let drift = Vec2::X * (cx.clock.time() as f32).sin();
            let lights = self.places.iter();
            let lights = lights.map(|&at| Light::new(at + drift, 84.0, WHITE.with_alpha(0.2)));
            canvas.lights(BLACK, &world.room.walls(), lights);
        }
        view::draw_what_shines(cx, canvas, world, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        hud::draw_status(cx, canvas);
    }
}

fn main() {
    game::platform::open_window(measure()).expect("a display");
}

fn game_in_the_nest(is_lit: bool) -> App {
    let mut game = App::new(Options::default());
    game.advance(0.0);
    game.cx.scenes.replace(Nest {
        camera: Camera::new(),
        places: Vec::new(),
        is_lit,
    });
    game.advance(0.0);
    game.cx.run.bot = true;
    for _ in 0..60 * 60 {
        if game.cx.run.world().defeated < DEFEATED {
            game.advance(game.cx.clock.step());
        }
    }
    game.cx.run.bot = false;
    assert_eq!(game.cx.run.world().room.level, Level::KeepNest);
    assert_eq!(game.stack().top(), "nest");
    game
}

async fn measure() {
    let screen = Screen::load().expect("shaders");
    let mut canvas = Canvas::load(game::platform::atlas());
    let mut games = [false, true].map(game_in_the_nest);
    let mut times = [const { Vec::new() }; 2];
    for _ in 0..FRAMES {
        for (game, times) in games.iter_mut().zip(&mut times) {
            let started = Instant::now();
            game.advance(game.cx.clock.step());
            screen.begin();
            game.draw(&mut canvas);
            screen.present(game.cx.viewport);
            set_default_camera();
            times.push(started.elapsed().as_secs_f64() * 1e6);
            next_frame().await;
        }
    }
    let [unlit, lit] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[FRAMES / 2]
    });
    println!("{:.2}x ({lit:.0} against {unlit:.0} µs)", lit / unlit);
}
