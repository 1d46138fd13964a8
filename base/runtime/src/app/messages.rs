//! What each message of `--drive` does. `docs/replays.md` lists them.

use super::App;
use crate::platform::{Event, Phase};
use crate::rules::{ActionId, StickId, scheme};
use macroquad::math::{Vec2, vec2};
use serde_json::Value;
use std::ops::RangeInclusive;
use std::path::PathBuf;

const USAGE: &str = concat!(
    r#"a message is one of {"press":"jump"}, {"release":"jump"}, {"advance":0.1}, "#,
    r#"{"screenshot":"f.png"}, {"pointer":[10,20]}, {"click":true}, {"stick":["aim",1,0]}, "#,
    r#"{"pull":["gas",0.5]}, {"player":2}, {"text":"Ann"}, {"command":"Undo"}"#,
);

/// A screenshot is left to the caller, who gets its path.
pub(super) fn carry_out(line: &str, game: &mut App) -> Result<Option<PathBuf>, String> {
    let message: Value = serde_json::from_str(line).map_err(|why| format!("not JSON: {why}"))?;
    let only_field = message
        .as_object()
        .filter(|fields| fields.len() == 1)
        .and_then(|fields| fields.iter().next());
    let (verb, value) = only_field.ok_or(USAGE)?;
    match (verb.as_str(), value) {
        ("press", Value::String(name)) => game.cx.input.set(action(name)?, true),
        ("release", Value::String(name)) => game.cx.input.set(action(name)?, false),
        ("screenshot", Value::String(path)) => return Ok(Some(path.into())),
        ("advance", Value::Number(_)) => {
            let seconds = number(value, 0.0..=3600.0).ok_or("advance takes 0 to 3600 seconds")?;
            game.advance(seconds);
            game.persist();
            // A script outruns any disk.
            game.cx.save.await_write();
        }
        ("pointer", Value::Array(place)) => {
            let at = pair(place, 1e5).ok_or("pointer takes [x, y], each within 100000 pixels")?;
            game.move_mouse(Phase::Moved, at);
        }
        ("click", &Value::Bool(down)) => {
            let phase = if down { Phase::Began } else { Phase::Ended };
            game.move_mouse(phase, game.cx.input.pointer());
        }
        ("stick", Value::Array(parts)) => tilt(parts, game)?,
        ("pull", Value::Array(parts)) => pull(parts, game)?,
        ("player", _) => {
            let players = scheme().players;
            let player = (1..=players).find(|&player| value.as_f64() == Some(player as f64));
            let player =
                player.ok_or_else(|| format!("player takes 1 to {players} in this game"))?;
            game.cx.input.address(player - 1);
        }
        ("text", Value::String(text)) => game.cx.input.type_text(text)?,
        ("command", _) => command(value, game)?,
        _ => return Err(USAGE.into()),
    }
    Ok(None)
}

impl App {
    /// `at` is in game pixels.
    pub(super) fn move_mouse(&mut self, phase: Phase, at: Vec2) {
        let at = self.cx.viewport.to_window(at);
        self.handle(Event::Mouse { phase, at });
    }
}

fn tilt(parts: &[Value], game: &mut App) -> Result<(), String> {
    let [Value::String(name), tilt @ ..] = parts else {
        return Err(USAGE.into());
    };
    let names = scheme().sticks.iter().map(|stick| stick.name);
    let stick = StickId::named(name).ok_or_else(|| unknown("stick", name, names.collect()))?;
    let tilt = pair(tilt, 1.0).ok_or("stick takes a name, then x and y from -1 to 1")?;
    game.cx.input.set_tilt(stick.index(), tilt);
    Ok(())
}

fn pull(parts: &[Value], game: &mut App) -> Result<(), String> {
    let [Value::String(name), share] = parts else {
        return Err(USAGE.into());
    };
    let action = action_among(scheme().analog, "analog action", name)?;
    let share = number(share, 0.0..=1.0).ok_or("pull takes a name, then a number from 0 to 1")?;
    game.cx.input.set_pull(action, share as f32);
    Ok(())
}

fn command(value: &Value, game: &mut App) -> Result<(), String> {
    let commands = scheme().commands.ok_or("this game declares no command")?;
    (commands.check)(value).map_err(|why| format!("not a command of this game: {why}"))?;
    if game.stack().gameplay().is_none() || game.cx.run.is_over() {
        return Err("a command needs a run in progress".into());
    }
    game.cx.send_command(value.clone());
    Ok(())
}

fn action(name: &str) -> Result<ActionId, String> {
    action_among(&Vec::from_iter(ActionId::all()), "action", name)
}

fn action_among(actions: &[ActionId], kind: &str, name: &str) -> Result<ActionId, String> {
    let names = actions.iter().map(|action| action.spec().name);
    ActionId::named(name)
        .filter(|action| actions.contains(action))
        .ok_or_else(|| unknown(kind, name, names.collect()))
}

fn unknown(kind: &str, name: &str, known: Vec<&str>) -> String {
    if known.is_empty() {
        return format!("there is no {kind} {name:?}; this game declares none");
    }
    let known = known.join(", ").to_ascii_lowercase();
    format!("there is no {kind} {name:?}; there are {known}")
}

fn number(value: &Value, allowed: RangeInclusive<f64>) -> Option<f64> {
    value.as_f64().filter(|number| allowed.contains(number))
}

fn pair(values: &[Value], furthest: f64) -> Option<Vec2> {
    let [x, y] = values else { return None };
    let x = number(x, -furthest..=furthest)?;
    let y = number(y, -furthest..=furthest)?;
    Some(vec2(x as f32, y as f32))
}
