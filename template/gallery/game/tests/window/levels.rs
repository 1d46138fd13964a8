//! The rules' view of the gallery's levels.

use game::prelude::rules::*;

fn block(tile: Tile) -> Block {
    match tile {
        Tile::Ground => Block::Solid,
        Tile::Plank => Block::OneWay,
        _ => Block::Open,
    }
}

#[test]
fn a_body_falls_from_the_start_onto_a_plank_and_runs_into_the_wall() {
    let walls = Level::Meadow.grid(Layer::Walls);
    let start = entities::Start::all_in(Level::Meadow)[0].place.at;
    let mut hero = TileBody::new(start, vec2(10.0, 10.0));
    hero.motion.velocity.y = 999.0;
    walls.slide(&mut hero, block);
    let under = walls.cell_at(hero.motion.position + vec2(0.0, 8.0));
    assert_eq!(
        (under, walls.tile(under), walls.number(under)),
        (ivec2(9, 7), Tile::Plank, 2)
    );
    hero.motion.velocity.x = 999.0;
    walls.slide(&mut hero, block);
    assert_eq!(hero.area().right(), walls.area(ivec2(18, 6)).x);
}

#[test]
fn a_layer_that_a_level_lacks_is_empty_and_so_is_all_outside_one() {
    assert_eq!(Level::TowerTop.grid(Layer::Hills).tiles().count(), 0);
    let walls = Level::TowerTop.grid(Layer::Walls);
    assert_eq!(walls.tiles().last(), Some((ivec2(2, 1), Tile::Plain)));
    assert_eq!(walls.tile(ivec2(-1, 2)), Tile::Empty);
}

#[test]
fn a_level_is_stored_by_its_name() {
    let json = serde_json::to_string(&(Level::TowerTop, choices::Item::Key)).unwrap();
    assert_eq!(json, r#"["TowerTop","Key"]"#);
    assert_eq!(
        serde_json::from_str(&json).ok(),
        Some((Level::TowerTop, choices::Item::Key))
    );
    assert!(serde_json::from_str::<Level>(r#""Gone""#).is_err());
}

#[test]
fn an_infinite_map_has_cells_left_of_and_above_the_origin_and_they_can_be_changed() {
    let mut walls = Level::Orchard.grid(Layer::Walls).clone();
    assert_eq!(walls.bounds(), Level::Orchard.bounds());
    assert_eq!(walls.first_cell(), ivec2(-16, -16));
    assert_eq!(walls.tiles().next(), Some((ivec2(-7, -4), Tile::Plank)));

    walls.set(walls.cell_at(vec2(-250.0, -250.0)), Tile::Ground);
    let json = serde_json::to_string(&walls).unwrap();
    let walls: LevelGrid = serde_json::from_str(&json).unwrap();
    let mut hero = TileBody::new(vec2(-248.0, -300.0), vec2(10.0, 10.0));
    hero.motion.velocity.y = 999.0;
    walls.slide(&mut hero, block);
    assert_eq!(hero.area().bottom(), -256.0);
}
