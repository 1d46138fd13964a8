//! Times saved files under `cargo xtask dev`, each until it is on the screen.

use super::media::{self, picture};
use crate::template::bench::{median, seconds};
use crate::template::edit_loop::Dev;
use crate::template::trial::Trial;
use crate::tools;
use anyhow::Result;

const ROUNDS: u32 = 5;

pub struct Edit {
    what: &'static str,
    path: String,
    /// What the file holds in each round.
    contents: Box<dyn Fn(u32) -> Result<Vec<u8>>>,
}

impl Edit {
    pub fn new(
        what: &'static str,
        path: &str,
        contents: impl Fn(u32) -> Result<Vec<u8>> + 'static,
    ) -> Self {
        Self {
            what,
            path: path.into(),
            contents: Box::new(contents),
        }
    }

    pub fn text(what: &'static str, path: &str, contents: fn(u32) -> String) -> Self {
        Self::new(what, path, move |round| Ok(contents(round).into()))
    }

    /// Readers ignore what follows the end of a font or a sound.
    pub fn padding(what: &'static str, path: &str, file: Vec<u8>) -> Self {
        Self::new(what, path, move |round| {
            Ok([file.clone(), vec![0; round as usize]].concat())
        })
    }
}

/// Those that any game has. The sprite changes its size too, so the atlas is packed again.
pub fn small(sprite: &str) -> Vec<Edit> {
    vec![
        Edit::new("a sprite", sprite, |round| picture([20 + round; 2], round)),
        Edit::text("a string", "assets/lang/more.csv", |round| {
            format!("key,en,es,ru\nmore,{round},{round},{round}")
        }),
        Edit::new("a tileset", "assets/levels/tiles.png", |round| {
            picture([256; 2], round)
        }),
        Edit::text("a level", "assets/levels/small.tmx", |round| {
            media::map([40, 23], round)
        }),
        Edit::text("a table", "assets/tables/small.csv", |round| {
            media::table(20, round)
        }),
        Edit::text("a data file", "assets/data/more.txt", |round| {
            round.to_string()
        }),
        Edit::text("a shader", "assets/shaders/more.glsl", |round| {
            format!("#version 100\n// {round}\nvoid main() {{}}")
        }),
    ]
}

pub fn time(trial: &Trial, game: &str, edits: &[Edit]) -> Result<()> {
    for edit in edits {
        tools::write(trial.path(&edit.path), (edit.contents)(0)?)?;
    }
    let mut dev = Dev::start(trial, 600)?;
    // These come first, as a build after a reload would have the new assets to compile too.
    let rules = time_rules(trial, &mut dev)?;
    println!("the target for a sprite, a string, a level and a table is at most 0.33x");
    for edit in edits {
        let mut times = Vec::new();
        for round in 1..=ROUNDS {
            let contents = (edit.contents)(round)?;
            times.push(seconds(|| {
                tools::write(trial.path(&edit.path), &contents)?;
                dev.after("reloaded ").map(drop)
            })?);
        }
        let time = median(times);
        println!(
            "editing {} in {game}: {:.2}x a rules edit ({time:.2} against {rules:.2} s)",
            edit.what,
            time / rules
        );
    }
    drop(dev);
    // The next call starts as this one did.
    trial.git("checkout src")?;
    tools::remove(trial.path("saves"))
}

fn time_rules(trial: &Trial, dev: &mut Dev) -> Result<f64> {
    let combo = |round: u32| format!("BEST_COMBO: u32 = {};", round + 4);
    let mut times = Vec::new();
    for round in 1..=ROUNDS {
        times.push(seconds(|| {
            trial.edit("src/logic/combat.rs", &combo(round), &combo(round + 1))?;
            dev.resumed().map(drop)
        })?);
    }
    Ok(median(times))
}
