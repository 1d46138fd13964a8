//! Your game's own tests. See `docs/testing.md`.

use game::app::Harness;
use game::kernel::Key;
use game::logic::{Start, Upgrade, World};
use game::prelude::rules::{Held, StepInput};
use game::prelude::scenes::*;

fn played_by_the_bot(seed: u64) -> World {
    let mut world = World::new(&Start { seed });
    let mut input = StepInput::default();
    let mut events = Vec::new();
    for _ in 0..10 * 60 * 60 {
        if world.is_over() {
            break;
        }
        if let Some(&upgrade) = world.offer.first() {
            world.choose(upgrade, &mut events);
        }
        input = input.then(world.bot());
        world.step(input, &mut events);
    }
    world
}

/// Shoots the first wave, with the bot's aim but through the first player's sticks.
fn at_the_first_choice() -> Harness {
    let mut game = Harness::at("play");
    while game.cx.run.world().offer.is_empty() {
        assert!(game.cx.run.steps() < 60 * 60 && !game.cx.run.is_over());
        let bot = StepInput::default().then(game.cx.run.world().bot());
        game.tilt(Stick::Move, bot.stick(Stick::Move));
        game.tilt(Stick::Aim, bot.stick(Stick::Aim)).advance(0.05);
    }
    game.tilt(Stick::Move, Vec2::ZERO)
        .tilt(Stick::Aim, Vec2::ZERO)
        .advance(2.0);
    game
}

#[test]
fn the_bot_wins_most_runs() {
    let wins = (0..6)
        .filter(|&seed| played_by_the_bot(seed).is_won)
        .count();
    assert!(wins >= 3, "it won {wins} of 6");
}

#[test]
fn choosing_an_upgrade_begins_the_next_wave() {
    let mut game = at_the_first_choice();
    assert_eq!(game.scene(), "upgrades");
    assert_eq!(game.looping()[0].clip, Music::Calm.clip());
    game.key(Key::Enter).advance(2.0);
    assert_eq!(
        (game.scene(), game.cx.run.world().waves.number),
        ("play", 2)
    );
    assert_eq!(game.looping()[0].clip, Music::Battle.clip());
}

#[test]
fn an_upgrade_that_is_not_on_offer_is_refused() {
    let mut game = Harness::at("play");
    game.cx.command(Upgrade::Spread);
    assert_eq!(game.cx.run.world().gear.guns, 1);
}

#[test]
fn a_second_player_gets_a_ship_of_their_own() {
    let mut world = World::new(&Start::default());
    let second = Held::default().tilt(Stick::Move, Vec2::X);
    let input = StepInput::default().then(Held::default().with_player(1, second));
    world.step(input, &mut Vec::new());
    assert!(world.ships[1].body.position.x > world.ships[0].body.position.x);
}

#[test]
fn a_ship_leaves_with_its_player_and_comes_back_no_stronger_than_the_first() {
    let mut world = World::new(&Start::default());
    world.ships[0].hearts = 1;
    let both = Held::default().with_player(1, Held::default());
    let mut input = StepInput::default();
    for (held, ships) in [(both, 2), (both.without_player(1), 1), (both, 2)] {
        input = input.then(held);
        world.step(input, &mut Vec::new());
        assert_eq!(world.ships.len(), ships);
    }
    assert_eq!(world.ships[1].hearts, 1);
}

#[test]
fn a_high_score_keeps_its_initials() {
    let mut game = at_the_first_choice();
    game.key(Key::Enter).advance(60.0);
    assert_eq!(game.scene(), "game_over");
    game.type_text("ann");
    let score = game.cx.run.world().score;
    let best = game.relaunch().cx.save.load().scores[0].clone();
    assert_eq!((best.initials.as_str(), best.score), ("ANN", score));
}

#[test]
fn continue_returns_to_the_choice_that_was_left() {
    let game = at_the_first_choice();
    let offer = game.cx.run.world().offer.clone();
    let mut game = game.relaunch();
    assert!(game.advance(1.0).find(Text::MenuContinue).is_some());
    game.key(Key::Enter).advance(1.0);
    assert_eq!(game.scene(), "upgrades");
    assert_eq!(game.cx.run.world().offer, offer);
}

#[test]
fn erased_initials_leave_dashes() {
    let mut save = game::logic::Save::default();
    let place = save.enter(100).unwrap();
    save.sign(place, "ANN");
    save.sign(place, " ");
    assert_eq!(save.scores[place].initials, "---");
}

#[test]
fn a_win_is_told_from_a_loss() {
    let mut won = Harness::at("victory");
    assert!(won.advance(5.0).find(Text::ResultWon).is_some());
    let mut lost = Harness::at("game_over");
    assert!(lost.advance(5.0).find(Text::ResultLost).is_some());
}
