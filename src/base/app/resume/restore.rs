//! Brings a new build to the old one's moment, and says how close it came.

use super::{Moment, has_failed};
use crate::app::Game;
use crate::contract::{self, Rules, Start};
use crate::kernel::Plain;
use crate::platform::log;
use crate::services::recording::Recording;
use crate::services::replay::{Replay, STEPS_PER_HASH};
use serde_json::Value;

pub(super) fn restore(moment: &Moment, game: &mut Game) {
    let around = &moment.surroundings;
    let gameplay = around.gameplay.as_deref().unwrap_or(contract::Game::PLAY);
    let was_in_a_run = around.scenes.iter().any(|name| name == gameplay);
    let old_run = if was_in_a_run { read_run(moment) } else { None };
    if let Some(run) = &old_run {
        let steps = steps_to_take(moment, run);
        game.cx.run.resume_recording(run.clone(), steps);
    }

    game.cx.scenes.clear();
    for name in &around.scenes {
        let Ok(route) = game.cx.scenes.route(name) else {
            break;
        };
        // Each time, since the scene below may have set a value that was changed later.
        game.cx.state.restore(&around.state);
        (route.open)(&mut game.cx.scenes);
        game.advance(0.0);
        if has_failed(game) {
            let step = game.cx.run.steps();
            log(&format!(
                "{name} failed at step {step}. Fix that and save: the moment is kept."
            ));
            return;
        }
        // The run is alive after all: its game-over screen no longer belongs on top.
        if name == gameplay && around.over && !game.cx.run.is_over() {
            break;
        }
    }
    game.cx.state.restore(&around.state);

    if let Some(old_run) = &old_run
        && !game.cx.run.has_queued()
    {
        let steps = steps_to_take(moment, old_run);
        tell_differences(&old_run.replay, &game.cx.run.replay(), steps);
    }
    let scene = game.stack().top();
    let step = game.cx.run.steps();
    log(&format!("resumed in {scene} at step {step}"));
}

fn steps_to_take(moment: &Moment, run: &Recording) -> u32 {
    (run.steps() as u32).saturating_sub(moment.is_cut_short.into())
}

fn read_run(moment: &Moment) -> Option<Recording> {
    let mut run = Recording::from_json(&moment.replay).ok()?;
    add_new_fields(&mut run.replay.start);
    if let Err(why) = run.replay.read_start() {
        log(&format!("The run begins again, because {why}."));
        return None;
    }
    Some(run)
}

/// A field that the edit has added to `Start` gets its default.
fn add_new_fields(start: &mut Value) {
    let defaults = serde_json::to_value(Plain(&Start::default()));
    if let (Some(fields), Ok(Value::Object(defaults))) = (start.as_object_mut(), defaults) {
        for (name, default) in defaults {
            fields.entry(name).or_insert(default);
        }
    }
}

fn tell_differences(old: &Replay, new: &Replay, wanted_steps: u32) {
    let steps = new.steps() as u32;
    let mut hashes = old.hashes.iter().zip(&new.hashes);
    let ends_differ = new.steps() == old.steps() && old.end.is_some() && new.end != old.end;
    let last_match = match hashes.position(|(old, new)| old != new) {
        Some(matches) => Some(matches as u32 * STEPS_PER_HASH),
        None if ends_differ => Some(steps - steps % STEPS_PER_HASH),
        None => None,
    };
    if let Some(from) = last_match {
        let to = steps.min(from + STEPS_PER_HASH);
        log(&format!(
            "The same input now gives a different world: it diverged between steps {from} and {to}."
        ));
    }
    if steps < wanted_steps {
        log(&format!(
            "The run would now be over by step {wanted_steps}, so it goes back to before its end."
        ));
    }
}
