//! The runs that players have left can be continued under today's code. Examples from each version
//! of the game are kept in `tests/fixtures/runs`. See `docs/patches.md`.

use crate::example_runs::{self, Example};
use crate::player::Player;
use crate::sources;
use base_runtime::pack::meta;
use base_runtime::rules::rules;
use base_runtime::services::run::SaveState;
use base_runtime::shell::front;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "tests/fixtures/runs";
const STEPS_TO_PLAY_ON: u32 = 120;

pub fn old_runs_continue() {
    let files = example_files();
    for file in &files {
        for (number, line) in (1..).zip(read(file).lines()) {
            if !line.trim().is_empty()
                && let Err(why) = check(line)
            {
                panic!(
                    "A run like line {number} of {} {why}\n\
                     If no player has that version yet, you can delete the file instead.",
                    file.display()
                );
            }
        }
    }

    let todays = example_runs::todays();
    assert!(!todays.is_empty(), "{} begins no run", front().play);
    for example in &todays {
        check(&example.line).unwrap_or_else(|why| panic!("A run that is stored today {why}"));
    }
    let file = Path::new(FOLDER).join(format!("{}.jsonl", meta().version));
    assert!(
        may_write() || files.is_empty() || file.exists(),
        "{} is missing: run `cargo test` on your own machine, and commit the file that it writes",
        file.display()
    );
    add_lines(&file, with_news(todays, &read(&file)));
}

/// `known` is the game's `keys::STORED_KEYS`.
pub fn stored_keys_keep_their_names(known: &[&str]) {
    let file = Path::new(FOLDER).join("keys.txt");
    let text = read(&file);
    let recorded: Vec<_> = text.split_whitespace().collect();
    for key in &recorded {
        assert!(
            known.contains(key),
            "{key} is gone, and players' saves may hold it. Add a line to assets/renamed.toml:\n  \
             {key} = \"NewName\"   if you renamed it\n  \
             {key} = false       if you removed it\n\
             If no player has it yet, you can delete it from {} instead.",
            file.display()
        );
    }
    let sources = sources::of_the_rules();
    let mut new = known.to_vec();
    new.retain(|key| !recorded.contains(key));
    new.retain(|key| sources.iter().any(|(_, text)| may_hold(text, key)));
    add_lines(&file, new.into_iter().map(String::from).collect());
}

/// Whether some code names the type of a key such as `Layer.Ground`, and not just its variants.
/// A stored grid holds three kinds.
fn may_hold(code: &str, key: &str) -> bool {
    let kind = key.split('.').next().unwrap_or_default();
    let is_in_a_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let mut paths = lines.flat_map(|line| line.split(move |letter| !is_in_a_path(letter)));
    paths.any(|path| match path.rsplit("::").next() {
        Some("LevelGrid" | "Brush") => ["Level", "Layer", "Tile"].contains(&kind),
        name => name == Some(kind),
    })
}

/// The error finishes a sentence about the run, and gives the cure.
fn check(line: &str) -> Result<(), String> {
    let mut player = Player::new(0);
    let left_out = load(&mut player, line).map_err(|why| {
        format!(
            "cannot be continued: {why}.\n\
             Give a renamed field #[serde(alias = \"old_name\")], and a new one #[serde(default)]. \
             For anything else, add a migration to WORLD_MIGRATIONS; \
             docs/patches.md shows how. To send such runs back to their checkpoint, delete the line."
        )
    })?;
    if let Some(first) = left_out.first() {
        return Err(format!(
            "would lose part of its world: {first}.\n\
             Add a migration to WORLD_MIGRATIONS that renames or removes it; docs/patches.md shows how."
        ));
    }
    if player.run().is_over() {
        return Err("would be over as soon as it was loaded.\n\
                    Add a migration to WORLD_MIGRATIONS that lets it go on."
            .into());
    }
    if let Some(field) = dropped_field(&mut player, line) {
        if field.starts_with("start.") {
            return Err(format!(
                "would silently drop `{field}`.\n\
                 If you renamed it, add #[serde(alias = \"old_name\")]. If you removed it, delete it from that file."
            ));
        }
        return Err(format!(
            "would silently drop `{field}`.\n\
             If you renamed it, add #[serde(alias = \"old_name\")]. If you removed it, add a migration to \
             WORLD_MIGRATIONS that does so too; docs/patches.md shows how."
        ));
    }
    load(&mut player, line)?;
    for _ in 0..STEPS_TO_PLAY_ON {
        player.step();
    }
    Ok(())
}

