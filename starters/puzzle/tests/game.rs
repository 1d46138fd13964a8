//! Your game's own tests. See `docs/testing.md`.

use game::app::{Harness, Options};
use game::kernel::Key;
use game::logic::{Cell, Start, World, layout};
use game::platform::{Event, Phase};
use game::prelude::rules::StepInput;
use game::prelude::scenes::*;

/// Turns the first piece that can be played, and drags it to the first place where it fits.
fn make_a_move(game: &mut Harness) {
    let position = &game.cx.run.world().position;
    let first_move = |slot: usize| Some((slot, position.board.moves(position.tray[slot]?).next()?));
    let (slot, (turns, corner)) = (0..3).find_map(first_move).unwrap();
    let piece = position.tray[slot].unwrap().turned(turns);
    for _ in 0..turns {
        game.touch(layout::SLOTS[slot].center());
    }
    let goal = layout::place_of(corner) + piece.middle() * layout::CELL - layout::LIFT;
    game.drag(layout::SLOTS[slot].center(), goal);
}

#[test]
fn the_bot_wins() {
    let mut world = World::new(&Start { seed: 0 });
    let mut input = StepInput::default();
    for _ in 0..5 * 60 * 60 {
        input = input.then(world.bot());
        world.step(input, &mut Vec::new());
        if world.is_over() {
            break;
        }
    }
    assert!(world.is_won, "it got to {:?}", world.position);
}

#[test]
fn a_tap_turns_a_piece() {
    let mut game = Harness::at("play");
    let piece = game.cx.run.world().position.tray[1].unwrap();
    game.touch(layout::SLOTS[1].center());
    assert_eq!(game.cx.run.world().position.tray[1], Some(piece.turned(1)));
}

#[test]
fn a_piece_dropped_off_the_board_goes_back() {
    let mut game = Harness::at("play");
    let before = game.cx.run.world().position.clone();
    game.drag(layout::SLOTS[0].center(), vec2(5.0, 5.0));
    assert_eq!(game.cx.run.world().position, before);
    assert!(game.heard(Sfx::Undo));
}

#[test]
fn a_move_can_be_undone_even_after_continue() {
    let mut game = Harness::at("play");
    let before = game.cx.run.world().position.clone();
    make_a_move(&mut game);
    let after = game.cx.run.world().position.clone();
    assert!(after.board.count(Cell::Empty) < before.board.count(Cell::Empty));

    let mut game = game.relaunch();
    assert!(game.find(Text::MenuContinue).is_some());
    game.key(Key::Enter).advance(1.0);
    assert_eq!(game.cx.run.world().position, after);
    game.click(layout::UNDO.center());
    assert_eq!(game.cx.run.world().position, before);
    assert_eq!(game.cx.run.world().undos_left, 4);
}

#[test]
fn keys_alone_turn_and_place_a_piece() {
    let mut game = Harness::at("play");
    let piece = game.cx.run.world().position.tray[1].unwrap();
    game.key(Key::Right).key(Key::X);
    assert_eq!(game.cx.run.world().position.tray[1], Some(piece.turned(1)));
    game.key(Key::Space).key(Key::Down);
    game.press(Action::Left).advance(1.0).release(Action::Left);
    while game.cx.run.world().hovering().is_none() {
        assert!(game.cx.run.steps() < 600, "it fits nowhere in the row");
        game.key(Key::Right);
    }
    game.key(Key::Space);
    assert_eq!(game.cx.run.world().position.tray[1], None);
}

#[test]
fn a_resting_thumb_leaves_the_other_finger_free() {
    let mut game = Harness::at("play");
    let piece = game.cx.run.world().position.tray[1].unwrap();
    game.send(Event::Touch {
        finger: 7,
        phase: Phase::Began,
        at: vec2(20.0, 900.0),
    });
    game.advance(0.1).touch(layout::SLOTS[1].center());
    assert_eq!(game.cx.run.world().position.tray[1], Some(piece.turned(1)));
}

#[test]
fn a_piece_dropped_low_on_the_bottom_row_stays() {
    for seed in 0..20 {
        let mut game = Harness::at("play");
        game.cx.run.start(&Start { seed });
        let position = &game.cx.run.world().position;
        let piece = position.tray[0].unwrap();
        let moves = position.board.moves(piece).filter(|&(turns, _)| turns == 0);
        let (_, corner) = moves.max_by_key(|(_, corner)| corner.y).unwrap();
        let middle = layout::place_of(corner) + piece.middle() * layout::CELL;
        let low = middle - layout::LIFT + vec2(0.0, layout::CELL * 0.45);
        game.drag(layout::SLOTS[0].center(), low);
        assert_eq!(game.cx.run.world().position.tray[0], None, "seed {seed}");
    }
}

#[test]
fn on_a_short_phone_the_pause_button_is_clear_of_the_board() {
    let mut game = Harness::at("play");
    game.send(Event::Resized(vec2(360.0, 560.0)));
    game.touch(layout::BOARD.center());
    for inset in [1.0, 30.0, 60.0] {
        game.touch(vec2(
            layout::BOARD.right() - inset,
            layout::BOARD.top() + 1.0,
        ));
        assert_eq!(game.advance(0.1).scene(), "play");
    }
}

#[test]
fn a_stuck_game_can_be_ended() {
    let mut game = Harness::at("play");
    while game.scene() == "play" {
        make_a_move(&mut game);
        game.advance(if game.cx.run.world().is_solved() {
            3.0
        } else {
            0.1
        });
    }
    assert_eq!(game.scene(), "stuck");
    game.advance(1.0)
        .key(Key::Down)
        .key(Key::Enter)
        .advance(2.0);
    assert_eq!(game.scene(), "game_over");
    assert!(!game.cx.run.world().is_won);
}

#[test]
fn restart_keeps_the_record() {
    let mut game = Harness::at("play");
    game.cx.run.bot = true;
    let score = game.advance(10.0).cx.run.world().position.score;
    game.cx.run.bot = false;
    game.cx.restart_run();
    assert!(score > 0);
    assert_eq!(game.relaunch().cx.save.load().best_score, score);
}

#[test]
fn the_daily_puzzle_is_the_same_all_day() {
    let play = |date: &str| {
        let mut game = Harness::with(Options {
            date: Some(date.parse().unwrap()),
            ..Options::default()
        });
        game.advance(1.0)
            .key(Key::Down)
            .key(Key::Enter)
            .advance(1.0);
        game.cx.run.world().position.clone()
    };
    assert_eq!(play("2027-03-01"), play("2027-03-01"));
    assert_ne!(play("2027-03-01"), play("2027-03-02"));
}
