use crate::devices::{Devices, STEP, assert_replays, play_text};
use game::app::{Harness, Options};
use game::contract::Stick;
use game::gfx::SCREEN;
use game::kernel::{Button, Key, Rng, Side};
use game::logic::{Action, Order};
use game::platform::{Event, MemoryStorage, Phase};
use game::services::recording::Recording;
use macroquad::math::{Vec2, vec2};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const KEYS: &[Key] = &[
    Key::W,
    Key::A,
    Key::S,
    Key::D,
    Key::Up,
    Key::Right,
    Key::Space,
    Key::RightShift,
    Key::MouseRight,
];
const BUTTONS: &[Button] = &[
    Button::South,
    Button::North,
    Button::DpadLeft,
    Button::RightTrigger,
];
const PHASES: &[Phase] = &[
    Phase::Began,
    Phase::Moved,
    Phase::Moved,
    Phase::Ended,
    Phase::Cancelled,
];

pub fn do_something(game: &mut Harness, rng: &mut Rng) {
    let pad = rng.below(3) as usize;
    let side = rng.pick(&[Side::Left, Side::Right]);
    let tilt = vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0));
    // Past three edges of the window, but clear of the pause button.
    let at = (tilt * vec2(0.6, 0.35) + vec2(0.5, 0.75)) * game.cx.viewport.window;
    let down = rng.chance(0.5);
    let value = tilt.x.abs();
    match rng.below(6) {
        0 => game.hold_key(rng.pick(KEYS), down),
        1 => game.hold_button(pad, rng.pick(BUTTONS), down),
        2 => game.push_stick(pad, side, tilt),
        3 => game.mouse(rng.pick(PHASES), at),
        4 => game.finger(rng.below(8).into(), rng.pick(PHASES), at),
        _ => game.send(Event::Wheel { notches: -1 }),
    };
    if rng.chance(0.15) {
        game.handle(Event::Trigger { pad, side, value });
    }
}

fn interrupt(game: &mut Harness, rng: &mut Rng) {
    let player = rng.below(4) as usize;
    match rng.below(6) {
        0 => game.handle(Event::PadUnplugged { pad: player }),
        1 => {
            game.send(Event::Focus(false)).send(Event::Focus(true));
        }
        2 => game.handle(Event::Resized(SCREEN * rng.between(1.0, 5.0))),
        3 => game.cx.clock.hitstop(0.1, 0.2),
        4 => game.cx.command(Order::Undo),
        _ => game.cx.command(Order::Speed { player }),
    }
}

/// Twelve seconds of everything at once, so that it passes through the shop.
fn random_run(seed: u64, longest_frame: f32) -> Harness {
    let mut game = Harness::at("play");
    let mut rng = Rng::new(seed);
    while game.cx.run.steps() < 720 {
        let seconds = rng.between(0.0, longest_frame);
        while rng.chance((seconds * 100.0).min(0.9)) {
            do_something(&mut game, &mut rng);
        }
        if rng.chance(seconds * 2.0) {
            interrupt(&mut game, &mut rng);
        }
        game.frame(seconds.into());
        if game.scene() != "play" {
            game.tap(Action::Back);
        }
    }
    game
}

#[test]
fn any_mix_of_input_at_any_frame_rate_replays_and_resumes_alike() {
    for (seed, longest_frame) in (0..).zip([0.004, 0.012, 0.034, 0.07, 0.25].repeat(4)) {
        let mut game = random_run(seed, longest_frame);
        let arena = game.cx.run.world();
        assert!(arena.ships.iter().all(|ship| ship.playing), "seed {seed}");
        assert!(arena.taps > 0, "seed {seed}");
        assert_replays(&game);

        let (hash, text) = (game.cx.run.hash(), game.cx.run.recording().to_text());
        let stored = game.cx.run.to_text();
        game.cx.run.start(&());
        game.cx.run.load_text(&stored).unwrap();
        assert_eq!(
            (game.cx.run.hash(), game.cx.run.recording().to_text()),
            (hash, text)
        );
    }
}

/// It never pauses, as a stray press there could leave the run.
fn play_on(game: &mut Harness, rng: &mut Rng, steps: u32) {
    let end = game.cx.run.steps() + steps;
    while game.cx.run.steps() < end {
        do_something(game, rng);
        if rng.chance(0.05) {
            game.cx.command(Order::Speed { player: 0 });
        }
        game.advance(STEP);
        if game.scene() != "play" {
            game.tap(Action::Back);
        }
    }
}

#[test]
fn a_run_of_any_input_replays_after_quits_panics_and_loaded_states() {
    for seed in 0..4 {
        let mut rng = Rng::new(seed);
        let storage = Arc::new(MemoryStorage::default());
        let mut left = None;
        for _ in 0..8 {
            let mut game = Harness::with(Options {
                storage: Some(storage.clone()),
                ..Options::default()
            });
            game.cx.scenes.go("play").unwrap();
            let hash = game.advance(0.0).cx.run.hash();
            assert!(left.is_none_or(|left| left == hash), "seed {seed}");

            let [kept, undone] = [100 + rng.below(100), rng.below(200)];
            play_on(&mut game, &mut rng, kept);
            let state = game.cx.run.save_state();
            play_on(&mut game, &mut rng, undone);
            game.cx.run.load_state(&state).unwrap();
            play_on(&mut game, &mut rng, kept);
            assert_replays(&game);
            left = Some(game.cx.run.hash());
            if rng.chance(0.5) {
                let crash = catch_unwind(AssertUnwindSafe(move || {
                    let _unwound = game;
                    panic!("a bug");
                }));
                assert!(crash.is_err());
            }
        }
    }
}

