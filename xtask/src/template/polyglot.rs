//! The `scripts` gate gives the blank game `template/polyglot`'s languages as an owner would, and
//! compares its glyphs with HarfBuzz's. The `shop` gate plays the examples' shop in a browser.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use crate::web::gate::Browser;
use anyhow::{Result, ensure};

const EXAMPLES: &str = "base/examples";
const REFERENCES: &str =
    "[dev-dependencies]\nunicode-bidi = \"0.3\"\nunicode-linebreak = \"0.1\"\n";

pub fn scripts(project: &Project) -> Result<()> {
    tools::require("hb-shape", "on Debian, apt install libharfbuzz-bin")?;
    let trial = Trial::game(project, "trial-scripts", &["--starter", "blank"])?;
    for language in ["es", "ru"] {
        tools::remove(trial.path(format!("assets/lang/{language}.toml")))?;
    }
    trial.overlay("template/polyglot/game")?;
    trial.edit("Cargo.toml", "art = \"pixel\"", "art = \"smooth\"")?;
    the_build_names_the_feature(&trial)?;
    the_sheet_is_written_though_the_build_fails(&trial)?;

    trial.edit("Cargo.toml", "default = [", "default = [\"shaping\", ")?;
    trial.edit("Cargo.toml", "[dev-dependencies]\n", REFERENCES)?;
    tools::run(&mut trial.cargo("fmt --check"))?;
    test_and_lint(&trial, "")?;
    // In pixel art the fonts are 40 px high, which shows each glyph's place well and fits no menu.
    trial.edit("Cargo.toml", "art = \"smooth\"", "art = \"pixel\"")?;
    test_and_lint(&trial, "shapes:: order:: lines_grow")
}

fn the_build_names_the_feature(trial: &Trial) -> Result<()> {
    let said = Trial::failure(&mut trial.cargo("build --quiet"))?;
    ensure!(
        said.contains("assets/lang/ar.toml: ") && said.contains("add \"shaping\""),
        "without the feature, the build said {said}"
    );
    Ok(())
}

fn the_sheet_is_written_though_the_build_fails(trial: &Trial) -> Result<()> {
    tools::run(trial.templates_xtask().arg("lines"))?;
    let sheet = tools::read(trial.path("dist/lines.csv"))?;
    ensure!(
        sheet.contains("talk.gate.who_goes_there,Guard,Who goes there?,,"),
        "the translators' sheet is {sheet}"
    );
    Ok(())
}

/// No other gate compiles the shaper, and `cargo clippy` would do it all over again.
fn test_and_lint(trial: &Trial, filters: &str) -> Result<()> {
    let mut test = trial.cargo(&format!(
        "test --test scripts --message-format short -- {filters}"
    ));
    let tested = test
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .output()?;
    let said = String::from_utf8_lossy(&[tested.stderr, tested.stdout].concat()).into_owned();
    ensure!(
        tested.status.success() && !said.contains(": warning"),
        "{said}"
    );
    Ok(())
}

/// Laid over a game, the examples have its features, and so share its build of the base.
pub fn shop(project: &Project) -> Result<()> {
    let browser = Browser::install()?;
    let trial = Trial::game(project, "trial-shop", &["--starter", "blank"])?;
    for blanks in ["src/logic", "src/scenes", "assets/lang"] {
        tools::remove(trial.path(blanks))?;
    }
    for part in ["src/logic", "src/scenes", "src/wiring.rs", "assets"] {
        for file in tools::files_in(format!("{EXAMPLES}/{part}")) {
            tools::write(
                trial.path(file.strip_prefix(EXAMPLES)?),
                tools::read_bytes(&file)?,
            )?;
        }
    }
    tools::run(trial.templates_xtask().arg("web"))?;
    browser.test(project, &trial.path("dist/web"), "template/polyglot/web")
}
