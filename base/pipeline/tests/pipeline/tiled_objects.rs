//! Tiled's objects as entities with typed fields.

use crate::package::Package;
use crate::tiled::{map, with_map};

const OBJECTS: &str = r##"<properties><property name="Time Limit" type="float" value="60"/></properties>
<objectgroup name="zones">
    <object id="1" class="Bat" x="4" y="6" width="2" height="2"><properties>
        <property name="speed" type="float" value="1.5"/><property name="type" value="&quot;}; big"/>
        <property name="guards" type="object" value="3"/><property name="glow" type="color" value="#80ff0000"/>
    </properties></object>
    <object id="2" template="../bat.tx" x="8" y="6"/>
    <object id="3" gid="2" x="0" y="2" width="2" height="2"/>
    <object id="4" x="1" y="1"><polyline points="0,0 2,3"/></object>
</objectgroup>"##;

fn with_objects() -> Package {
    let package = with_map(map("", OBJECTS));
    let template = r#"<template><object type="Bat" width="3" height="3"><properties>
        <property name="speed" type="int" value="2"/></properties></object></template>"#;
    let project = r#"{"propertyTypes": [{"name": "Bat", "members": [{"name": "lives", "type": "int", "value": 9}]}]}"#;
    package
        .add("levels/bat.tx", template)
        .add("levels/game.tiled-project", project);
    package
}

#[test]
fn objects_have_typed_fields_from_themselves_their_template_tile_and_class() {
    let lines = with_objects().run(
        r#"let level = Level::CavesDeep;
        for bat in entities::Bat::all_in(level) {
            println!("{:?} {} {} {:?} {:?} {:?}", bat.place.area, bat.speed, bat.lives, bat.r#type, bat.guards, bat.glow);
        }
        let spikes = entities::Spikes::all_in(level)[0];
        println!("{} {:?} {}", spikes.place.id, spikes.place.area, spikes.harm);
        println!("{:?} {}", entities::Zones::all_in(level)[0].place.points, entities::Properties::all_in(level)[0].time_limit);"#,
    );
    assert_eq!(
        lines,
        [
            r#"[4.0, 6.0, 2.0, 2.0] 1.5 9 Some("\"}; big") Some(3) Some([255, 0, 0, 128])"#,
            "[8.0, 6.0, 3.0, 3.0] 2 9 None None None",
            "3 [0.0, 0.0, 2.0, 2.0] 2",
            "[[1.0, 1.0], [3.0, 4.0]] 60",
        ]
    );
}

#[test]
fn a_renamed_field_does_not_compile_and_one_of_two_types_is_left_out() {
    let package = with_objects();
    let code = "_ = entities::Bat::all_in(Level::CavesDeep)[0].guards;";
    package.run(code);
    package.add(
        "levels/caves/deep.tmx",
        map("", &OBJECTS.replace("guards", "protects")),
    );
    assert!(
        package
            .try_run(code)
            .unwrap_err()
            .contains("no field `guards`")
    );

    package.add(
        "levels/caves/deep.tmx",
        map(
            "",
            &OBJECTS.replace(r#"type="float" value="1.5""#, "value='fast'"),
        ),
    );
    package.warns("assets/levels/caves/deep.tmx: Bat: ", &["speed"]);
}

#[test]
fn any_names_and_values_compile() {
    let object = |class: &str, properties: &[&str]| {
        let properties = properties.join("/><property ");
        format!(
            "<object class='{class}' x='NaN' y='1e38'><properties><property {properties}/></properties></object>"
        )
    };
    let objects = [
        object(
            "Option",
            &[
                "name='self' value='\u{202e}'",
                "name='place' type='color' value=''",
            ],
        ),
        object(
            "Some",
            &[
                "name='3d' type='int' value='-2147483648'",
                "name='!' type='list'",
            ],
        ),
        object(
            "Some",
            &[
                "name='3d' type='float' value='3.14159'",
                "name='!' value='a'",
            ],
        ),
        object("Self", &["name='Скорость' type='bool' value='true'"]),
        object("?", &["name='fn' type='list'"]),
    ];
    let package = with_map(map(
        "",
        &format!("<objectgroup>{}</objectgroup>", objects.concat()),
    ));
    let lines =
        package.run(r#"println!("{}", entities::Self_::all_in(Level::CavesDeep)[0].скорость)"#);
    assert_eq!(lines, ["true"]);
}
