//! A game made by today's `new` takes two later versions of the base, with its own xtask.

use crate::project::Project;
use crate::template::trial::Trial;
use crate::tools;
use anyhow::{Result, ensure};

const FILE: &str = "base/runtime/src/lib.rs";
const OWNERS: &str = "\n/// The owner's.\npub const LIVES: u8 = 3;\n";
const TEMPLATES: &str = "\n/// The template's.\npub const TRIES: u8 = 5;\n";

pub fn check(project: &Project) -> Result<()> {
    eprintln!("-- today's game");
    let game = Trial::game(project, "trial-update", &["--starter", "blank"])?;
    append(&game, OWNERS)?;
    game.commit()?;

    let later = Trial::copy(project, "trial-later")?;
    let code = tools::read(later.path(FILE))?;
    tools::write(later.path(FILE), format!("//! Later.\n{code}"))?;
    later.edit(
        "Cargo.toml",
        "\n[dependencies]\n",
        "\n[dependencies]\nheck = \"0.5\"\n",
    )?;
    tools::output(game.cargo("xtask update").arg(later.path("")))?;
    let changed = game.git("diff --name-only")?;
    let wanted = ["Cargo.lock", "Cargo.toml", FILE, "xtask/base.zip"];
    ensure!(changed.lines().eq(wanted), "the update changed:\n{changed}");
    let code = tools::read(game.path(FILE))?;
    ensure!(
        code.starts_with("//! Later.") && code.ends_with(OWNERS),
        "the merge gave:\n{code}"
    );
    game.commit()?;

    append(&later, TEMPLATES)?;
    later.commit()?;
    let url = format!("file://{}", later.path("").display());
    let output = game.cargo("xtask update").arg(url).output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(
        !output.status.success() && report.contains(&format!("CONFLICT {FILE}")),
        "the conflict was not reported: {output:?}"
    );

    keep_both_sides(&game)?;
    tools::write(
        game.path("src/main.rs"),
        "use heck::ToTitleCase;\n\
         fn main() { _ = (base_runtime::LIVES + base_runtime::TRIES, \"a\".to_title_case()); }",
    )?;
    tools::output(&mut game.cargo("metadata --format-version 1 --locked"))?;
    game.set_apart("base/runtime", "edited")?;
    tools::run(&mut game.cargo("check --quiet"))
}

fn append(trial: &Trial, code: &str) -> Result<()> {
    tools::write(trial.path(FILE), tools::read(trial.path(FILE))? + code)
}

fn keep_both_sides(game: &Trial) -> Result<()> {
    let marked = tools::read(game.path(FILE))?;
    let markers = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
    let is_code = |line: &&str| !markers.iter().any(|marker| line.starts_with(marker));
    let settled: String = marked.split_inclusive('\n').filter(is_code).collect();
    ensure!(settled != marked, "{FILE} has no markers");
    tools::write(game.path(FILE), settled)
}
