//! `cargo xtask media`: the README's pictures. Each is a clip of the game's bot.

use super::trial::Trial;
use crate::project::Project;
use crate::tools;
use anyhow::Result;
use lexopt::Parser;

struct Shot {
    game: &'static str,
    seed: u32,
    /// In seconds.
    stretch: [u32; 2],
}

#[rustfmt::skip]
const SHOTS: &[Shot] = &[
    Shot { game: "sample", seed: 3, stretch: [68, 74] },
    Shot { game: "platformer", seed: 1, stretch: [2, 7] },
    Shot { game: "shooter", seed: 1, stretch: [40, 43] },
    Shot { game: "puzzle", seed: 1, stretch: [4, 9] },
    Shot { game: "dungeon", seed: 1, stretch: [10, 13] },
];

pub fn run(project: &Project, mut arguments: Parser) -> Result<()> {
    if let Some(argument) = arguments.next()? {
        return Err(argument.unexpected().into());
    }
    for shot in SHOTS {
        let name = format!("trial-media-{}", shot.game);
        let starter: &[&str] = match shot.game {
            "sample" => &[],
            starter => &["--starter", starter],
        };
        let trial = Trial::game(project, &name, starter)?;
        let [from, to] = shot.stretch;
        tools::output(&mut trial.cargo(&format!(
            "run --quiet -- --headless --bot --seed {} --steps {} --record bot.replay",
            shot.seed,
            (to + 1) * 60
        )))?;
        let clip = format!("clip bot.replay --from {from} --to {to}");
        tools::run(trial.templates_xtask().args(clip.split(' ')))?;
        let gif = tools::read_bytes(trial.path(format!("dist/{name}.gif")))?;
        tools::write(format!("docs/media/{}.gif", shot.game), gif)?;
    }
    Ok(())
}
