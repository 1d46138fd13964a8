//! Each game that keeps a run is patched five ways, one after another. The inherited tests name
//! each patch that needs a cure, and then the player finds all that still has a meaning.

mod games;
mod player;

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use crate::web::gate::Browser;
use anyhow::{Context, Result, ensure};
use games::{GAMES, Game};
use player::Player;
use serde_json::Value;
use std::path::Path;

const WORLD: &str = "src/logic/world.rs";
const WIRING: &str = "src/wiring.rs";
const NEXT_MIGRATION: &str = "/* next */";

pub fn check(project: &Project) -> Result<()> {
    for game in GAMES {
        eprintln!("-- {}", game.name);
        survives_its_patches(project, game).context(game.name)?;
    }
    Ok(())
}

fn survives_its_patches(project: &Project, game: &Game) -> Result<()> {
    let trial = release(project, game)?;
    let sites = project.scratch("patches")?;
    let is_sample = game.name == "sample";
    if is_sample {
        build_site(&trial, &sites.join("released"))?;
    }

    let mut player = Player::leave_a_run(&trial, game.visits)?;
    type Patch = fn(&Trial, &Game, &mut Player) -> Result<()>;
    let patches: [(&str, Patch); 5] = [
        ("a number", change_a_number),
        ("a new field", add_a_field),
        ("a renamed field", rename_a_field),
        ("a removed enemy", remove_an_enemy),
        ("a renamed level", rename_a_level),
    ];
    for (name, patch) in patches {
        patch(&trial, game, &mut player).context(name)?;
        tools::output(&mut inherited_tests(&trial)).context(name)?;
        player.comes_back(&trial).context(name)?;
    }
    player.has_a_recording_of(&trial, patches.len())?;

    if is_sample {
        build_site(&trial, &sites.join("patched"))?;
        Browser::install()?.test(project, &sites.join("patched"), "template/patches")?;
    }
    Ok(())
}

/// The game as its players first get it, with its example runs written.
fn release(project: &Project, game: &Game) -> Result<Trial> {
    let name = format!("patched-{}", game.name);
    let trial = match game.name {
        "sample" => Trial::game(project, &name, &[])?,
        starter => Trial::game(project, &name, &["--starter", starter])?,
    };
    if !trial.path("assets/levels").exists() {
        let map = "<map width='2' height='2' tilewidth='16' tileheight='16'/>";
        tools::write(trial.path("assets/levels/peaks.tmx"), map)?;
        extend_the_world(&trial, game, "level: Level", "level: Level::Peaks")?;
    }
    let routes = "ROUTES = scenes::ROUTES;";
    let migrations = format!("WORLD_MIGRATIONS = &[{NEXT_MIGRATION}];");
    trial.edit(WIRING, routes, &format!("{routes}\n{migrations}"))?;
    tools::output(&mut inherited_tests(&trial))?;
    Ok(trial)
}

fn change_a_number(trial: &Trial, game: &Game, _: &mut Player) -> Result<()> {
    let (file, old, new) = game.number;
    trial.edit(file, old, new)
}

fn add_a_field(trial: &Trial, game: &Game, player: &mut Player) -> Result<()> {
    player.expected["world"]["luck"] = 7.into();
    extend_the_world(trial, game, "luck: u32", "luck: 7")
}

fn rename_a_field(trial: &Trial, game: &Game, player: &mut Player) -> Result<()> {
    let old = game.field;
    let declaration = format!("pub {old}: ");
    let world = tools::read(trial.path(WORLD))?;
    let (before, after) = world.split_once("pub struct World").context("no World")?;
    let renamed = format!("#[serde(rename = \"renamed\")] {declaration}");
    let after = after.replacen(&declaration, &renamed, 1);
    tools::write(
        trial.path(WORLD),
        format!("{before}pub struct World{after}"),
    )?;
    is_named(trial, &format!("would silently drop `world.{old}`"))?;

    let fields = player.expected["world"]
        .as_object_mut()
        .context("no world")?;
    let value = fields.remove(old).context("no such field")?;
    fields.insert("renamed".into(), value);
    let renaming = format!(
        "let value = world.remove({old:?}).ok_or(\"none\")?; world.insert(\"renamed\".into(), value);"
    );
    add_migration(trial, &renaming)
}

fn remove_an_enemy(trial: &Trial, game: &Game, player: &mut Player) -> Result<()> {
    for (file, old, new) in game.enemy.removal {
        replace_in(&trial.path(file), old, new)?;
    }
    is_named(trial, game.enemy.complaint)?;

    let before = player.expected["world"].clone();
    (game.enemy.effect)(&mut player.expected);
    ensure!(
        player.expected["world"] != before,
        "the run had no such enemy"
    );
    add_to_renamed(trial, game.enemy.farewell)?;
    add_migration(trial, game.enemy.migration)
}

fn rename_a_level(trial: &Trial, _: &Game, player: &mut Player) -> Result<()> {
    let levels = trial.path("assets/levels");
    std::fs::rename(levels.join("peaks.tmx"), levels.join("summit.tmx"))?;
    for file in tools::files_in(trial.path("src/logic")) {
        let code = tools::read(&file)?.replace("Level::Peaks", "Level::Summit");
        tools::write(&file, code)?;
    }
    is_named(trial, "Level.Peaks is gone")?;

    player.expected = replaced(&player.expected, "Peaks", "Summit");
    add_to_renamed(trial, "Level.Peaks = \"Summit\"")
}

fn add_to_renamed(trial: &Trial, line: &str) -> Result<()> {
    let file = trial.path("assets/renamed.toml");
    let earlier = tools::read(&file).unwrap_or_default();
    tools::write(file, format!("{earlier}{line}\n"))
}

fn extend_the_world(trial: &Trial, game: &Game, field: &str, value: &str) -> Result<()> {
    let opening = "pub struct World {";
    trial.edit(WORLD, opening, &format!("{opening}\npub {field},"))?;
    let line = game.line_of_new;
    trial.edit(WORLD, line, &format!("{line}\n{value},"))
}

fn add_migration(trial: &Trial, body: &str) -> Result<()> {
    let migration = format!("|world| {{ {body} Ok(()) }}, {NEXT_MIGRATION}");
    trial.edit(WIRING, NEXT_MIGRATION, &migration)
}

fn replace_in(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = tools::read(file)?;
    ensure!(text.contains(old), "{} has no {old:?}", file.display());
    tools::write(file, text.replace(old, new))
}

/// With one name in place of another, as a value and as a key.
fn replaced(json: &Value, old: &str, new: &str) -> Value {
    let [old, new] = [old, new].map(|name| format!("{name:?}"));
    let text = json.to_string().replace(&old, &new);
    text.parse().expect("a name has taken a name's place")
}

/// They build the game too.
fn inherited_tests(trial: &Trial) -> std::process::Command {
    let mut tests = trial.cargo("test --quiet --test base patches");
    tests.env_remove("CI");
    tests
}

fn is_named(trial: &Trial, complaint: &str) -> Result<()> {
    let said = Trial::failure(&mut inherited_tests(trial))?;
    super::games::expect(&said, &[complaint])
}

fn build_site(trial: &Trial, folder: &Path) -> Result<()> {
    tools::output(&mut trial.cargo("xtask web"))?;
    let built = trial.path("dist/web");
    for file in tools::files_in(&built) {
        let contents = tools::read_bytes(&file)?;
        tools::write(folder.join(file.strip_prefix(&built)?), contents)?;
    }
    Ok(())
}
