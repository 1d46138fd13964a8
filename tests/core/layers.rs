//! Each folder of `src` uses only those that `docs/architecture.md` puts under it.

use std::{fs, path::Path};

/// Each line of code under `path`, with where it is.
fn code(path: &Path) -> Vec<(String, String)> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| code(&entry.unwrap().path()))
            .collect();
    }
    let text = if path.extension().is_some_and(|kind| kind == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    let without_comment = |line: &str| line.split("//").next().unwrap_or_default().to_owned();
    (1..)
        .zip(text.lines())
        .map(|(number, line)| {
            (
                format!("{}:{number}", path.display()),
                without_comment(line),
            )
        })
        .collect()
}

#[track_caller]
fn forbid(folder: &str, is_wrong: impl Fn(&str) -> bool, why: &str) {
    let lines = code(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder),
    );
    assert!(!lines.is_empty(), "src/{folder} is gone");
    for (place, line) in lines {
        assert!(!is_wrong(&line), "{place}: {why}\n{line}");
    }
}

/// True if `line` has `prefix` followed by anything but one of `allowed`.
fn strays(line: &str, prefix: &str, allowed: &str) -> bool {
    line.split(prefix)
        .skip(1)
        .any(|rest| !allowed.split(' ').any(|name| rest.starts_with(name)))
}

#[test]
fn layers_point_one_way() {
    for (folder, allowed) in [
        ("logic", "logic kernel keys"),
        ("gfx", "gfx kernel keys"),
        ("platform", "platform kernel keys main"),
        ("services", "services platform logic kernel keys"),
        ("stage", "stage services gfx logic kernel keys"),
        (
            "shell",
            "shell stage services platform gfx logic kernel keys",
        ),
        (
            "scenes",
            "scenes shell stage services gfx logic kernel keys",
        ),
    ] {
        forbid(
            folder,
            |line| strays(line, "crate::", allowed),
            &format!("{folder} may use only {allowed}"),
        );
    }
    // `$crate` in a macro is resolved where the macro is used.
    forbid(
        "kernel",
        |line| strays(&line.replace("$crate", ""), "crate::", "kernel"),
        "kernel stands alone",
    );
}

#[test]
fn the_rules_use_no_window_sound_or_storage() {
    for folder in ["logic", "kernel"] {
        forbid(
            folder,
            |line| strays(line, "macroquad::", "math"),
            "only macroquad::math works without a window",
        );
        let outside = [
            "miniquad",
            "quad_snd",
            "quad_storage",
            "std::fs",
            "std::net",
            "std::env",
            "std::time",
            "std::thread",
        ];
        forbid(
            folder,
            |line| outside.iter().any(|name| line.contains(name)),
            "report an event, and let a scene do this",
        );
    }
}

#[test]
fn only_platform_has_unsafe_globals_or_target_switches() {
    for folder in [
        "app", "gfx", "kernel", "keys", "logic", "scenes", "services", "shell", "stage",
    ] {
        let special = |line: &str| {
            [
                "unsafe ",
                "static mut",
                "thread_local!",
                "target_os",
                "target_arch",
            ]
            .iter()
            .any(|word| line.contains(word))
        };
        forbid(folder, special, "this belongs in src/base/platform");
    }
}
