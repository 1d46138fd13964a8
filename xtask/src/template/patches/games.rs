//! Where each patch falls in each game.

use super::replaced;
use serde_json::{Value, json};

/// A file, some text in it, and what takes that text's place.
type Edit = (&'static str, &'static str, &'static str);

pub struct Game {
    pub name: &'static str,
    /// The flags of each time that the bot plays. The last leaves a run unfinished.
    pub visits: &'static [&'static str],
    /// A line of `World::new`, for others to go beside.
    pub line_of_new: &'static str,
    pub number: Edit,
    /// One of the world's, to rename.
    pub field: &'static str,
    pub enemy: Enemy,
}

/// To stored data, what serde skips is as good as deleted.
pub struct Enemy {
    pub removal: &'static [Edit],
    /// What the inherited test says until there is a migration.
    pub complaint: &'static str,
    pub migration: &'static str,
    /// The line that `assets/renamed.toml` needs, if it was a table's row.
    pub farewell: &'static str,
    /// What should become of the player's `world` and `save`.
    pub effect: fn(&mut Value),
}

pub const GAMES: &[Game] = &[SAMPLE, PLATFORMER, SHOOTER, PUZZLE];

const SAMPLE: Game = Game {
    name: "sample",
    visits: &["--seed 1 --steps 1700"],
    line_of_new: "combo_left: 0,",
    number: ("assets/tuning.toml", "run_speed = 1.8", "run_speed = 2.1"),
    field: "steps",
    enemy: Enemy {
        removal: &[
            (
                "src/logic/enemy.rs",
                "    Bat,\n",
                "    #[serde(skip)] Bat,\n",
            ),
            ("src/logic/waves.rs", "Kind::Bat", "Kind::Slime"),
        ],
        complaint: "would lose part of its world",
        migration: r#"let enemies = world["enemies"].as_array_mut().ok_or("none")?;
            enemies.retain(|enemy| enemy["kind"] != "bat");"#,
        farewell: "",
        effect: |player| {
            remove_from(&mut player["world"]["enemies"], |enemy| {
                enemy["kind"] == "bat"
            });
            let bestiary = player["save"]["bestiary"].as_object_mut();
            let defeated = bestiary.and_then(|bestiary| bestiary.remove("bat"));
            let entry = json!({ "at": ["bestiary", "bat"], "value": defeated, "version": 3 });
            player["save"]["set aside"] = json!({ "entries": [entry] });
        },
    },
};

const PLATFORMER: Game = Game {
    name: "platformer",
    visits: &["--steps 9000", r#"--start {"level":"Peaks"} --steps 300"#],
    line_of_new: "steps_run: 0,",
    number: ("assets/tuning.toml", "grip = 0.25", "grip = 0.3"),
    field: "steps_run",
    enemy: Enemy {
        removal: &[
            (
                "src/logic/world.rs",
                "pub beetles:",
                "#[serde(skip)] pub beetles:",
            ),
            (
                "src/logic/world.rs",
                "Beetle::all_in(level)",
                "Beetle::all_in(level)[..0]",
            ),
        ],
        complaint: "would silently drop `world.beetles`",
        migration: r#"world.remove("beetles");"#,
        farewell: "",
        effect: |player| {
            if let Some(world) = player["world"].as_object_mut() {
                world.remove("beetles");
            }
        },
    },
};

const SHOOTER: Game = Game {
    name: "shooter",
    visits: &["--seed 1 --steps 900"],
    line_of_new: "combo_left: 0,",
    number: ("assets/tuning.toml", "bolt_speed = 5.0", "bolt_speed = 6.0"),
    field: "score",
    enemy: Enemy {
        removal: &[
            ("assets/tables/enemies.csv", "\ndart,", "\nwasp,"),
            ("assets/tables/squads.csv", ",dart,", ",drone,"),
        ],
        complaint: "would lose part of its world",
        migration: r#"let enemies = world["enemies"].as_array_mut().ok_or("none")?;
            enemies.retain(|enemy| enemy["kind"] != "Dart");
            let waiting = world["waves"]["waiting"].as_array_mut().ok_or("none")?;
            waiting.retain(|kind| kind != "Dart");"#,
        farewell: "Enemies.Dart = false",
        effect: |player| {
            let world = &mut player["world"];
            remove_from(&mut world["enemies"], |enemy| enemy["kind"] == "Dart");
            remove_from(&mut world["waves"]["waiting"], |kind| kind == "Dart");
        },
    },
};

/// It has no enemies, so it loses a colour. A cell cannot be left out, and takes another.
const PUZZLE: Game = Game {
    name: "puzzle",
    visits: &["--seed 1 --steps 500"],
    line_of_new: "steps_solved: 0,",
    number: ("assets/tables/boards.csv", "first,3,5,", "first,3,3,"),
    field: "position",
    enemy: Enemy {
        removal: &[
            ("assets/tables/hues.csv", "\ncoral,", "\nrose,"),
            ("assets/tables/pieces.csv", ",coral", ",mint"),
        ],
        complaint: "there is no `Coral`",
        migration: r#"for field in world.values_mut() {
                *field = field.to_string().replace("Coral", "Mint").parse().unwrap();
            }"#,
        farewell: "Hues.Coral = false",
        effect: |player| *player = replaced(player, "Coral", "Mint"),
    },
};

fn remove_from(list: &mut Value, is_gone: fn(&Value) -> bool) {
    if let Some(items) = list.as_array_mut() {
        items.retain(|item| !is_gone(item));
    }
}
