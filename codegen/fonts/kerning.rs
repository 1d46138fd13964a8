//! How much closer a font sets each pair of letters, from its GPOS table or its older kern table.

use std::collections::BTreeSet;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// Adjustments are stored in these parts of an em.
pub const PARTS_AN_EM: f32 = 256.0;
/// Nobody sees less, and such pairs are many.
const LEAST: i8 = 3;

/// Five bytes a pair, sorted: the two letters' places in `glyphs`, big-endian, and the adjustment.
pub fn table(face: &Face, glyphs: &[Option<GlyphId>]) -> Vec<u8> {
    let lookups = lookups(face);
    let scale = PARTS_AN_EM / f32::from(face.units_per_em());
    let numbered = (0..=u16::MAX).zip(glyphs);
    let present: Vec<_> = numbered
        .filter_map(|(place, &glyph)| Some((place, glyph?)))
        .collect();

    let mut table = Vec::new();
    for &(left_place, left) in &present {
        let mut units = vec![0.0; present.len()];
        if lookups.is_empty() {
            add_from_kern(face, left, &present, &mut units);
        }
        for lookup in &lookups {
            add_from_lookup(lookup, left, &present, &mut units);
        }
        for (&(right_place, _), units) in present.iter().zip(units) {
            let parts = (units * scale).round() as i8;
            if parts.saturating_abs() >= LEAST {
                table.extend(left_place.to_be_bytes());
                table.extend(right_place.to_be_bytes());
                table.push(parts as u8);
            }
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
    rights: &[(u16, GlyphId)],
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

fn add_from_kern(face: &Face, left: GlyphId, rights: &[(u16, GlyphId)], units: &mut [f32]) {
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
