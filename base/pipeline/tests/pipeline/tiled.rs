//! Tiled's maps. The gallery has pictures of how they are drawn.

use crate::package::Package;
use base64::Engine;
use flate2::{Compression, write::GzEncoder, write::ZlibEncoder};
use rig::media::rgba;
use std::io::Write;

const TILESET: &str = r#"<tileset name="t" tilewidth="2" tileheight="2">
    <image source="..\Art\TILES.png"/>
    <tile id="1" class="spikes"><properties><property name="harm" type="int" value="2"/></properties></tile>
</tileset>"#;

/// A Rust statement that prints each cell of each grid of the first level.
pub const PRINT_GRIDS: &str = r#"for grid in LEVELS.each[0].grids.iter().map(|grid| grid.data) {
    let Extent { first: [x, y], count: [columns, rows] } = grid.extent;
    let cells = (0..columns * rows).map(|at| [x + at % columns, y + at / columns]);
    let kinds = cells.filter_map(|[x, y]| Some(([x, y], grid.kinds[grid.cells.get(x, y)?])));
    let kinds = kinds.map(|(cell, kind)| (cell, kind.number(), Tile::ALL[kind.tile().name.index()]));
    println!("{:?} {:?} {:?}", Layer::ALL[grid.home.unwrap().1.index()], grid.cells.origin, kinds.collect::<Vec<_>>());
}"#;

pub fn map(attributes: &str, body: &str) -> String {
    format!(
        r#"<map width="3" height="1" tilewidth="2" tileheight="2" {attributes}>
        <tileset firstgid="1" source="../t.tsx"/>{body}</map>"#
    )
}

pub fn layer(data: &str) -> String {
    format!(r#"<layer name="Walls" width="3" height="1"><data {data}</data></layer>"#)
}

pub fn with_map(map: impl AsRef<[u8]>) -> Package {
    let package = Package::with("levels/caves/deep.tmx", map);
    package
        .add("levels/t.tsx", TILESET)
        .add("art/tiles.png", rgba(4, 2, &[200; 32]));
    package
}

#[test]
fn every_encoding_gives_the_same_grid() {
    let plain = with_map(map("", &layer("encoding='csv'>\n1,0,\n2147483650\n")));
    assert_eq!(plain.build(), [""; 0]);
    let lines = plain.run(&format!(
        "assert_eq!(Level::ALL, [Level::CavesDeep]); {PRINT_GRIDS}"
    ));
    assert_eq!(
        lines,
        ["Walls [0.0, 0.0] [([0, 0], 1, Plain), ([2, 0], 2, Spikes)]"]
    );

    let raw = [1, 0, 0x8000_0002_u32].map(u32::to_le_bytes).concat();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&raw).unwrap();
    gzip.write_all(&raw).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
        ("", raw),
    ];
    let packed = packed.map(|(compression, bytes)| {
        let letters = base64::engine::general_purpose::STANDARD.encode(bytes);
        format!("encoding='base64' compression='{compression}'>\n {letters}\n")
    });
    for data in packed
        .iter()
        .map(String::as_str)
        .chain(["><tile gid='1'/><tile/><tile gid='2147483650'/>"])
    {
        let saved = format!("\u{feff}{}", map("", &layer(data)).replace('\n', "\r\n"));
        assert!(with_map(saved).output() == plain.output(), "{data}");
    }
}

#[test]
fn an_infinite_map_keeps_its_coordinates_when_it_is_painted_further_out() {
    let print = format!(
        r#"{PRINT_GRIDS} println!("{{:?}}", entities::Door::all_in(Level::CavesDeep)[0].place.at);
        println!("{{:?}}", LEVELS.each[0].bounds);"#
    );
    let painted = |more: &str| {
        let chunks = layer(&format!(
            "encoding='csv'><chunk x='-17' y='32' width='2' height='1'>2,1</chunk>{more}"
        ));
        let door = "<objectgroup><object type='door' x='-60' y='64'/></objectgroup>";
        with_map(map(
            "infinite='1'",
            &format!("<group offsetx='5'>{chunks}{door}</group>"),
        ))
    };
    assert_eq!(
        painted("").run(&print),
        [
            "Walls [5.0, 0.0] [([-17, 32], 2, Spikes), ([-16, 32], 1, Plain)]",
            "[-55.0, 64.0]",
            "[-64.0, 64.0, 64.0, 32.0]"
        ]
    );
    let further = painted("<chunk x='-40' y='40' width='1' height='1'>1</chunk>");
    assert_eq!(
        further.run(&print),
        [
            "Walls [5.0, 0.0] [([-17, 32], 2, Spikes), ([-16, 32], 1, Plain), ([-40, 40], 1, Plain)]",
            "[-55.0, 64.0]",
            "[-96.0, 64.0, 96.0, 32.0]"
        ]
    );

    further.warns("assets/levels/caves/deep.tmx: ", &["(-96, 64)"]);
    further.add("../tests/fixtures/runs/keys.txt", "");
    assert_eq!(further.build(), [""; 0]);
}

