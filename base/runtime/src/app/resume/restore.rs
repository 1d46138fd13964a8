//! Brings a new build to the old one's moment, and says how close it came.

use super::moment::Surroundings;
use super::{Moment, has_failed};
use crate::app::App;
use crate::platform::log;
use crate::services::run::{History, SaveState};
use crate::shell::front;

/// Gives what F4 can go back into.
pub(super) fn restore(moment: &Moment, game: &mut App) -> History {
    let mut history = History::default();
    if open_scenes(&moment.surroundings, game, &mut |game| {
        history = load_run(moment, game)
    }) {
        let scene = game.stack().top();
        let step = game.cx.run.steps();
        log(&format!("resumed in {scene} at step {step}"));
    }
    history
}

/// Makes each scene that has a route anew, round the run as it is.
pub(in crate::app) fn reopen_scenes(game: &mut App) {
    if has_failed(game) {
        return;
    }
    let around = Surroundings::of(game, None);
    open_scenes(&around, game, &mut |game| game.cx.run.carry_over());
}

/// `bring_run` is called just before the gameplay scene opens. False if a scene fails.
fn open_scenes(around: &Surroundings, game: &mut App, bring_run: &mut dyn FnMut(&mut App)) -> bool {
    let gameplay = around.gameplay.as_deref().unwrap_or(front().play);
    game.cx.scenes.clear();
    for (depth, name) in around.scenes.iter().enumerate() {
        // The scene below may have opened it, as a shop does that goes by the world.
        if depth > 0 && name != gameplay && game.stack().names().nth(depth) == Some(name) {
            continue;
        }
        let Ok(route) = game.cx.scenes.route(name) else {
            break;
        };
        if name == gameplay {
            bring_run(game);
        }
        // Each time, since the scene below may have set a value that was changed later.
        around.restore_state(game);
        game.cx.scenes.reopen(route);
        game.advance(0.0);
        if has_failed(game) {
            let step = game.cx.run.steps();
            log(&format!(
                "{name} failed at step {step}. Fix that and save: the moment is kept."
            ));
            return false;
        }
        // The run is alive after all: its game-over screen no longer belongs on top.
        if name == gameplay && around.over && !game.cx.run.is_over() {
            break;
        }
    }
    around.restore_state(game);
    true
}

fn load_run(moment: &Moment, game: &mut App) -> History {
    let run = &mut game.cx.run;
    let Some(text) = &moment.run else {
        return History::default();
    };
    match run.load_text(text) {
        Ok(left_out) => {
            if let Some(first) = left_out.first() {
                let count = left_out.len();
                log(&format!("{count} left out of the world, first {first}."));
            }
        }
        Err(why) => {
            log(&format!(
                "The run begins again, as its world no longer fits: {why}."
            ));
            return History::default();
        }
    }
    if run.is_over() && !moment.surroundings.over {
        log("The new rules take the run to be over. F4 goes back.");
    }
    run.carry_over();
    let earlier = moment.earlier.iter().rev();
    History::leading_up_to(
        run,
        earlier.flat_map(|text| SaveState::parse(text)).collect(),
    )
}
