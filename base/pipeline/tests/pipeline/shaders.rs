//! Shader files in, keys and sources out.

use crate::package::Package;

const SOURCE: &str = "#version 100\nvoid main() {\n    gl_FragColor = vec4(1);\n}\n";

#[test]
fn a_shader_has_a_key_and_keeps_its_lines_however_it_was_saved() {
    let saved = format!("\u{feff}{}", SOURCE.replace('\n', "\r\n"));
    let package = Package::with("shaders/fx/Heat Haze.FRAG", saved);
    let lines =
        package.run(r#"let haze = ShaderId::of(Shader::FxHeatHaze); print!("{}\n{}", haze.path(), haze.source())"#);
    assert_eq!(lines[0], "assets/shaders/fx/Heat Haze.FRAG");
    assert_eq!(lines[1..], SOURCE.lines().collect::<Vec<_>>());
}

#[test]
fn what_cannot_be_a_shader_only_warns() {
    let package = Package::with("shaders/desktop.glsl", "#version 330\nvoid main() {}");
    package
        .add("shaders/huge.glsl", " ".repeat(300_000))
        .add("shaders/utf16.glsl", b"\xff\xfe#\0")
        .add("shaders/own.glsl", "void main() { gl_Position = vec4(0); }");
    let warnings = package.build();
    assert_eq!(warnings.len(), 4, "{warnings:?}");
    for (warning, words) in warnings
        .iter()
        .zip(["#version 100", "256 KB", "fragment", "UTF-8"])
    {
        assert!(
            warning.starts_with("assets/shaders/") && warning.contains(words),
            "{warning}"
        );
    }
    assert_eq!(
        package.run(r#"println!("{:?}", Shader::ALL)"#),
        ["[Desktop]"]
    );
}
