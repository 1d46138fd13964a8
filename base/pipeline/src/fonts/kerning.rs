//! How much closer a font sets each pair of letters, from its GPOS table or its older kern table.

use super::field;
use std::collections::BTreeSet;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// A smooth game's adjustments are stored in these parts of an em.
const PARTS_AN_EM: f32 = 256.0;
/// Nobody sees less, and such pairs are many.
const LEAST: i8 = 3;

/// Two letters, and what is added between them.
pub type Pair = (char, char, i8);

/// What an adjustment of 1 stands for, in pixels of the atlas.
pub fn unit(is_smooth: bool) -> f32 {
    if is_smooth {
        field::EM / PARTS_AN_EM
    } else {
        1.0
    }
}

/// Sorted, if `glyphs` is.
pub fn pairs(face: &Face, glyphs: &[(char, GlyphId)]) -> Vec<Pair> {
    let lookups = lookups(face);
    let scale = PARTS_AN_EM / f32::from(face.units_per_em());
    let mut pairs = Vec::new();
    for &(left_letter, left) in glyphs {
        let mut units = vec![0.0; glyphs.len()];
        if lookups.is_empty() {
            add_from_kern(face, left, glyphs, &mut units);
        }
        for lookup in &lookups {
            add_from_lookup(lookup, left, glyphs, &mut units);
        }
        for (&(right_letter, _), units) in glyphs.iter().zip(units) {
            let parts = (units * scale).round() as i8;
            if parts.saturating_abs() >= LEAST {
                pairs.push((left_letter, right_letter, parts));
            }
        }
    }
    pairs
}

/// Five bytes a pair: the two letters' places in `characters`, big-endian, and the adjustment.
pub fn table(pairs: &[Pair], characters: &[char]) -> Vec<u8> {
    let place = |letter| u16::try_from(characters.binary_search(letter).ok()?).ok();
    let mut table = Vec::new();
    for (left, right, parts) in pairs {
        if let (Some(left), Some(right)) = (place(left), place(right)) {
            table.extend(left.to_be_bytes());
            table.extend(right.to_be_bytes());
            table.push(*parts as u8);
        }
    }
    table
}

/// The pair tables of each lookup that the `kern` feature names, for any script.
fn lookups<'a>(face: &Face<'a>) -> Vec<Vec<PairAdjustment<'a>>> {
    let Some(gpos) = face.tables().gpos else {
        return Vec::new();
    };
    let features = gpos.features.into_iter();
    let numbers: BTreeSet<_> = features
        .filter(|feature| feature.tag == Tag::from_bytes(b"kern"))
        .flat_map(|feature| feature.lookup_indices)
        .collect();
    let mut lookups = Vec::new();
    for lookup in numbers.into_iter().filter_map(|at| gpos.lookups.get(at)) {
        let mut pairs = Vec::new();
        for table in lookup.subtables.into_iter() {
            if let PositioningSubtable::Pair(pair) = table {
                pairs.push(pair);
            }
        }
        lookups.push(pairs);
    }
    lookups
}

/// Within a lookup, the first table that has a pair decides it.
fn add_from_lookup(
    lookup: &[PairAdjustment],
    left: GlyphId,
    rights: &[(char, GlyphId)],
    units: &mut [f32],
) {
    let mut found = vec![None; rights.len()];
    for table in lookup {
        let Some(row) = table.coverage().get(left) else {
            continue;
        };
        match table {
            PairAdjustment::Format1 { sets, .. } => {
                let Some(set) = sets.get(row) else { continue };
                for (found, &(_, right)) in found.iter_mut().zip(rights) {
                    *found = found.or_else(|| set.get(right));
                }
            }
            PairAdjustment::Format2 {
                classes, matrix, ..
            } => {
                let class = classes.0.get(left);
                for (found, &(_, right)) in found.iter_mut().zip(rights) {
                    *found = found.or_else(|| matrix.get((class, classes.1.get(right))));
                }
            }
        }
    }
    for (units, found) in units.iter_mut().zip(found) {
        if let Some((of_left, _)) = found {
            *units += f32::from(of_left.x_advance);
        }
    }
}

fn add_from_kern(face: &Face, left: GlyphId, rights: &[(char, GlyphId)], units: &mut [f32]) {
    let Some(kern) = face.tables().kern else {
        return;
    };
    for table in kern.subtables {
        if table.horizontal && !table.has_cross_stream {
            for (units, &(_, right)) in units.iter_mut().zip(rights) {
                *units += f32::from(table.glyphs_kerning(left, right).unwrap_or(0));
            }
        }
    }
}