#[test]
fn a_minute_of_constant_aim_in_a_scrolling_view_is_at_most_30_kb() {
    let mut rng = Rng::new(1);
    let circling = |step: u32| SCREEN / 2.0 + Vec2::from_angle(step as f32 / 10.0) * 80.0;
    let jumping = |_| vec2(rng.between(0.0, 1.0), rng.between(0.0, 1.0)) * SCREEN;
    let places: [Vec<_>; 2] = [
        (0..3600).map(circling).collect(),
        (0..3600).map(jumping).collect(),
    ];
    for (places, name) in places.into_iter().zip(["circling", "jumping"]) {
        let mut game = Harness::at("play");
        for (step, at) in places.into_iter().enumerate() {
            let way = if step % 800 < 400 { 1.0 } else { -1.0 };
            game.player(0)
                .tilt(Stick::Move, vec2(way, 0.0))
                .point(at)
                .step();
            if game.scene() == "market" {
                game.cx.command(Order::Leave);
                game.advance(0.0);
            }
        }
        let bytes = game.cx.run.recording().to_text().len();
        println!("{name}: {bytes} bytes");
        assert!(
            game.cx.run.steps() == 3600 && bytes <= 30_000,
            "{name}: {bytes} bytes"
        );
    }
}

/// Its hashes are those of the JSON.
#[test]
fn a_version_2_replay_ends_on_the_hash_that_its_release_gave() {
    let status = play_text(include_str!("version_2.replay")).status();
    assert_eq!(status["hash"], "f265f88a3e738fa5");
}

fn one_second() -> Value {
    let mut game = Harness::at("play");
    game.player(1)
        .tilt(Stick::Aim, Vec2::X)
        .press(Action::Fire)
        .advance(STEP * 60.0);
    game.cx.run.recording().to_text().parse().unwrap()
}

#[test]
fn sticks_and_actions_may_be_reordered_and_an_unused_one_removed() {
    let mut file = one_second();
    let (actions, tracks) = (
        json!(["Swap", "Gone", "Fire"]),
        json!(["gone", "player 2 actions", "player 2 joined"]),
    );
    let held = |file: &Value| {
        Recording::parse(&file.to_string())
            .unwrap()
            .held()
            .last()
            .unwrap()
    };
    file["actions"] = actions;
    file["tracks"] = tracks;
    // At step 1, the second track gains 4, which is the third action, and the third gains 1.
    file["changes"] = "EIACCA".into();
    assert_eq!(
        held(&file),
        game::contract::Held::default().with_player(1, Action::Fire)
    );
}

#[test]
fn a_bad_player_stick_or_number_gets_one_clear_line() {
    let with = |field: &str, value: Value| {
        let mut file = one_second();
        file["tracks"] = json!(["player 1 stick Aim"]);
        file["changes"] = "BCA".into();
        file[field] = value;
        play_text(&file.to_string())
    };
    with("tracks", json!(["player 5 stick Aim"]))
        .fails_with(r#""player 5 stick Aim", which this game does not have"#);
    with("tracks", json!(["player 1 stick Look"])).fails_with(r#""player 1 stick Look", which"#);
    with("tracks", json!([])).fails_with("its changes are damaged");
    with("changes", json!("BgQA")).fails_with(r#""player 1 stick Aim" is out of range at step 1"#);
    with("changes", json!("gQCA")).fails_with("at step 512, after the end");
    for damaged in ["BC", "BC!", "BCé", "B________A"] {
        with("changes", json!(damaged)).fails_with("its changes are damaged");
    }
    with("changes", json!(7)).fails_with("changes");
    with("commands", json!([[5, "Steal"]])).fails_with("command at step 5 is not this game's");
    with("commands", json!([[5, "Undo"], [4, "Undo"]])).fails_with("step 4 is out of order");
    with("commands", json!([[-1, "Undo"]])).fails_with("commands");
    with("version", json!(4)).fails_with("newer release");
}

#[test]
fn no_damage_to_the_changes_panics() {
    let file: Value = random_run(1, 0.03)
        .cx
        .run
        .recording()
        .to_text()
        .parse()
        .unwrap();
    let mut rng = Rng::new(2);
    let mut refused = 0;
    for _ in 0..60 {
        let mut changes = file["changes"].as_str().unwrap().as_bytes().to_vec();
        let at = rng.below(changes.len() as u32) as usize;
        changes[at] = rng.pick(b"AQfg_z9");
        let mut damaged = file.clone();
        damaged["changes"] = String::from_utf8(changes).unwrap().into();
        match Recording::parse(&damaged.to_string()) {
            Ok(recording) => assert_eq!(recording.held().count() as u64, recording.steps()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 0);
}
