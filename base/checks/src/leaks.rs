//! A scene that has ended leaves nothing running.

use base_runtime::app::Harness;
use base_runtime::pack::pack;
use base_runtime::services::events::HookKind;
use base_runtime::stage::Scene;

/// Shows nothing and starts nothing.
struct Idle;

impl Scene for Idle {}

pub fn no_scene_leaks() {
    let mut routes = Harness::start(Idle).cx.scenes.routes().to_vec();
    // Those that stand alone go first, so that a menu is not blamed for the scene under it.
    routes.sort_by_key(|route| route.over.is_some());
    for route in routes {
        let mut game = Harness::start(Idle);
        for _ in 0..3 {
            game.cx.scenes.go(route.name).unwrap();
            game.advance(0.5);
            game.cx.scenes.clear();
            game.cx.scenes.push(Idle);
            game.advance(0.0);
        }
        assert_nothing_is_left(&mut game, route.name);
    }
}

fn assert_nothing_is_left(game: &mut Harness, scene: &str) {
    let errors = game.errors();
    assert!(
        errors.is_empty(),
        "opening the route {scene} raised {errors:?}: make it work from a fresh game, \
         or name the scene that it needs in its Route's `over`"
    );
    assert!(
        !game.cx.clock.paused(),
        "{scene} leaves the clock paused: add scope.cleanup(|_, cx| cx.clock.resume()) to its create"
    );
    for kind in [HookKind::Listener, HookKind::Timer, HookKind::Tween] {
        assert!(
            game.cx.events.count(kind) == 0,
            "{scene} leaves a {kind:?} running: start it through the scope that the scene is given"
        );
    }

    // Effects and spoken lines may ring out.
    let one_offs = pack().clips.iter().filter(|clip| !clip.looped);
    let longest = one_offs.map(|clip| clip.seconds).fold(0.0, f32::max);
    game.advance(f64::from(longest) + 1.0);
    assert!(
        game.cx.sound.voices() == 0,
        "{scene} leaves its music playing: add scope.cleanup(|_, cx| cx.sound.stop_music()) to its create"
    );
}
