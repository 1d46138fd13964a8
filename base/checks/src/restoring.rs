//! A world that is stored and read back goes on exactly as one that never was.

use crate::player::Player;
use crate::sources;
use base_runtime::kernel::Rng;
use base_runtime::services::run::SaveState;

const SEEDS: u64 = 4;
const MOST_STEPS: u32 = 3600;
/// Of worlds compared for each seed, so that a large world takes no longer than a small one.
const MOST_BYTES: usize = 2_000_000;

pub fn a_restored_world_goes_on_alike() {
    for seed in 0..SEEDS {
        if let Err(why) = play_side_by_side(seed) {
            panic!("with seed {seed}, {why}");
        }
    }
}

fn play_side_by_side(seed: u64) -> Result<(), String> {
    let mut unbroken = Player::new(seed);
    let mut restored = Player::new(seed);
    let mut rng = Rng::new(seed);
    let mut bytes = 0;
    for _ in 0..MOST_STEPS {
        if rng.chance(0.03) {
            let text = unbroken.run().save_state().to_text();
            bytes += text.len();
            let loaded =
                SaveState::parse(&text).and_then(|state| restored.run().load_state(&state));
            loaded.map_err(|why| format!("a world that was just stored cannot be read: {why}"))?;
            compare(&mut unbroken, &restored)?;
        }
        unbroken.step();
        restored.step();
        if unbroken.run().hash() != restored.run().hash() {
            compare(&mut unbroken, &restored)?;
        }
        if bytes > MOST_BYTES || unbroken.run().is_over() {
            break;
        }
    }
    compare(&mut unbroken, &restored)
}

fn compare(unbroken: &mut Player, restored: &Player) -> Result<(), String> {
    let (own, theirs) = (unbroken.world(), restored.world());
    if own == theirs {
        return Ok(());
    }
    let same = own.bytes().zip(theirs.bytes()).take_while(|(a, b)| a == b);
    let field = path_at_the_end(&own.as_bytes()[..same.count()]);
    let step = unbroken.run().steps();
    let has_the_same_parts = sorted(&own) == sorted(&theirs);
    let cure = if has_the_same_parts {
        "It holds the same things in another order, as a HashMap or a HashSet does, even inside \
         another crate's type. Use a BTreeMap, a BTreeSet or a Vec. An IndexMap keeps its order \
         if you turn on serde_json's feature `preserve_order` in Cargo.toml."
            .into()
    } else {
        format!(
            "The rules read something that is not stored. Store it, or work it out again in \
             `Rules::rebuild`.{}",
            unstored_fields().concat()
        )
    };
    Err(format!(
        "a restored world differs from an unbroken one in `{field}` at step {step}. {cure}"
    ))
}

fn sorted(json: &str) -> Vec<&str> {
    let mut parts: Vec<_> = json.split([',', '[', ']', '{', '}']).collect();
    parts.sort_unstable();
    parts
}

/// Where the beginning of some JSON has got to, as in `world.enemies[2].health`.
fn path_at_the_end(json: &[u8]) -> String {
    enum Level {
        List(usize),
        /// With the name of the field, once all of that has been read.
        Object(Option<String>),
    }
    let mut levels = Vec::new();
    let mut string = Vec::new();
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match (byte, levels.last_mut()) {
            (b'"', _) => string = rest_of_string(&mut bytes),
            (b'[', _) => levels.push(Level::List(0)),
            (b'{', _) => levels.push(Level::Object(None)),
            (b']' | b'}', _) => _ = levels.pop(),
            (b',', Some(Level::List(index))) => *index += 1,
            (b',', Some(Level::Object(name))) => *name = None,
            (b':', Some(Level::Object(name))) => {
                *name = Some(String::from_utf8_lossy(&string).into());
            }
            _ => {}
        }
    }
    let mut path = String::from("world");
    for level in levels {
        match level {
            Level::List(index) => path += &format!("[{index}]"),
            Level::Object(Some(name)) => path += &format!(".{name}"),
            Level::Object(None) => {}
        }
    }
    path
}

fn rest_of_string(bytes: &mut std::slice::Iter<u8>) -> Vec<u8> {
    let mut string = Vec::new();
    while let Some(&byte) = bytes.next() {
        match byte {
            b'"' => break,
            b'\\' => string.extend(bytes.next()),
            _ => string.push(byte),
        }
    }
    string
}

/// serde leaves no trace of a field that it skips, so the source is the only place to find it.
fn unstored_fields() -> Vec<String> {
    let mut found = Vec::new();
    for (file, text) in sources::of_the_rules() {
        let mut is_skipped = false;
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let place = format!("{}:{number}", file.display());
            is_skipped |= line.starts_with("#[serde(") && skips(line);
            let declaration = line.rsplit(")]").next().unwrap_or_default();
            if line.starts_with("//") {
                continue;
            } else if is_skipped && let Some((before, _)) = declaration.split_once(':') {
                let name = before.split_whitespace().last().unwrap_or_default();
                found.push(format!("\n  `{name}` is skipped by serde, at {place}"));
                is_skipped = false;
            } else if line.contains(".previous") {
                found.push(format!(
                    "\n  a `Moving`'s `previous` is not stored, and is used at {place}"
                ));
            }
        }
    }
    found
}

fn skips(attribute: &str) -> bool {
    let mut words = attribute.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.any(|word| ["skip", "skip_serializing", "skip_deserializing"].contains(&word))
}
