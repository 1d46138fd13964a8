//! Your game's own tests. See `docs/testing.md`.

use game::app::Harness;
use game::kernel::Key;
use game::logic::{Cell, Start, World, layout};
use game::prelude::rules::StepInput;
use game::prelude::scenes::*;

/// Drags the first piece to the first place where it fits.
fn make_a_move(game: &mut Harness) {
    let position = &game.cx.run.world().position;
    let piece = position.tray[0].unwrap();
    let (_, corner) = position.board.moves(piece).next().unwrap();
    let goal = layout::place_of(corner) + piece.middle() * layout::CELL - layout::LIFT;
    game.drag(layout::SLOTS[0].center(), goal);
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
