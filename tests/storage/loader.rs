//! Whatever the bytes, loading gives a whole save or a refusal, and the game can play what it gives.

use crate::support::*;
use game::app::Harness;
use game::kernel::{Document, Key, Refusal, Rng, decode, encode};
use game::logic::Save;
use game::services::{preferences::Preferences, save::Vault};
use serde_json::{Value, json};

fn mutated(rng: &mut Rng, original: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(bytes.len() as u32) as usize;
        match rng.below(5) {
            0 => bytes[at] ^= 1 << rng.below(8),
            1 => bytes.insert(at, rng.pick(b"{}[]\",:\\-.eu09\0")),
            2 => bytes[at] = rng.pick(b"0123456789"),
            3 => bytes.swap(at, 0),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

/// The JSON pointer of everything in `value` but the version.
fn places(value: &Value) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(name, field)| (format!("/{name}"), field))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| (format!("/{index}"), item))
            .collect(),
        _ => Vec::new(),
    };
    let children = children.into_iter().filter(|(step, _)| step != "/version");
    let below = |(step, child)| {
        places(child)
            .into_iter()
            .chain([String::new()])
            .map(move |rest| format!("{step}{rest}"))
    };
    children.flat_map(below).collect()
}

fn as_json(document: &impl Document) -> Value {
    serde_json::from_str(&encode(document).unwrap()).unwrap()
}

#[test]
fn every_truncation_gets_the_backup() {
    let (folder, text) = (Folder::with_progress(), progress_text());
    let file = filed("save", &text);
    let cut_files = (0..file.len()).map(|length| file.as_bytes()[..length].to_vec());
    let cut_saves =
        (0..text.len()).filter_map(|length| Some(filed("save", text.get(..length)?).into_bytes()));
    for bytes in cut_files.chain(cut_saves) {
        folder.put("save.data", &bytes);
        let (save, fault) = Vault::new(folder.storage()).load();
        assert!(
            save == Some(progress()) && fault.unwrap().is_damage(),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_mutated_file_loads_whole_or_is_refused() {
    let (folder, mut rng, file) = (
        Folder::with_progress(),
        Rng::new(1),
        filed("save", &progress_text()),
    );
    let (mut loaded, mut restored) = (0, 0);
    for _ in 0..3000 {
        let bytes = mutated(&mut rng, file.as_bytes());
        folder.put("save.data", &bytes);
        match Vault::<Save>::new(folder.storage()).load() {
            (Some(save), None) if decode(&encode(&save).unwrap()).as_ref() == Ok(&save) => {
                loaded += 1
            }
            (Some(save), Some(fault)) if save == progress() && fault.is_damage() => restored += 1,
            (None, Some(fault)) if !fault.is_damage() => {}
            other => panic!("{other:?} from {}", bytes.escape_ascii()),
        }
    }
    assert!(
        loaded > 30 && restored > 30,
        "the mutations are too mild or too wild: {loaded}, {restored}"
    );
}

#[test]
fn any_value_in_any_field_is_refused_or_playable() {
    let mut played = 0;
    let odd = json!([0, 255, u32::MAX, u64::MAX, -1, 0.5, 1e30, "", "?", null, true, [], [[]], {}, { "?": 1 }]);
    for place in places(&as_json(&progress())) {
        for value in odd.as_array().unwrap() {
            let mut save = as_json(&progress());
            *save.pointer_mut(&place).unwrap() = value.clone();
            let Ok(save) = decode(&save.to_string()) else {
                continue;
            };
            let mut game = Harness::at("title");
            game.cx.save.save(save);
            game.cx.run.bot = true;
            assert_eq!(
                game.advance(0.1).key(Key::Enter).advance(5.0).errors(),
                [""; 0],
                "{place} = {value}"
            );
            played += 1;
        }
    }
    assert!(played > 0);
}

#[test]
fn a_missing_field_at_any_depth_takes_its_default() {
    fn check<T: Document>() {
        let (full, fresh) = (
            as_json(&crate::examples::examples::<T>()[0]),
            as_json(&T::default()),
        );
        for place in places(&full) {
            let (mut cut, (parent, name)) = (full.clone(), place.rsplit_once('/').unwrap());
            let Some(fields) = cut.pointer_mut(parent).unwrap().as_object_mut() else {
                continue;
            };
            // An object of one field may be an enum, which is nothing without it.
            if fields.remove(name).is_some() && !fields.is_empty() {
                let loaded = decode::<T>(&cut.to_string());
                let loaded =
                    loaded.unwrap_or_else(|why| panic!("{place} needs #[serde(default)]: {why}"));
                if let Some(default) = fresh.pointer(&place).filter(|_| parent.is_empty()) {
                    assert_eq!(as_json(&loaded).pointer(&place), Some(default));
                }
            }
        }
    }
    check::<Save>();
    check::<Preferences>();
}

#[test]
fn the_version_has_no_default() {
    for text in [
        "{}",
        r#"{"version":0}"#,
        r#"{"version":-1}"#,
        r#"{"version":"1"}"#,
        r#"{"version":1.5}"#,
    ] {
        assert!(
            matches!(decode::<Save>(text), Err(Refusal::Garbled(why)) if why.contains("version")),
            "{text}"
        );
    }
}

#[test]
fn a_list_is_not_taken_for_a_struct() {
    let refusal = decode::<Preferences>(r#"{"version":1,"volumes":[]}"#).unwrap_err();
    assert!(
        matches!(&refusal, Refusal::Garbled(why) if why.contains("\"volumes\"")),
        "{refusal}"
    );
}
