//! The `SfxSet` keys.

use crate::Result;
use crate::files::Asset;
use crate::keys::{Keys, identifier, lines, split_number};
use crate::values::Values;
use std::collections::BTreeMap;

/// `hit_0.wav`, `hit_1.wav`… are also `SfxSet::Hit`. Each effect comes with its key.
pub fn declare(effects: &[(Asset, String)], values: &mut Values) -> Result<String> {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for (effect, key) in effects {
        if let Some((stem, _)) = split_number(&effect.name)
            && let Ok(set) = identifier(stem, &effect.path)
        {
            series
                .entry(set)
                .or_default()
                .push((stem, &effect.path, key));
        }
    }

    let mut sets = Keys::new("SfxSet");
    for members in series.into_values().filter(|members| members.len() > 1) {
        let list: String = members
            .iter()
            .map(|(_, _, key)| format!("SfxId::of(Sfx::{key}), "))
            .collect();
        let (stem, path, _) = members[0];
        sets.add(stem, path, list)?;
    }
    let members = lines(sets.iter(), |(_, members)| format!("&[{members}],"));
    values.add_list("SFX_SETS", "&[SfxId]", &members);
    Ok(sets.declare(
        "Effects whose names differ only in a trailing number.",
        values,
    ))
}
