use crate::probe::{Log, Probe, STEP, created_with};
use game::app::Harness;
use game::kernel::ease;
use game::keys::Text;
use game::logic::Action;
use game::services::events::HookKind;

type Named = Probe<&'static str>;

fn lower(log: &Log<&'static str>) -> Named {
    Probe {
        create: |_, scope, log| {
            log.add("create");
            scope.cleanup(|probe, _| probe.log.add("first"));
            scope.cleanup(|probe, _| probe.log.add("second"));
        },
        step: |_, _, log| log.add("step"),
        ..Probe::new(log)
    }
}

fn upper(log: &Log<&'static str>) -> Named {
    Probe {
        create: |_, scope, _| scope.cleanup(|probe, _| probe.log.add("upper gone")),
        ..Probe::new(log)
    }
}

#[test]
fn cleanups_run_once_and_in_order_however_the_scene_ends() {
    let endings: [fn(&mut Harness); 4] = [
        |game| game.cx.scenes.pop(),
        |game| game.cx.scenes.replace(Named::new(&Log::new())),
        |game| game.cx.scenes.clear(),
        |game| game.stop(),
    ];
    for end in endings {
        let log = Log::new();
        let mut game = Harness::start(lower(&log));
        end(&mut game);
        game.advance(0.0);
        assert_eq!(log.take(), ["create", "first", "second"]);
        drop(game);
        assert!(log.take().is_empty());
    }
}

#[test]
fn quitting_ends_the_top_scene_first() {
    let log = Log::new();
    let mut game = Harness::start(lower(&log));
    game.cx.scenes.push(upper(&log));
    game.advance(0.0);
    drop(game);
    assert_eq!(log.take(), ["create", "upper gone", "first", "second"]);
}

#[test]
fn restart_cleans_up_and_creates_again() {
    let log = Log::new();
    let mut game = Harness::start(lower(&log));
    game.cx.scenes.restart();
    game.advance(STEP);
    assert_eq!(log.take(), ["create", "first", "second", "create", "step"]);
}

#[test]
fn a_scene_steps_under_an_overlay_but_not_under_a_push() {
    let log = Log::new();
    let mut game = Harness::start(lower(&log));
    game.cx.scenes.push(upper(&log));
    game.advance(STEP).cx.scenes.pop();
    game.cx.scenes.overlay(upper(&log));
    game.advance(STEP);
    assert_eq!(log.take(), ["create", "upper gone", "step"]);
}

#[test]
fn a_scene_change_ends_the_frames_steps() {
    let log = Log::<()>::new();
    let mut game = Harness::start(Probe {
        step: |cx, _, log| cx.scenes.push(Probe::new(log)),
        ..Probe::new(&log)
    });
    assert_eq!(game.frame(0.1).cx.clock.frame(), 1);
}

#[test]
fn timers_and_tweens_count_steps_and_drop_their_cleanups_when_spent() {
    let (mut game, log) = created_with(|cx, scope, _| {
        scope.after(cx, 0.05, |probe, cx| {
            probe.log.add(format!("after {}", cx.clock.frame()))
        });
        scope.every(cx, 0.1, |probe, cx| {
            probe.log.add(format!("every {}", cx.clock.frame()))
        });
        scope.tween(cx, STEP * 2.0, ease::linear, |probe, share| {
            probe.log.add(format!("tween {share}"))
        });
    });
    game.advance(0.2);
    assert_eq!(
        log.take(),
        ["tween 0.5", "tween 1", "after 3", "every 6", "every 12"]
    );

    let pending = Log::new();
    let step = |cx: &mut _, scope: &mut game::stage::Scope<_>, log: &Log<_>| {
        scope.after(cx, 0.0, |_, _| {});
        log.add(scope.pending());
    };
    Harness::start(Probe {
        step,
        ..Probe::new(&pending)
    })
    .advance(1.0);
    assert_eq!(pending.take(), [1; 60]);
}

#[test]
fn a_scene_that_fails_to_start_is_cleaned_up_and_leaves_a_working_screen() {
    let failing = created_with(|_, scope, _| {
        scope.cleanup(|probe, _| probe.log.add("cleaned"));
        scope.fail("no level");
    });
    let panicking = created_with(|_, scope, _| {
        scope.cleanup(|probe, _| probe.log.add("cleaned"));
        panic!("no level");
    });
    for (mut game, log) in [failing, panicking] {
        assert_eq!(log.take(), ["cleaned"]);
        assert!(game.find(Text::ErrorScene).is_some());
        assert!(
            game.errors()[0].starts_with("starting scene probe"),
            "{:?}",
            game.errors()
        );
        assert_eq!(game.tap(Action::Confirm).scene(), "title");
    }
}

#[test]
fn scenes_that_start_each_other_for_ever_are_stopped() {
    let (game, _) = created_with::<()>(|cx, _, _| cx.scenes.restart());
    assert_eq!(game.scene(), "error");
    assert_eq!(
        game.errors(),
        ["changing scene: scenes keep starting each other"]
    );
}

/// The window gate does the same for textures.
#[test]
fn no_scene_leaks_over_100_starts() {
    let idle = || Probe::<()>::new(&Log::new());
    let mut game = Harness::start(idle());
    for route in game.cx.scenes.routes().to_vec() {
        for _ in 0..100 {
            game.cx.scenes.go(route.name).unwrap();
            assert_eq!(game.advance(STEP * 2.0).scene(), route.name);
            game.cx.scenes.clear();
            game.cx.scenes.push(idle());
            game.advance(0.0);
        }
        // Effects may ring out; music may not.
        let cx = &game.advance(10.0).cx;
        let hooks = [HookKind::Listener, HookKind::Timer, HookKind::Tween]
            .map(|kind| cx.events.count(kind));
        assert_eq!(
            (hooks, cx.sound.voices(), cx.clock.paused()),
            ([0; 3], 0, false),
            "{} leaks",
            route.name
        );
    }
    assert_eq!(game.errors(), [""; 0]);
}
