//! Shapes the words that need it, and writes each font's table of them for
//! `base/runtime/src/pack/shaped.rs`.

use super::face::{Face, numbered};
use super::oven::{Oven, Placed};
use super::shaping::{self, Cluster};
use super::{lending, phrases};
use crate::{Build, Result, keys, panics};
use std::collections::{BTreeMap, BTreeSet};

/// Lengths are stored in these parts of a pixel of the atlas.
const PARTS_A_PIXEL: f32 = 32.0;

/// The words that one font takes from one face, by their spelling.
pub struct Loan {
    face: usize,
    words: BTreeMap<String, Vec<Cluster>>,
}

/// The words of `strings` as the font with these `lenders` draws them. Each string is given with its
/// origin. The faces gain the glyphs that the words use.
pub(in super::super) fn shape(
    build: &mut Build,
    strings: &[(String, String)],
    faces: &mut [Face],
    lenders: &[usize],
) -> Result<Vec<Loan>> {
    let mut found = Vec::new();
    for (origin, text) in strings {
        let phrases = phrases::find(text, faces, lenders);
        found.extend(phrases.map_err(|problem| format!("{origin}: {problem}"))?);
    }
    let mut loans = Vec::new();
    for face in BTreeSet::from_iter(found.iter().map(|(face, _)| *face)) {
        let own = found.iter().filter(|(own, _)| *own == face);
        let own: BTreeSet<_> = own.map(|(_, phrase)| phrase).collect();
        let path = faces[face].origin.clone();
        let words = build.cache.get(&format!("{path} {own:?}"), |job| {
            let unreadable =
                || format!("{path}: its tables for shaping are damaged; use another font");
            panics::catch(&path, || {
                shaping::shape_all(job.read(&path)?, &own).ok_or_else(unreadable)
            })
        })?;
        let glyphs = words.values().flatten().flat_map(|cluster| &cluster.glyphs);
        faces[face].add_glyphs(build, &glyphs.map(|(id, _)| numbered(*id)).collect())?;
        loans.push(Loan { face, words });
    }
    Ok(loans)
}

/// One font's `Lexicon`, as it is written.
#[derive(Default)]
struct Table {
    /// The code of each, by its spelling.
    words: BTreeMap<String, String>,
    pictures: Vec<String>,
    /// By a face and a glyph's number in it.
    places: BTreeMap<(usize, u16), u16>,
    reaches: Vec<[f32; 2]>,
}

/// The code for the lexicon of `faces[own]`.
pub fn code(oven: &mut Oven, faces: &[Face], own: usize, loans: &[Loan]) -> String {
    let font = &faces[own];
    let mut table = Table::default();
    for (lender, loan) in loans.iter().enumerate() {
        let face = &faces[loan.face];
        let em = face.em.unwrap_or_default() * lending::growth(face, font);
        let mut reach = [0.0_f32; 2];
        for (spelling, clusters) in &loan.words {
            let mut bytes = Vec::new();
            let mut pen = 0.0;
            for cluster in clusters {
                // The pen is rounded, and not each advance, so that no error adds up along a word.
                let start = parts(pen);
                pen += cluster.advance * em;
                for (index, &(id, offset)) in cluster.glyphs.iter().enumerate() {
                    let placed = oven.glyph(own, loan.face, numbered(id));
                    let picture = table.picture(loan.face, id, placed, font);
                    let [above, below] = placed.reach(offset[1] * em, font);
                    reach = [reach[0].max(above), reach[1].max(below)];
                    bytes.extend(picture.to_be_bytes());
                    bytes.extend(
                        offset
                            .iter()
                            .flat_map(|ems| (parts(ems * em) as i16).to_be_bytes()),
                    );
                    if index == 0 {
                        bytes.extend(((parts(pen) - start) as i16).to_be_bytes());
                        bytes.push(cluster.letters.min(u8::MAX.into()) as u8);
                        bytes.push(cluster.begins_a_word.into());
                    } else {
                        bytes.extend([0; 4]);
                    }
                }
            }
            let glyphs = bytes.escape_ascii();
            let word = format!(
                "Word {{ spelling: {spelling:?}, lender: {lender}, glyphs: b\"{glyphs}\" }},"
            );
            table.words.insert(spelling.clone(), word);
        }
        table.reaches.push(reach);
    }
    format!(
        "Lexicon {{ reaches: &{:?}, pictures: &[\n{}], words: &[\n{}] }}",
        table.reaches,
        keys::lines(table.pictures, |picture| picture),
        keys::lines(table.words.into_values(), |word| word),
    )
}

impl Table {
    fn picture(&mut self, face: usize, id: u16, placed: &Placed, font: &Face) -> u16 {
        *self.places.entry((face, id)).or_insert_with(|| {
            self.pictures
                .push(format!("({id}, {}),", placed.code(font)));
            (self.pictures.len() - 1) as u16
        })
    }
}

fn parts(pixels: f32) -> f32 {
    (pixels * PARTS_A_PIXEL).round()
}
