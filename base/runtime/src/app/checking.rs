//! `--boards` and `--check-score`: what the score server asks of the game.
//! `base/scores/src/game.rs` is the other half.

use super::flags::Flags;
use crate::kernel::Date;
use crate::pack::meta;
use crate::platform;
use crate::rules::{AnyBoard, board_for, boards, rules};
use crate::services::calendar::Calendar;
use crate::services::events::Events;
use crate::services::recording::{Recording, STEPS_PER_HASH};
use crate::services::run::Run;
use serde_json::{Value, json};
use std::hash::Hasher;
use std::io::{self, Read};

const LONGEST_RUN_HOURS: u64 = 2;
/// Hashing a large world takes longer than stepping it.
const STEPS_PER_SAMPLE: u32 = 60;

/// A cause that the server knows, and words for a person.
type Refusal = (&'static str, String);

/// It prints one line of JSON.
pub(super) fn run(flags: &Flags) -> Result<(), String> {
    let calendar = Calendar {
        pretended: flags.date,
    };
    let answer = if flags.boards {
        describe()?
    } else {
        check_input(calendar.today())?
    };
    // The rules may have printed part of a line.
    platform::try_print(&format!("\n{answer}"))
}

fn describe() -> Result<Value, String> {
    let mut described = Vec::<Value>::new();
    for board in boards() {
        let name = board.name();
        if described.iter().any(|other| other["name"] == name) {
            return Err(format!("two of the BOARDS are called {name}"));
        }
        described.push(json!({
            "name": name,
            "is_daily": board.is_daily(),
            "is_lowest_first": board.is_lowest_first(),
        }));
    }
    if described.is_empty() {
        return Err("src/wiring.rs has no BOARDS; see docs/scores.md".into());
    }
    Ok(json!({ "id": meta().app_id, "version": meta().version, "boards": described }))
}

/// The verdict on the replay that is on standard input.
fn check_input(today: Date) -> Result<Value, String> {
    let mut replay = String::new();
    let mut input = io::stdin().take(Recording::MAX_BYTES as u64);
    let read = input.read_to_string(&mut replay);
    read.map_err(|why| format!("reading the replay: {why}"))?;
    Ok(match check(&replay, today) {
        Ok(run) => json!({ "accepted": run }),
        Err((cause, error)) => json!({ "refused": { "cause": cause, "error": error } }),
    })
}

fn check(replay: &str, today: Date) -> Result<Value, Refusal> {
    let replay = Recording::parse(replay).map_err(|why| ("replay", format!("it is {why}")))?;
    check_shape(&replay)?;
    // Before the rules see it, as they may trust their start.
    let start = replay.any_start();
    let no_board = || ("start", "no board takes a run that began so".into());
    let (board, day) = board_for(&*start, today).ok_or_else(no_board)?;

    let mut run = Run::new(&*start);
    run.play_recording(replay);
    run.start_queued();
    let worlds = play(&mut run, board);
    let failed = |why| ("hashes", format!("its input fails its hashes: {why}"));
    run.judge().map_err(failed)?;
    let unfinished = || ("unfinished", "it did not end in a way that counts".into());
    let score = board.score(run.any_world()).ok_or_else(unfinished)?;

    Ok(json!({
        "board": board.name(),
        "day": day,
        "score": score,
        "identity": format!("{} {day} {score} {worlds:016x}", board.name()),
        "replay": run.recording().to_text(),
    }))
}

/// A replay for watching may do without its hashes, but one for a board may not.
fn check_shape(replay: &Recording) -> Result<(), Refusal> {
    if replay.steps() > LONGEST_RUN_HOURS * 3600 * u64::from(rules().steps_per_second()) {
        let why = format!("it is over the limit of {LONGEST_RUN_HOURS} hours of play");
        return Err(("too_large", why));
    }
    let hashes_due = replay.steps() / u64::from(STEPS_PER_HASH);
    let has_its_hashes = replay.hashes().len() as u64 == hashes_due && replay.has_an_end();
    if replay.is_empty() || !replay.is_whole() || !has_its_hashes {
        let why = "it is not a whole run: some of its input or hashes are missing";
        return Err(("replay", why.into()));
    }
    Ok(())
}

/// Plays to the end, or to the first wrong hash. It gives what tells the run from others: the worlds
/// from its first change to its last point. So a copy gains nothing by another spelling, by waiting
/// before it begins, by presses that do nothing, or by another ending.
fn play(run: &mut Run, board: &dyn AnyBoard) -> u64 {
    let mut events = Events::default();
    let first_world = rules().hash(run.any_world());
    let mut worlds = fnv::FnvHasher::default();
    worlds.write_u64(first_world);
    let mut steps = 0;
    let mut score = board.score(run.any_world());
    let mut at_the_last_point = None;
    while !run.playback_has_ended() && !run.has_diverged() {
        run.step(Default::default(), &mut events);
        events.game.clear();
        if steps == 0 && rules().hash(run.any_world()) == first_world {
            continue;
        }
        steps += 1;
        if steps % STEPS_PER_SAMPLE == 0 {
            worlds.write_u64(rules().hash(run.any_world()));
        }
        let now = board.score(run.any_world());
        if now != score {
            score = now;
            worlds.write_u32(steps);
            at_the_last_point = Some(worlds.finish());
        }
    }
    worlds.write_u32(steps);
    at_the_last_point.unwrap_or(worlds.finish())
}