fn load(player: &mut Player, line: &str) -> Result<Vec<String>, String> {
    player.run().load_state(&SaveState::parse(line)?)
}

/// A field that is no longer written may still be read, under an
/// alias. It is dropped only if putting nonsense in it changes nothing.
fn dropped_field(player: &mut Player, line: &str) -> Option<String> {
    let loaded = as_read(player, line)?;
    let run = migrated(line);
    let mut suspects = Vec::new();
    for part in ["world", "start"] {
        find_missing(
            &run[part],
            &loaded[part],
            &format!("/{part}"),
            &mut suspects,
        );
    }
    let mut tried = BTreeSet::new();
    suspects.retain(|pointer| tried.insert(pointer.replace(char::is_numeric, "")));
    let is_unread = |pointer: &String| {
        let mut spoilt = run.clone();
        *spoilt.pointer_mut(pointer).unwrap() = json!({ "?": [[], "?"], "!": 0 });
        as_read(player, &spoilt.to_string()).as_ref() == Some(&loaded)
    };
    let pointer = suspects.into_iter().find(is_unread)?;
    Some(pointer[1..].replace('/', "."))
}

/// What today's code makes of a run's world and start. `None` unless it loads whole.
fn as_read(player: &mut Player, line: &str) -> Option<Value> {
    load(player, line).ok().filter(Vec::is_empty)?;
    let start = SaveState::parse(line).ok()?.any_start();
    let start = start.map(|start| rules().write_start(&*start));
    let world: Value = player.world().parse().unwrap();
    Some(json!({ "world": world, "start": start }))
}

/// `line` is one that loads.
fn migrated(line: &str) -> Value {
    let mut run: Value = line.parse().unwrap();
    let version = run["version"].as_u64().unwrap() as usize;
    for migration in &rules().world_migrations()[version - 1..] {
        migration(run["world"].as_object_mut().unwrap()).unwrap();
    }
    run["version"] = (rules().world_migrations().len() + 1).into();
    run
}

/// Gathers the JSON pointer of each field that `stored` has and `loaded` lacks.
fn find_missing(stored: &Value, loaded: &Value, pointer: &str, missing: &mut Vec<String>) {
    match (stored, loaded) {
        (Value::Object(fields), _) => {
            for (name, field) in fields {
                let pointer = format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"));
                match loaded.get(name) {
                    Some(kept) => find_missing(field, kept, &pointer, missing),
                    None => missing.push(pointer),
                }
            }
        }
        (Value::Array(items), Value::Array(kept)) => {
            for (index, (item, kept)) in items.iter().zip(kept).enumerate() {
                find_missing(item, kept, &format!("{pointer}/{index}"), missing);
            }
        }
        _ => {}
    }
}

/// The lines of those examples that have a field or a variant which none in `recorded` has.
fn with_news(examples: Vec<Example>, recorded: &str) -> Vec<String> {
    let earlier = recorded.lines().flat_map(|line| Example::new(line.into()));
    let mut known: BTreeSet<_> = earlier.flat_map(|example| example.facts).collect();
    let is_first = known.is_empty();
    let mut lines = Vec::new();
    for example in examples {
        if is_first || !example.facts.is_subset(&known) {
            known.extend(example.facts);
            lines.push(example.line);
        }
    }
    lines
}

fn example_files() -> Vec<PathBuf> {
    let entries = fs::read_dir(FOLDER).into_iter().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| {
        file.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("jsonl"))
    });
    files.sort();
    files
}

/// False in CI, where nobody would commit what is written.
fn may_write() -> bool {
    env::var_os("CI").is_none()
}

/// Nothing, if there is no such file.
fn read(file: &Path) -> String {
    match fs::read_to_string(file) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(why) if why.kind() == io::ErrorKind::NotFound => String::new(),
        Err(why) => panic!(
            "{} cannot be read ({why}): restore it from git",
            file.display()
        ),
    }
}

fn add_lines(file: &Path, new: Vec<String>) {
    if new.is_empty() || !may_write() {
        return;
    }
    let mut lines: Vec<_> = read(file).lines().map(String::from).collect();
    lines.extend(new);
    fs::create_dir_all(FOLDER).unwrap();
    fs::write(file, lines.join("\n") + "\n").unwrap();
    // `eprintln!` would show only if the test failed.
    let news = format!("{} has new examples: commit it.\n", file.display());
    io::stderr().write_all(news.as_bytes()).unwrap();
}