#[test]
fn a_map_that_cannot_be_drawn_rightly_has_a_warning_and_no_key() {
    let csv = |tiles: &str| layer(&format!("encoding='csv'>{tiles}"));
    let good = map("", &csv("1,1,1"));
    let cases = [
        (map("orientation='isometric'", ""), "only orthogonal"),
        (
            good.replace("../t.tsx", "gone.tsx"),
            "needs assets/levels/caves/gone.tsx",
        ),
        (good.replace("../t.tsx", "../../../t.tsx"), "outside assets"),
        (
            good.replace("name=", "mode='multiply' name="),
            "Normal or Add",
        ),
        (
            good.replace(
                "width=\"3\" height=\"1\"><",
                "width='99999' height='99999'><",
            ),
            "limit",
        ),
        (good[..good.len() - 9].into(), "save it again"),
        (map("", &csv("1,1")), "list of tiles"),
        (
            map(
                "",
                &layer("encoding='csv'><chunk x='2147483647' y='0' width='1' height='1'>1</chunk>"),
            ),
            "no usable x",
        ),
        (
            map(
                "",
                &format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(20_001)),
            ),
            "20000 entities",
        ),
        (
            map("", &csv("1,1,7")),
            "beyond the edge of assets/Art/TILES.png",
        ),
        (map("", &"<group>".repeat(99_999)), "too deeply"),
    ];
    for (map, words) in cases {
        let package = with_map(map);
        let warnings = package.build();
        let is_named = |line: &String| {
            line.starts_with("assets/levels/caves/deep.tmx: ") && line.contains(words)
        };
        assert!(warnings.iter().any(is_named), "{words}: {warnings:?}");
        assert!(!package.generated("levels.rs").contains("CavesDeep"));
    }
}

#[test]
fn what_is_lost_from_a_level_that_keeps_its_key_is_named() {
    let objects = |body: &str| map("", &format!("<objectgroup>{body}</objectgroup>"));
    let link = "<object><properties><property name='to' type='file' value='gone.tmx'/></properties></object>";
    let shaped = TILESET.replace(
        "</tile>",
        "<objectgroup><object><properties><property name='icy'/></properties></object></objectgroup></tile>",
    );
    for (map, tileset, words) in [
        (objects("<object gid='7'/>"), TILESET, "beyond the edge"),
        (objects(link), TILESET, "names gone.tmx, which is no level"),
        (objects("<object gid='2'/>"), &shaped, "collision shapes"),
        (
            map("", &layer("encoding='csv'>1,0,0").repeat(2)),
            TILESET,
            "several layers",
        ),
    ] {
        let package = with_map(map);
        package.add("levels/t.tsx", tileset);
        package.warns("assets/levels/caves/deep.tmx: ", &[words]);
        assert!(package.generated("levels.rs").contains("CavesDeep"));
    }
}

#[test]
fn a_picture_that_was_missing_is_used_once_it_is_there() {
    let package = with_map(map("", "<objectgroup><object gid='1'/></objectgroup>"));
    let whole = package.output();
    package.remove("art/tiles.png");
    package.warns("assets/levels/caves/deep.tmx: ", &["needs", "TILES.png"]);
    package.add("art/tiles.png", rgba(4, 2, &[200; 32]));
    assert!(package.output() == whole);
}

#[test]
fn a_hidden_layer_needs_no_picture() {
    let hidden = layer("encoding='csv'>1,2,0").replace("name=", "visible='0' name=");
    let package = with_map(map("", &hidden));
    assert_eq!(package.remove("art/tiles.png").build(), [""; 0]);
    assert!(package.run(PRINT_GRIDS)[0].contains("2, Spikes"));
}

#[test]
fn maps_come_in_the_order_of_their_numbers_and_a_world_places_them_by_a_pattern() {
    let package = with_map(map("", ""));
    for name in ["x10_y0", "x9_y0", "x9_y-1", "x1_y5"] {
        package.add(&format!("levels/caves/{name}.tmx"), map("", ""));
    }
    let world = r#"{"patterns": [{"regexp": "x(\\d+)_y(-?\\d+)", "multiplierX": 6, "multiplierY": 2, "offsetY": 100}]}"#;
    package.add("levels/caves/all.world", format!("\u{feff}{world}"));
    assert_eq!(package.build(), [""; 0]);
    let lines = package.run(
        r#"for (key, level) in Level::ALL.iter().zip(LEVELS.each) {
            println!("{key:?} {:?} {}", level.world_offset, level.neighbours.len());
        }"#,
    );
    assert_eq!(
        lines,
        [
            "CavesDeep [0.0, 0.0] 0",
            "CavesX1Y5 [6.0, 110.0] 0",
            "CavesX9Y0 [54.0, 100.0] 2",
            "CavesX9Y1 [54.0, 98.0] 2",
            "CavesX10Y0 [60.0, 100.0] 2",
        ]
    );

    for (world, words) in [
        (r#"{"maps": [{"fileName": "gone.tmx"}]}"#, "lists gone.tmx"),
        (r#"{"patterns": [{"regexp": "(x"}]}"#, "two numbers"),
        ("{", "save it again"),
    ] {
        package.add("levels/caves/all.world", world);
        package.warns("assets/levels/caves/all.world: ", &[words]);
    }
}

#[test]
fn a_tileset_may_be_a_gif_and_one_that_is_animated_is_named() {
    let package = with_map(map("", &layer("encoding='csv'>1,0,0")));
    package.add("levels/t.tsx", TILESET.replace("TILES.png", "lamp.gif"));
    package.add("art/lamp.gif", include_bytes!("files/lamp.gif"));
    package.warns("assets/levels/caves/deep.tmx: ", &["only the first frame"]);
    assert!(package.generated("levels.rs").contains("CavesDeep"));
}

#[test]
fn a_tiles_property_has_its_field_before_the_tile_is_painted() {
    let package = with_map(map("", ""));
    let lines = package.run(r#"println!("{:?}", TILE_PROPERTIES.get()[0].harm)"#);
    assert_eq!(lines, ["None"]);
}
