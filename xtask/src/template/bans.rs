//! Uses everything that `clippy.toml` bans, in the rules and in a scene, and expects a complaint about each.

use super::trial::Trial;
use crate::tools;
use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

pub fn each_one_fires(trial: &Trial) -> Result<()> {
    let config: DocumentMut = tools::read("clippy.toml")?.parse()?;
    let mut bans = Vec::new();
    for (list, is_type) in [("disallowed-types", true), ("disallowed-methods", false)] {
        for ban in config[list]
            .as_array()
            .context(list)?
            .iter()
            .filter_map(|ban| ban.as_inline_table())
        {
            let field = |name| {
                ban.get(name)
                    .and_then(|value| value.as_str())
                    .context("a ban needs a path and a reason")
            };
            let path = field("path")?;
            let reason = field("reason")?;
            bans.push((
                path,
                reason,
                if is_type {
                    format!("{{ use {path}; }}")
                } else {
                    a_use_of(path)
                },
            ));
        }
    }
    let probe: String = bans.iter().map(|(.., line)| format!("{line}\n")).collect();
    for folder in ["logic", "scenes"] {
        let imports = "use macroquad::{math as glam, miniquad, rand as quad_rand};";
        tools::write(
            trial.path(format!("src/{folder}/probe.rs")),
            format!("fn probe() {{ {imports}\n{probe}}}"),
        )?;
        let module = trial.path(format!("src/{folder}/mod.rs"));
        tools::write(&module, tools::read(&module)? + "mod probe;\n")?;
    }
    let said = Trial::failure(&mut trial.cargo("clippy --lib --quiet -- --deny warnings"))?;
    for (line, (path, reason, _)) in (2..).zip(&bans) {
        for folder in ["logic", "scenes"] {
            let parts = [
                "disallowed",
                &format!("src/{folder}/probe.rs:{line}:"),
                reason,
            ];
            let fired = said
                .split("\nerror")
                .any(|complaint| parts.iter().all(|part| complaint.contains(part)));
            ensure!(fired, "the ban on {path} did not fire in {folder}:\n{said}");
        }
    }
    trial.git("checkout src/logic src/scenes")?;
    trial.git("clean --force src").map(drop)
}

/// A generic function has to be given its types.
fn a_use_of(function: &str) -> String {
    let arguments = match function.rsplit(':').next().unwrap_or_default() {
        "read" | "read_to_string" => r#"("")"#,
        "write" => r#"("", "")"#,
        "gen_range" => "(0, 1)",
        "draw_text" => r#"("", 0.0, 0.0, 0.0, Default::default())"#,
        "draw_text_ex" => r#"("", 0.0, 0.0, Default::default())"#,
        "draw_multiline_text" => r#"("", 0.0, 0.0, 0.0, None, Default::default())"#,
        "draw_multiline_text_ex" => r#"("", 0.0, 0.0, None, Default::default())"#,
        _ => "",
    };
    format!("let _ = {function}{arguments};")
}
