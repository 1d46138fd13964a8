//! `Shader` keys from `assets/shaders`. Only a graphics driver can tell whether one compiles, so
//! the game reports that.

use super::files::{self, Asset};
use super::keys::{Keys, lines};
use super::{Build, Result};
use std::path::Path;

const EXTENSIONS: &[&str] = &["glsl", "frag", "fs"];
const MOST_KB: u64 = 256;

pub(super) fn generate(build: &mut Build) -> String {
    let mut shaders = Keys::new("Shader");
    for asset in build.own_files.take("shaders", EXTENSIONS) {
        let added = add(build.root, &asset, &mut shaders, &mut build.report.warnings);
        build.report.tolerate(added);
    }
    for asset in build.stock_files.take("shaders", EXTENSIONS) {
        if !shaders.has(&asset.name) {
            let added = add(build.root, &asset, &mut shaders, &mut build.report.warnings);
            build.report.tolerate(added);
        }
    }
    let entries = lines(shaders.iter(), |(_, entry)| format!("{entry:?},"));
    build.values.add_list("SHADERS", "(&str, &str)", &entries);
    shaders.declare(
        "A stock shader, or one in `assets/shaders`.",
        &mut build.values,
    )
}

fn add(
    root: &Path,
    asset: &Asset,
    shaders: &mut Keys<(String, String)>,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let path = &asset.path;
    if root
        .join(path)
        .metadata()
        .is_ok_and(|file| file.len() > MOST_KB << 10)
    {
        return Err(format!(
            "{path}: over the limit of {MOST_KB} KB; shorten it"
        ));
    }
    let text = files::read_text(root, path)?;
    let is_a_vertex_shader = text.contains("gl_Position");
    if is_a_vertex_shader {
        return Err(format!(
            "{path}: only fragment shaders have keys; move it to assets/data, and load it yourself"
        ));
    }
    if !text.contains("#version 100") {
        warnings.push(format!(
            "{path}: browsers and phones take only GLSL ES 1.00; begin it with #version 100"
        ));
    }
    shaders.add(&asset.name, path, (path.clone(), for_the_driver(&text)))?;
    Ok(())
}

/// Some drivers refuse other letters than ASCII even in a comment.
/// Each line keeps its number.
fn for_the_driver(text: &str) -> String {
    let mut source = String::new();
    let text = text.trim_end();
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        for letter in line.trim_end().chars() {
            source.push(match letter {
                ' '..='~' => letter,
                _ if letter.is_whitespace() => ' ',
                _ => '?',
            });
        }
        source.push('\n');
    }
    source
}
