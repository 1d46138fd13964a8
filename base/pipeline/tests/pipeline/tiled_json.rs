//! Tiled's JSON gives what its XML does.

use crate::package::Package;
use crate::tiled::PRINT_GRIDS;
use rig::media::rgba;

const XML: &str = include_str!("../../../../template/fixture/assets/levels/quarry.tmx");
/// Tiled 1.8 exported it from that.
const JSON: &str = include_str!("files/quarry.tmj");

fn with(files: &[(&str, &str)]) -> Package {
    let package = Package::with("levels/two.png", rgba(16, 8, &[200; 512]));
    for (name, text) in files {
        package.add(&format!("levels/{name}"), text);
    }
    package
}

fn map(fields: &str) -> String {
    format!(r#"{{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, {fields}}}"#)
}

#[test]
fn an_export_gives_the_same_level_however_it_is_named_and_saved() {
    let generated = |name: &str, text: &str| {
        let ledge = "<map tilewidth='1' tileheight='1'/>";
        let package = with(&[(name, text), ("ledge.tmx", ledge)]);
        assert_eq!(package.build(), [""; 0]);
        package.with_values("levels.rs").replace(name, "")
    };
    let expected = generated("quarry.tmx", XML);
    assert_eq!(generated("quarry.tmj", JSON), expected);
    let from_windows = format!("\u{feff}{}", JSON.replace('\n', "\r\n"));
    assert_eq!(generated("quarry.JSON", &from_windows), expected);
}

#[test]
fn beside_its_map_an_export_gives_way() {
    let empty = map(r#""layers": []"#);
    let package = with(&[
        ("a.json", &empty),
        ("a.tmx", "<map tilewidth='1' tileheight='1'/>"),
    ]);
    package.remove("levels/two.png");
    package.warns("assets/levels/a.json: ", &["assets/levels/a.tmx"]);
}

#[test]
fn tilesets_and_templates_may_be_json_and_cells_may_be_in_chunks_of_base64() {
    let tileset = r#"{"type": "tileset", "tilewidth": 8, "tileheight": 8, "image": "two.png",
        "tiles": [{"id": 1, "class": "lava"}]}"#;
    let template = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "t.json"},
        "object": {"gid": 2, "name": "vent"}}"#;
    let text = map(
        r#""infinite": true, "tilesets": [{"firstgid": 5, "source": "t.json"}], "layers": [
        {"type": "tilelayer", "name": "a", "encoding": "base64", "compression": "",
         "chunks": [{"x": 3, "y": 0, "width": 1, "height": 1, "data": "BgAAAA=="}]},
        {"type": "objectgroup", "objects": [{"id": 1, "template": "v.tj", "x": 0, "y": 8}]}]"#,
    );
    let package = with(&[("a.tmj", &text), ("t.json", tileset), ("v.tj", template)]);
    assert_eq!(package.build(), [""; 0]);
    let lines = package.run(&format!(
        r#"{PRINT_GRIDS} let vent = entities::Lava::all_in(Level::A)[0].place;
        println!("{{}} {{:?}} {{}}", vent.name, vent.area, vent.tile.unwrap().number);"#
    ));
    assert_eq!(
        lines,
        [
            "A [0.0, 0.0] [([3, 0], 6, Lava)]",
            "vent [0.0, 0.0, 8.0, 8.0] 6"
        ]
    );
}

#[test]
fn a_classs_members_have_the_projects_types_and_its_lists_have_their_defaults() {
    let project = r##"{"propertyTypes": [
        {"name": "Stats", "members": [{"name": "speed", "type": "float", "value": 1},
            {"name": "glow", "type": "color", "value": "#ff000000"}, {"name": "lives", "type": "int", "value": 3}]},
        {"name": "Bat", "members": [{"name": "stats", "type": "class", "propertyType": "Stats", "value": {"lives": 9}},
            {"name": "drops", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "int", "value": 5}]}]}]}"##;
    let text = map(
        r##""layers": [{"type": "objectgroup", "objects": [{"type": "Bat", "properties": [
        {"name": "stats", "type": "class", "propertytype": "Stats", "value": {"speed": 2, "glow": "#ff0000ff"}},
        {"name": "other", "type": "class", "propertytype": "Unknown", "value": {"is_shy": true}}]}]}]"##,
    );
    let package = with(&[("a.tmj", &text), ("game.tiled-project", project)]);
    let lines = package.run(
        r#"let bat = entities::Bat::all_in(Level::A)[0];
        println!("{:?}", (bat.stats_speed, bat.stats_glow, bat.stats_lives, bat.drops, bat.other_is_shy));"#,
    );
    assert_eq!(lines, ["(2.0, [0, 0, 255, 255], 9, [4, 5], true)"]);
}

#[test]
fn the_json_of_tiled_before_1_2_is_read() {
    let text = map(
        r#""properties": {"par": 2}, "propertytypes": {"par": "float"},
        "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "two.png",
            "tiles": {"1": {"type": "lava"}}, "tileproperties": {"1": {"harm": 3}}}],
        "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [0, 2]}]"#,
    );
    let lines = with(&[("a.json", &text)]).run(&format!(
        r#"{PRINT_GRIDS} println!("{{:?}} {{:?}}", entities::Properties::all_in(Level::A)[0].par, TILE_PROPERTIES.get()[1].harm);"#
    ));
    assert_eq!(lines, ["A [0.0, 0.0] [([1, 0], 2, Lava)]", "2.0 Some(3)"]);
}

#[test]
fn damaged_json_is_named() {
    let deep = r#""layers": [{"type": "group", "#.repeat(500) + "\"x\": 0" + &"}]".repeat(500);
    for (text, words) in [
        (JSON[..JSON.len() / 2].into(), "line"),
        (map(r#""layers": 3"#), "expected a sequence"),
        (map(&deep), "too deeply"),
        (map(r#""type": "tileset""#), "it is a tileset"),
    ] {
        let package = Package::with("levels/a.tmj", text);
        package.warns("assets/levels/a.tmj: not a Tiled map", &[words]);
    }
}
