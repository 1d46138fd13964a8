//! The options of Aseprite's Export Sprite Sheet.

use crate::package::Package;
use crate::sheets::{drawn, levels};
use crate::sprites::{PRINT_ANIMS, pictures};

/// The frames called `names` are the pixels 1, 2, 3 and so on, and last that many tenths of a second.
fn export(version: &str, names: &[&str], tags: &[(&str, u8, u8)]) -> Package {
    let frames = names.iter().enumerate().map(|(x, name)| {
        let ms = (x + 1) * 100;
        format!(r#"{{"filename": "{name}.aseprite", "frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": {ms}}}"#)
    });
    let tags = tags
        .iter()
        .map(|(name, from, to)| format!(r#"{{"name": "{name}", "from": {from}, "to": {to}}}"#));
    let json = format!(
        r#"{{"frames": [{}], "meta": {{"version": "{version}", "frameTags": [{}]}}}}"#,
        Vec::from_iter(frames).join(","),
        Vec::from_iter(tags).join(",")
    );
    let package = Package::with("sprites/a.json", json);
    package.add("sprites/a.png", drawn("123456"));
    package
}

#[test]
fn tags_find_their_frames_after_ignore_empty() {
    let names = ["b 2 1", "b 2 3", "b 2 4"];
    let new = export("1.3.7-x64", &names, &[("sit", 0, 1), ("run", 3, 5)]);
    assert_eq!(new.build(), [""; 0]);
    let anims = ["A [A1, A3, A4] 0.6", "ARun [A3, A4] 0.5", "ASit [A1] 0.1"];
    assert_eq!(new.run(PRINT_ANIMS), anims);
    let old = export("1.2.25", &names, &[("sit", 0, 0), ("run", 1, 2)]);
    assert_eq!(old.run(PRINT_ANIMS), anims);
    export("1.3", &names, &[("gap", 2, 2)]).warns("assets/sprites/a.json: ", &["gap"]);
}

#[test]
fn split_layers_keep_time_with_each_other() {
    let names = [
        "b (1) (body) 0",
        "b (1) (body) 1",
        "b (1) (body) 2",
        "b (1) (hat (red)) 2",
    ];
    let package = export("1.3", &names, &[("run", 1, 2)]);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        pictures(&package, "Anim::ABodyRun.frames()"),
        ["2", "3"].map(levels)
    );
    assert_eq!(
        pictures(&package, "Anim::AHatRedRun.frames()"),
        [".", "4"].map(levels)
    );

    export("1.3", &["b (hat) 0", "b (hat) 0", "b (body) 0"], &[])
        .warns("assets/sprites/a.json: ", &["name of its own"]);
}

#[test]
fn split_tags_count_from_each_tags_start() {
    let package = export(
        "1.3",
        &["b #sit", "b #run 0", "b #run 1"],
        &[("sit", 1, 1), ("run", 4, 5)],
    );
    assert_eq!(
        package.run(PRINT_ANIMS)[1..],
        ["ARun [A4, A5] 0.5", "ASit [A1] 0.1"]
    );
}

#[test]
fn inner_padding_is_taken_off() {
    let json = r#"{"frames": [
        {"frame": {"x": 0, "y": 0, "w": 4, "h": 3}, "duration": 1,
         "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 1}},
        {"frame": {"x": 4, "y": 0, "w": 3, "h": 3}, "duration": 1,
         "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1}}
    ]}"#;
    let package = Package::with("sprites/a.json", json);
    package.add("sprites/a.png", drawn("....... .12..3. ......."));
    assert_eq!(
        pictures(&package, "Anim::A.frames()"),
        ["12", ".3"].map(levels)
    );
}

#[test]
fn what_a_json_sheet_has_and_the_game_will_not_get_is_named() {
    for (in_frame, in_meta, words) in [
        (
            r#""duration": 1"#,
            r#""layers": [{"cels": [{"data": "step"}]}]"#,
            "user data",
        ),
        (r#""borders": {"left": 1}"#, "", "nine-slice"),
        (r#""vertices": []"#, "", "Polygon"),
    ] {
        let json = format!(
            r#"{{"frames": {{"b": {{"frame": {{"w": 1, "h": 1}}, {in_frame}}}}}, "meta": {{{in_meta}}}}}"#
        );
        let package = Package::with("sprites/a.json", json);
        package.add("sprites/a.png", drawn("1"));
        package.warns("assets/sprites/a.json: ", &[words]);
    }
}
