//! A run: hands the input to the rules, races the ghost, and turns events into sound and sparks.

use super::{Finish, view};
use crate::logic::Start;
use crate::prelude::scenes::*;

const DUST: Burst = Burst::of(6).speed(0.9).drift(vec2(0.0, -0.3)).steps(20);
const GLITTER: Burst = Burst::of(10).color(theme::ACCENT).steps(24);
const SHELL: Burst = Burst::of(14)
    .color(Color::from_hex(0xd6407f))
    .gravity(0.1)
    .speed(2.2);
const FUR: Burst = Burst::of(24)
    .color(Color::from_hex(0xf58b3c))
    .size(4.0)
    .speed(3.0);
const SPLINTERS: Burst = SHELL.color(Color::from_hex(0xc98d58)).size(3.0);
pub const CONFETTI: Burst = Burst::of(30)
    .speed(3.5)
    .drift(vec2(0.0, -2.0))
    .gravity(0.06)
    .steps(90);
const GHOST_TINT: Color = Color::new(0.6, 0.9, 1.0, 0.5);

#[derive(Default)]
pub struct Play {
    camera: Camera,
    particles: Particles,
    ghost: Option<GhostRun>,
    shows_ghost: bool,
}

impl Play {
    pub fn begin(cx: &mut Ctx, level: Level) {
        cx.abandon_run();
        cx.state.set(state::LEVEL, level);
        cx.scenes.clear();
        cx.scenes.push(Self::default());
        cx.scenes.fade(0.3);
    }

    fn react(&mut self, cx: &mut Ctx, event: &GameEvent) {
        let (sfx, at, burst) = match *event {
            GameEvent::Jumped(at) => (Sfx::Jump, at, DUST),
            GameEvent::GemTaken(at) => (Sfx::Gem, at, GLITTER),
            GameEvent::Sprang(at) => (Sfx::Spring, at, DUST.speed(2.0)),
            GameEvent::Stomped(at) => (Sfx::Stomp, at, SHELL),
            GameEvent::LampLit(at) => (Sfx::Lamp, at - vec2(0.0, 22.0), GLITTER),
            GameEvent::CrateBroke(at) => (Sfx::Crate, at, SPLINTERS),
            GameEvent::KeyTaken(at) => (Sfx::Lamp, at, GLITTER),
            GameEvent::Unlocked(at) => (Sfx::Door, at, DUST),
            GameEvent::Hurt(at) => (Sfx::Hurt, at, FUR),
            GameEvent::Finished(at) => (Sfx::Finish, at - vec2(0.0, 30.0), CONFETTI),
            GameEvent::Landed(at) => return self.particles.burst(at, DUST),
        };
        cx.sound.play(sfx);
        self.particles.burst(at, burst);
    }
}

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        let level = cx.state.get(state::LEVEL);
        cx.start_or_get_ready(&Start { level });
        // Continue and a replay bring a level of their own.
        let level = cx.run.world().level;
        cx.state.set(state::LEVEL, level);
        cx.set_checkpoint(Start { level });
        let record = cx.save.load().records.get(&level);
        self.ghost = record.and_then(|record| GhostRun::of(&record.replay));
        if let Some(ghost) = &mut self.ghost {
            // Past however long it stood at the start.
            ghost.play_until(|ghost| ghost.steps_run > 0);
        }
        self.camera = Camera::new()
            .dead_zone(vec2(16.0, 64.0))
            .smoothing(0.12)
            .within(level.bounds());
        self.camera
            .follow(cx, cx.run.world().hero.body.motion.position);

        scope.music(cx, Music::Trail);
        scope.on_any(cx, Self::react);
        scope.on(cx, GameEvent::HURT, |play, _, _| {
            play.camera.shake(3.0, 0.3)
        });
        scope.on(cx, GameEvent::FINISHED, |_, cx, _| finish(cx));
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        if let Some(ghost) = &mut self.ghost {
            // By the race's clock, so that the two set off together.
            let clock = cx.run.world().steps_run;
            self.shows_ghost = ghost.keep_up(|ghost| ghost.steps_run >= clock);
        }
        self.camera
            .follow(cx, cx.run.world().hero.body.motion.position);
        self.particles.step();
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        let world = cx.run.world();
        canvas.camera(&self.camera, alpha);
        view::draw_level(cx, canvas, world, cx.run.alpha(alpha));
        if let Some(ghost) = &self.ghost
            && self.shows_ghost
        {
            view::draw_hero(cx, canvas, ghost.world(), cx.run.alpha(alpha), GHOST_TINT);
        }
        view::draw_hero(cx, canvas, world, cx.run.alpha(alpha), WHITE);
        canvas.particles(&self.particles, alpha);
    }

    fn draw_hud(&self, cx: &Ctx, canvas: &mut Canvas) {
        view::draw_clock(cx, canvas);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        if cx.save.load().best_time(cx.run.world().level).is_none() {
            view::draw_hint(cx, canvas);
        }
    }
}

fn finish(cx: &mut Ctx) {
    let world = cx.run.world();
    let replay = cx.run.recording().to_text();
    let is_record = cx.save.edit().offer(world.level, world.time(), replay);
    cx.scenes.overlay(Finish::new(is_record));
}
