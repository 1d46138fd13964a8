//! The sample's rules, with no scene around them.

use game::contract::{Held, StepInput};
use game::kernel::Actions;
use game::keys::GameEvent;
use game::logic::{Action, BossLine, GROUND, Kind, LEDGES, Start, Weather, World};
use macroquad::math::vec2;

struct Run {
    world: World,
    input: StepInput,
    events: Vec<GameEvent>,
}

impl Run {
    fn new(start: Start) -> Self {
        Self {
            world: World::new(&start),
            input: StepInput::default(),
            events: Vec::new(),
        }
    }

    fn hold(&mut self, actions: impl Into<Held> + Copy, steps: u32) -> &mut Self {
        for _ in 0..steps {
            self.input = self.input.then(actions);
            self.world.step(self.input, &mut self.events);
        }
        self
    }

    fn bot_until(&mut self, done: impl Fn(&World) -> bool) -> &mut Self {
        while !done(&self.world) && !self.world.is_over() {
            assert!(
                self.world.waves.age < 3 * 60 * 60,
                "wave {} has stalled",
                self.world.waves.number
            );
            self.hold(self.world.bot(), 1);
        }
        self
    }

    fn jumps(&self) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, GameEvent::Jumped(_)))
            .count()
    }
}

#[test]
fn a_jump_reports_its_start_and_its_landing() {
    let mut run = Run::new(Start::new(1));
    let feet = vec2(160.0, GROUND);
    run.hold(Actions::NONE, 1).hold(Action::Jump, 60);
    assert_eq!(
        run.events,
        [
            GameEvent::WaveStarted(1),
            GameEvent::Jumped(feet),
            GameEvent::Landed(feet)
        ]
    );
}

#[test]
fn letting_go_early_jumps_lower() {
    let [short, long] = [2, 15].map(|held| {
        let mut run = Run::new(Start::new(1));
        GROUND
            - run
                .hold(Actions::NONE, 1)
                .hold(Action::Jump, held)
                .hold(Actions::NONE, 15 - held)
                .world
                .hero
                .body
                .position
                .y
    });
    assert!(short > 0.0 && short < long * 0.6, "{short} and {long}");
}

#[test]
fn a_jump_works_just_after_running_off_a_ledge() {
    let jumps = [3, 8].map(|late| {
        let mut run = Run::new(Start::new(1));
        run.world.hero.body.position = vec2(LEDGES[2].right() - 2.0, LEDGES[2].y);
        while run.hold(Action::Right, 1).world.hero.standing {}
        run.hold(Actions::NONE, late).hold(Action::Jump, 1).jumps()
    });
    assert_eq!(jumps, [1, 0]);
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept() {
    let jumps = [3.0, 40.0].map(|height| {
        let mut run = Run::new(Start::new(1));
        run.world.hero.body.position.y -= height;
        run.hold(Action::Jump, 30).jumps()
    });
    assert_eq!(jumps, [1, 0]);
}

#[test]
fn rain_is_slippery_and_wind_pushes() {
    let [clear, rain, wind] = [Weather::Clear, Weather::Rain, Weather::Wind].map(|weather| {
        let mut run = Run::new(Start {
            weather,
            ..Start::new(1)
        });
        let let_go_at = run.hold(Action::Right, 40).world.hero.body.position.x;
        run.hold(Actions::NONE, 40).world.hero.body.position.x - let_go_at
    });
    assert!(
        rain > clear * 3.0 && (wind - clear).abs() > 5.0,
        "{clear}, {rain} and {wind}"
    );
}

#[test]
fn the_boss_comes_and_speaks_on_every_fifth_wave() {
    for wave in [4, 5, 6, 10] {
        let mut run = Run::new(Start {
            wave,
            ..Start::new(1)
        });
        let spoke = run
            .hold(Actions::NONE, 200)
            .events
            .contains(&GameEvent::BossSpoke(BossLine::Greeting));
        assert_eq!(
            [spoke, run.world.boss().is_some()],
            [wave % 5 == 0; 2],
            "wave {wave}"
        );
    }
}

#[test]
fn a_fair_player_meets_every_enemy_and_sees_night_and_no_wave_stalls() {
    let runs = (0..10).map(|seed| {
        let mut run = Run::new(Start::new(seed));
        run.bot_until(|world| world.waves.number > 10);
        run
    });
    let runs: Vec<_> = runs.collect();
    let events = || runs.iter().flat_map(|run| &run.events);
    for kind in Kind::ALL {
        assert!(
            events().any(
                |event| matches!(event, GameEvent::EnemyDefeated(defeat) if defeat.kind == kind)
            )
        );
    }
    assert!(runs.iter().any(|run| run.world.sky.is_night()));
}

#[test]
fn nowhere_is_safe_to_stand_still() {
    for place in LEDGES
        .map(|ledge| vec2(ledge.center().x, ledge.y))
        .into_iter()
        .chain([vec2(6.0, GROUND), vec2(160.0, GROUND)])
    {
        for seed in 0..5 {
            let mut run = Run::new(Start::new(seed));
            run.world.hero.body.position = place;
            let mut steps = 0;
            while !run.world.is_over() {
                assert!(steps < 5 * 60 * 60, "{place} is safe on seed {seed}");
                run.hold(Actions::NONE, 1);
                steps += 1;
            }
        }
    }
}
