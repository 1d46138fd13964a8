//! LDtk's projects, on the gallery's. It has pictures of how that is drawn.

use crate::aseprite_file::{VISIBLE, file, layer};
use crate::package::Package;
use crate::tiled::PRINT_GRIDS;

const PROJECT: &str = include_str!("../../../../template/gallery/game/assets/levels/tower.ldtk");
const LEVEL: &str = include_str!("../../../../template/gallery/game/assets/levels/tower/Top.ldtkl");
const TILES: &[u8] = include_bytes!("../../../../template/gallery/game/assets/levels/tiles.png");

fn with(project: &str, level: &str) -> Package {
    let package = Package::with("levels/tower.ldtk", project);
    package
        .add("levels/tower/Top.ldtkl", level)
        .add("levels/tiles.png", TILES);
    package
}

#[test]
fn grids_have_their_values_names_and_stacked_tiles_keep_their_order() {
    let package = with(PROJECT, LEVEL);
    package.add("levels/tower/backups/tower_1/tower.ldtk", PROJECT);
    assert_eq!(package.build(), [""; 0]);
    let lines = package.run(&format!(
        r#"{PRINT_GRIDS} println!("{{:?}} {{:?}}", Level::ALL, Tile::ALL);
        println!("{{:?}}", LEVELS[0].layers.iter().map(|pass| (Layer::ALL[pass.name.index()], pass.stamps.len())).collect::<Vec<_>>());"#
    ));
    assert_eq!(
        lines[0],
        "Walls [0.0, 0.0] [(4, (1, Ground)), (5, (1, Ground)), (6, (2, Plain))]"
    );
    assert_eq!(lines[2], "[TowerTop] [Empty, Ground, Lava, Plain]");
    assert_eq!(
        lines[3],
        "[(Walls, 2), (Walls, 1), (Walls, 1), (Walls, 1), (Signs, 4)]"
    );
}

#[test]
fn entities_have_the_types_that_the_project_declares() {
    let lines = with(PROJECT, LEVEL).run(
        r#"let chest = entities::Chest::all_in(Level::TowerTop)[0];
        let loot: &[choices::Item] = chest.loot;
        println!("{:?} {loot:?} {:?} {:?}", chest.place.area, chest.patrol, chest.note);
        assert!(chest.leads_to == chest.place.id && entities::Item::all_in(Level::TowerTop).is_empty());"#,
    );
    assert_eq!(
        lines,
        ["[20.0, 10.0, 8.0, 6.0] [Key, GoldCoin] [40.0, 8.0] None"]
    );
}

#[test]
fn a_tileset_may_be_an_aseprite_file() {
    let mut sheet = file(&[(1, vec![layer(VISIBLE, 0, 0)])]);
    sheet[8..12].copy_from_slice(&[72, 0, 36, 0]);
    let package = with(&PROJECT.replace("tiles.png", "tiles.aseprite"), LEVEL);
    assert_eq!(package.add("levels/tiles.aseprite", sheet).build(), [""; 0]);
    assert!(package.generated("levels.rs").contains("TowerTop"));
}

#[test]
fn a_project_that_cannot_be_drawn_rightly_is_a_warning() {
    for (project, level, words) in [
        (
            &*PROJECT.replace("\"tiles.png\"", "null"),
            LEVEL,
            "a tileset of your own",
        ),
        (
            &PROJECT.replace("tiles.png", "gone.png"),
            LEVEL,
            "needs assets/levels/gone.png",
        ),
        (PROJECT, &LEVEL[..99], "needs assets/levels/tower/Top.ldtkl"),
        (
            PROJECT,
            &LEVEL.replace("Gold_coin", "Sword"),
            "set it again",
        ),
        (
            PROJECT,
            &LEVEL.replace("\"__cWid\": 4", "\"__cWid\": 99999999"),
            "limit",
        ),
    ] {
        with(project, level).warns("assets/levels/tower.ldtk: ", &[words]);
    }
}
