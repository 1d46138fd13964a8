//! `Shader` keys from `assets/shaders`. Only a graphics driver can tell whether one compiles, so
//! the game reports that. Nothing here fails a build: a game may keep shaders in that folder
//! which it loads by itself.

use super::files::{self, Asset};
use super::keys::{Keys, lines};
use super::report::Report;
use super::{Result, listing};
use std::path::Path;

const EXTENSIONS: &[&str] = &["glsl", "frag", "fs"];
const MOST_KB: u64 = 256;

pub fn generate(root: &Path, stock: &str, report: &mut Report) -> String {
    let mut shaders = Keys::new("Shader");
    for assets in ["assets", stock] {
        for asset in report
            .tolerate(listing::all(root, assets, "shaders"))
            .unwrap_or_default()
        {
            let is_replaced = assets == stock && shaders.has(&asset.name);
            if EXTENSIONS.contains(&asset.extension.as_str()) && !is_replaced {
                let added = add(root, &asset, &mut shaders, &mut report.warnings);
                report.tolerate(added);
            }
        }
    }
    format!(
        "{}static SHADERS: &[(&str, &str)] = &[\n{}];\n",
        shaders.declare("A stock shader, or one in `assets/shaders`."),
        lines(shaders.iter(), |(_, entry)| format!("{entry:?},")),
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
        return Ok(());
    }
    if !text.contains("#version 100") {
        warnings.push(format!(
            "{path}: browsers and phones take only GLSL ES 1.00; begin it with #version 100"
        ));
    }
    shaders.add(&asset.name, path, (path.clone(), for_the_driver(&text)))?;
    Ok(())
}

/// Drivers refuse a BOM, and some refuse other letters than ASCII even in a comment.
/// Each line keeps its number.
fn for_the_driver(text: &str) -> String {
    let mut source = String::new();
    let text = text.trim_start_matches('\u{feff}').trim_end();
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
