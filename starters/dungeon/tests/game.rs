//! Your game's own tests. See `docs/testing.md`.

use game::app::Harness;
use game::kernel::Key;
use game::logic::{Enemy, Item, Mood, Order, Room, Start, World};
use game::prelude::rules::{Rng, StepInput, Tile, Walls};
use game::prelude::scenes::*;

fn let_the_bot_play(game: &mut Harness, is_done: fn(&World) -> bool) {
    game.cx.run.bot = true;
    while !is_done(game.cx.run.world()) {
        assert!(game.cx.run.steps() < 3 * 60 * 60, "the bot is stuck");
        game.advance(0.1);
    }
    game.cx.run.bot = false;
}

fn among_the_rats() -> Harness {
    let mut game = Harness::at("play");
    let_the_bot_play(&mut game, |world| world.defeated > 10);
    game
}

/// In the hall, with one enemy whom a wall hides from the hero.
fn behind_a_wall(kind: tables::Enemies) -> World {
    let mut rng = Rng::new(1);
    let mut world = World::new(&Start::default());
    world.room = Room::new(Level::KeepHall, &mut rng);
    let grid = world.room.grid();
    let is_floor = |cell: IVec2| grid.layout().contains(cell) && grid.tile(cell) != Tile::Wall;
    let gap = ivec2(2, 0);
    let (wall, _) = grid
        .tiles()
        .find(|&(cell, _)| !is_floor(cell) && is_floor(cell - gap) && is_floor(cell + gap))
        .unwrap();
    world.hero.body.jump_to(grid.area(wall - gap).center());
    world.room.enemies = vec![Enemy::new(kind, grid.area(wall + gap).center(), &mut rng)];
    world
}

fn sees_the_hero(world: &World) -> bool {
    let [enemy, hero] = [world.room.enemies[0].body, world.hero.body];
    world.room.walls().can_see(enemy.position, hero.position)
}

#[test]
fn the_bot_frees_the_sun_and_its_time_is_kept() {
    let mut game = Harness::at("play");
    let_the_bot_play(&mut game, World::is_over);
    assert!(game.advance(5.0).find(Text::ResultWon).is_some());
    assert!(game.relaunch().cx.save.load().best_seconds.is_some());
}

#[test]
fn losing_every_heart_is_another_ending() {
    let mut game = among_the_rats();
    assert!(game.advance(60.0).find(Text::ResultLost).is_some());
    assert_eq!(game.cx.save.load().best_seconds, None);
}

#[test]
fn a_rat_finds_its_way_round_a_wall() {
    let mut world = behind_a_wall(tables::Enemies::Rat);
    assert!(!sees_the_hero(&world));
    for _ in 0..6 * 60 {
        world.step(StepInput::default(), &mut Vec::new());
    }
    assert!(world.hero.hearts < world.hero.most_hearts());
}

#[test]
fn an_archer_takes_aim_only_once_it_can_see() {
    let mut world = behind_a_wall(tables::Enemies::Archer);
    assert!(!sees_the_hero(&world));
    while world.room.enemies[0].mood != Mood::Aiming {
        assert!(world.steps < 10 * 60, "it never took aim");
        world.step(StepInput::default(), &mut Vec::new());
    }
    assert!(sees_the_hero(&world));
}

#[test]
fn the_shop_takes_the_price_and_gives_no_credit() {
    let mut game = Harness::at("shop");
    let before = game.cx.run.world().hero.coins;
    game.advance(1.0).key(Key::Enter).advance(0.5);
    game.cx.command(Order::Buy(Item::Blade));
    let hero = &game.cx.run.world().hero;
    assert_eq!(hero.bag, [Item::Potion]);
    assert_eq!(Some(before - hero.coins), Item::Potion.price());
}

#[test]
fn a_potion_from_the_bag_heals() {
    let mut game = among_the_rats();
    while game.cx.run.world().hero.hearts > 2 {
        assert!(game.cx.run.steps() < 60 * 60, "they do not bite");
        game.advance(0.1);
    }
    game.key(Key::E).advance(1.0);
    assert_eq!(game.scene(), "bag");
    game.key(Key::Enter).advance(0.1);
    assert_eq!(game.scene(), "play");
    assert!(game.cx.run.world().hero.hearts > 4);
}

#[test]
fn continue_returns_to_the_line_that_was_left() {
    let mut game = Harness::at("play");
    let_the_bot_play(&mut game, World::can_talk);
    game.key(Key::Space).advance(1.0);
    let line = game.cx.run.world().talk.line();
    assert!(line.is_some());

    let mut game = game.relaunch();
    game.advance(1.0).key(Key::Enter).advance(2.0);
    assert_eq!(game.scene(), "chat");
    assert_eq!(game.cx.run.world().talk.line(), line);
}
