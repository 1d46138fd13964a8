//! LDtk's projects, on the gallery's. It has pictures of how that is drawn.

use crate::aseprite_file::{VISIBLE, file, layer};
use crate::package::Package;
use crate::tiled::PRINT_GRIDS;
use serde_json::{Value, json};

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
        println!("{{:?}}", LEVELS.each[0].layers.iter().map(|pass| (Layer::ALL[pass.name.index()], pass.stamps.len())).collect::<Vec<_>>());"#
    ));
    assert_eq!(
        lines[0],
        "Walls [0.0, 0.0] [([0, 1], 1, Ground), ([1, 1], 1, Ground), ([2, 1], 2, Plain)]"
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
    package.remove("levels/tiles.png");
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
        let package = with(project, level);
        let warnings = package.build();
        assert!(
            warnings[0].starts_with("assets/levels/tower.ldtk: ") && warnings[0].contains(words),
            "{warnings:?}"
        );
        assert!(!package.generated("levels.rs").contains("TowerTop"));
    }
}

/// Prints the part of the sheet's size and the area of each stamp of the layer `Signs`.
const PRINT_SIGNS: &str = r#"let signs = LEVELS.each[0].layers.last().unwrap();
println!("{:?}", signs.cells.origin);
for (stamp, _) in signs.stamps {
    let (region, area, _) = LEVELS.stamps[*stamp as usize].frames[0];
    println!("{} {area:?}", region.width);
}"#;

fn with_signs(edit: impl Fn(&mut Value, &mut Value)) -> Package {
    let [mut project, mut level]: [Value; 2] = [PROJECT, LEVEL].map(|text| text.parse().unwrap());
    let signs = &mut level["layerInstances"][1];
    edit(&mut project["defs"]["layers"][1], signs);
    with(&project.to_string(), &level.to_string())
}

#[test]
fn tiles_are_clipped_to_their_level() {
    let package = with_signs(|_, signs| signs["__pxTotalOffsetX"] = 20.into());
    let whole = "16 [0.0, 0.0, 16.0, 16.0]";
    assert_eq!(
        package.run(PRINT_SIGNS),
        ["[20.0, 0.0]", whole, whole, "12 [0.0, 0.0, 12.0, 16.0]"]
    );
}

#[test]
fn parallax_shrinks_a_layers_offset_with_its_tiles() {
    let package = with_signs(|definition, signs| {
        definition["parallaxScaling"] = true.into();
        definition["parallaxFactorX"] = 0.25.into();
        signs["__pxTotalOffsetY"] = 8.into();
    });
    let lines = package.run(PRINT_SIGNS);
    assert_eq!(lines[..2], ["[0.0, 6.0]", "16 [0.0, 0.0, 12.0, 12.0]"]);
}

#[test]
fn a_decoration_hides_no_tag_and_an_int_grid_has_those_of_its_tiles() {
    let mut project: Value = PROJECT.parse().unwrap();
    let defs = &mut project["defs"];
    defs["enums"][0]["uid"] = 7.into();
    defs["tilesets"][0]["tagsSourceEnumUid"] = 7.into();
    defs["tilesets"][0]["enumTags"] = json!([
        { "enumValueId": "Gold_coin", "tileIds": [0, 2] },
        { "enumValueId": "Key", "tileIds": [2] },
    ]);
    let mut level: Value = LEVEL.parse().unwrap();
    level["layerInstances"][1]["gridTiles"][1] =
        json!({ "px": [0, 0], "src": [1, 19], "f": 0, "t": 4 });
    let lines = with(&project.to_string(), &level.to_string()).run(
        r#"for grid in LEVELS.each[0].grids {
            let kind = grid.data.kinds[0];
            let tags = TILE_PROPERTIES.get()[kind.tile().properties as usize].item;
            println!("{} {:?} {tags:?}", kind.number(), Tile::ALL[kind.tile().name.index()]);
        }"#,
    );
    assert_eq!(
        lines,
        ["1 Ground Some([GoldCoin])", "5 Key Some([Key, GoldCoin])"]
    );
}

#[test]
fn an_entity_that_shows_one_of_ldtks_own_icons_is_named() {
    let mut project: Value = PROJECT.parse().unwrap();
    let icons =
        json!({ "uid": 4, "identifier": "Internal_Icons", "relPath": null, "tileGridSize": 16 });
    project["defs"]["tilesets"]
        .as_array_mut()
        .unwrap()
        .push(icons);
    let mut level: Value = LEVEL.parse().unwrap();
    level["layerInstances"][0]["entityInstances"][0]["__tile"] =
        json!({ "tilesetUid": 4, "x": 0, "y": 0, "w": 16, "h": 16 });
    let package = with(&project.to_string(), &level.to_string());
    package.warns("assets/levels/tower.ldtk: ", &["own icons", "Chest"]);
    assert!(package.generated("levels.rs").contains("TowerTop"));
}
