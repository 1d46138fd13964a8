//! The event center and the state store.

use crate::probe::{STEP, created_with};
use game::keys::GameEvent::{self, ScoreChanged};
use game::logic::state::{MUTED, SEED};
use game::platform::Event;
use game::services::events::{EngineEvent, HookKind};
use macroquad::math::vec2;
use std::{cell::Cell, rc::Rc};

#[test]
fn on_hears_every_event_and_once_only_the_first() {
    let (mut game, log) = created_with(|cx, scope, _| {
        scope.on(cx, GameEvent::SCORE_CHANGED, |probe, _, &score| {
            probe.log.add(("on", score))
        });
        scope.once(cx, GameEvent::SCORE_CHANGED, |probe, _, &score| {
            probe.log.add(("once", score))
        });
    });
    [1, 2]
        .into_iter()
        .for_each(|score| game.cx.events.emit(ScoreChanged(score)));
    game.advance(STEP);
    assert_eq!(log.take(), [("on", 1), ("once", 1), ("on", 2)]);
    assert_eq!(game.cx.events.count(HookKind::Listener), 1);
}

#[test]
fn a_listener_may_emit_and_turn_off_itself_or_another() {
    let (mut game, log) = created_with(|cx, scope, _| {
        let doomed = Rc::new(Cell::new(None));
        let known = doomed.clone();
        let first = scope.on(cx, GameEvent::SCORE_CHANGED, move |probe, cx, &score| {
            probe.log.add(("doomed", score));
            cx.events.emit(ScoreChanged(score + 1));
            known
                .get()
                .into_iter()
                .flatten()
                .for_each(|id| cx.events.off(id));
        });
        let second = scope.on(cx, GameEvent::SCORE_CHANGED, |probe, _, &score| {
            probe.log.add(("never", score))
        });
        scope.on(cx, GameEvent::SCORE_CHANGED, |probe, _, &score| {
            probe.log.add(("kept", score))
        });
        doomed.set(Some([first, second]));
    });
    game.cx.events.emit(ScoreChanged(1));
    game.advance(STEP);
    assert_eq!(log.take(), [("doomed", 1), ("kept", 1), ("kept", 2)]);
}

#[test]
fn an_endless_cascade_is_cut_and_reported() {
    let (mut game, _) = created_with::<()>(|cx, scope, _| {
        scope.on(cx, GameEvent::SCORE_CHANGED, |_, cx, _| {
            (0..2).for_each(|_| cx.events.emit(ScoreChanged(0)))
        });
    });
    game.cx.events.emit(ScoreChanged(0));
    assert_eq!(
        game.advance(1.0).errors(),
        ["delivering events: an endless cascade was cut at score_changed"]
    );
}

#[test]
fn the_engines_events_travel_apart_from_the_games() {
    let (mut game, log) = created_with(|cx, scope, _| {
        scope.on_engine(cx, |probe, _, event| probe.log.add(Some(event)));
        scope.on_any(cx, |probe, _, _| probe.log.add(None));
    });
    game.send(Event::Resized(vec2(9.0, 8.0)))
        .send(Event::Focus(false))
        .frame(STEP);
    assert_eq!(
        log.take(),
        [
            Some(EngineEvent::Resized(vec2(9.0, 8.0))),
            Some(EngineEvent::FocusLost)
        ]
    );
}

#[test]
fn a_watcher_hears_changes_of_its_own_key_while_its_scene_lasts() {
    let (mut game, log) = created_with(|cx, scope, _| {
        _ = scope.watch(cx, SEED, |probe, _, seed| probe.log.add(seed))
    });
    assert!(!game.cx.state.get(MUTED));
    game.cx.state.set(SEED, 7);
    game.advance(STEP).cx.state.set(SEED, 7);
    game.advance(STEP).cx.state.set(MUTED, true);
    game.advance(STEP).cx.scenes.pop();
    game.advance(STEP).cx.state.set(SEED, 8);
    game.advance(STEP);
    assert_eq!(log.take(), [7]);
}
