use crate::probe::{Log, Probe, STEP, stepping};
use game::app::{Game, Harness, Options};
use game::kernel::{Background, Clock, ManualTicker, Rng, TickSource};
use game::logic::Action;
use game::platform::Event;

/// Ticks a new clock through `seconds`, in frames as long as `next_frame` says, and counts the steps.
fn steps_in(seconds: f64, mut next_frame: impl FnMut() -> f64) -> u64 {
    let (mut clock, mut now) = (Clock::new(60), 0.0);
    clock.tick(0.0);
    while now < seconds {
        now = seconds.min(now + next_frame());
        clock.tick(now);
        while clock.take_step() {}
        assert!((0.0..1.0).contains(&clock.alpha()));
    }
    clock.frame()
}

#[test]
fn any_split_of_the_same_time_gives_the_same_steps() {
    for hertz in 30..=240 {
        let mut rng = Rng::new(hertz);
        assert_eq!(steps_in(10.0, || 1.0 / hertz as f64), 600, "at {hertz} Hz");
        assert_eq!(
            steps_in(10.0, || f64::from(rng.between(0.0, 2.0)) / hertz as f64),
            600,
            "jittered {hertz} Hz"
        );
    }
}

#[test]
fn ten_hours_do_not_drift() {
    let mut rng = Rng::new(1);
    assert_eq!(
        steps_in(36_000.0, || rng.between(1.0 / 240.0, 1.0 / 30.0).into()),
        36_000 * 60
    );
}

#[test]
fn ticks_of_one_step_run_exactly_one_step_each_for_ten_hours() {
    let (mut clock, mut ticker) = (Clock::new(60), ManualTicker::default());
    ticker.start();
    for frame in 0..=36_000 * 60 {
        clock.tick(ticker.poll().unwrap());
        while clock.take_step() {}
        assert_eq!(clock.frame(), frame);
        ticker.tick(STEP);
    }
}

#[test]
fn time_counts_whole_steps_and_alpha_the_rest() {
    let mut game = Harness::with(Options {
        steps_per_second: 50,
        ..Options::default()
    });
    let clock = &game.frame(0.05).cx.clock;
    assert_eq!(
        (
            clock.step(),
            clock.frame(),
            clock.time(),
            clock.alpha(),
            clock.dt()
        ),
        (0.02, 2, 0.04, 0.5, 0.05)
    );
}

#[test]
fn a_long_gap_is_clamped_to_six_steps() {
    let (mut game, steps) = stepping();
    game.frame(3600.0);
    assert_eq!((steps.take().len(), game.cx.clock.dt()), (6, 0.1));
}

#[test]
fn the_time_scale_slows_or_stops_steps_but_not_frames() {
    let log = Log::new();
    let mut game = Harness::start(Probe {
        frame: |_, _, log| log.add(()),
        ..Probe::new(&log)
    });
    for scale in [0.2, 0.0] {
        game.cx.clock.time_scale = scale;
        log.take();
        (0..60).for_each(|_| _ = game.frame(STEP));
        assert_eq!((game.cx.clock.frame(), log.take().len()), (12, 60));
    }
}

#[test]
fn a_hitstop_ends_on_unscaled_time() {
    let (mut game, steps) = stepping();
    game.cx.clock.hitstop(0.0, 0.15);
    assert_eq!(game.frame(0.1).cx.clock.frame(), 0);
    game.frame(0.1).frame(0.1);
    assert_eq!(steps.take().len(), 3 + 6);
}

#[test]
fn a_pause_freezes_alpha_and_the_tick_after_it_has_no_length() {
    let (mut game, _) = stepping();
    game.frame(STEP * 1.5).cx.clock.pause();
    game.frame(0.05).frame(0.05).cx.clock.resume();
    let clock = &game.frame(0.05).cx.clock;
    assert_eq!((clock.frame(), clock.alpha(), clock.dt()), (1, 0.5, 0.0));
    assert_eq!(game.frame(0.05).cx.clock.frame(), 4);
}

#[test]
fn advance_steps_works_only_while_paused() {
    let (mut game, steps) = stepping();
    game.cx.clock.advance_steps(3);
    game.frame(0.0).cx.clock.pause();
    game.frame(STEP).cx.clock.advance_steps(2);
    assert_eq!(steps.take().len(), 0);
    game.frame(STEP).frame(STEP);
    assert_eq!(steps.take().len(), 2);
}

#[test]
fn the_background_policy_pauses_or_keeps_running() {
    for (background, expected) in [(Background::Pause, 0), (Background::KeepRunning, 6)] {
        let (mut game, steps) = stepping();
        game.cx.clock.background = background;
        game.send(Event::Focus(false))
            .frame(0.05)
            .send(Event::Focus(true))
            .frame(0.05);
        assert_eq!(steps.take().len(), expected, "{background:?}");
    }
}

#[test]
fn coming_back_keeps_a_pause_that_was_asked_for() {
    let (mut game, _) = stepping();
    game.cx.clock.pause();
    assert!(
        game.send(Event::Focus(false))
            .send(Event::Focus(true))
            .cx
            .clock
            .paused()
    );
}

#[test]
fn a_held_game_moves_only_on_advance_and_does_not_catch_up() {
    let (mut game, steps) = stepping();
    let action = Action::GAME[0];
    game.cx.clock.hold();
    game.frame(1.0).update();
    assert!(steps.take().is_empty() && !game.needs_drawing());

    game.press(action).advance(0.1).release(action).advance(9.9);
    let down: Vec<_> = steps
        .take()
        .iter()
        .map(|input| input.down(action))
        .collect();
    assert_eq!(
        (
            down.len(),
            down.iter().filter(|&&down| down).count(),
            down[0]
        ),
        (600, 6, true)
    );

    game.cx.clock.release();
    game.frame(5.0).frame(STEP);
    assert_eq!(steps.take().len(), 1);
}

#[test]
fn a_manual_ticker_starts_at_zero_and_restarts() {
    let mut ticker = ManualTicker::default();
    ticker.tick(1.0);
    assert_eq!(ticker.poll(), None);
    for _ in 0..2 {
        ticker.start();
        ticker.tick(0.25);
        assert_eq!(
            [(); 3].map(|()| ticker.poll()),
            [Some(0.0), Some(0.25), None]
        );
    }
}

#[test]
fn a_hosts_ticker_is_started_pulled_and_stopped() {
    let ticker = ManualTicker::default();
    let mut game = Game::new(Options {
        ticker: Some(Box::new(ticker.clone())),
        ..Options::default()
    });
    ticker.tick(0.05);
    (0..5).for_each(|_| game.update());
    assert_eq!((game.cx.clock.frame(), ticker.running()), (3, true));
    game.stop();
    assert!(!ticker.running());
}
