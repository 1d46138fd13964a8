//! Shapes words with HarfRust, which is HarfBuzz's own port to Rust.

use super::super::letters::is_a_complex_letter;
use super::{Cluster, Phrase};
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use std::collections::{BTreeMap, BTreeSet};
use unicode_linebreak::{BreakClass, break_property};

struct Shaper<'a> {
    font: &'a Font,
    shaper: ShaperFont<'a, 'a>,
    units_an_em: f32,
    /// Making one takes longer than shaping a word.
    plans: Vec<(Script, ShapePlan)>,
    segmenter: LineSegmenterBorrowed<'static>,
}

/// Each word's clusters, and each phrase's if they are not just its words' in a row.
/// `None` if the font cannot be read.
pub fn shape_all(
    file: Vec<u8>,
    phrases: &BTreeSet<&Phrase>,
) -> Option<BTreeMap<String, Vec<Cluster>>> {
    let units_an_em = ttf_parser::Face::parse(&file, 0)
        .ok()?
        .units_per_em()
        .into();
    let font = Font::new(file, 0)?;
    let mut shaper = Shaper {
        font: &font,
        shaper: ShaperFont::new(&font),
        units_an_em,
        plans: Vec::new(),
        segmenter: LineSegmenter::new_dictionary(Default::default()),
    };
    let mut shaped = BTreeMap::<String, Vec<Cluster>>::new();
    for phrase in phrases {
        let (script, direction) = script_of(phrase.whole)?;
        let mut in_a_row = Vec::new();
        for &piece in &phrase.pieces {
            if !shaped.contains_key(piece) {
                shaped.insert(piece.into(), shaper.shape(piece, script, direction)?);
            }
            in_a_row.extend_from_slice(&shaped[piece]);
        }
        if phrase.pieces.len() > 1 {
            let whole = shaper.shape(phrase.whole, script, direction)?;
            if whole != in_a_row {
                shaped.insert(phrase.whole.into(), whole);
            }
        }
    }
    shaped.retain(|text, clusters| text.contains(is_a_complex_letter) && !clusters.is_empty());
    Some(shaped)
}

fn script_of(text: &str) -> Option<(Script, Direction)> {
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    Some((
        buffer.script().unwrap_or(Script::COMMON),
        buffer.direction(),
    ))
}

impl Shaper<'_> {
    /// The clusters are in the order of reading.
    fn shape(&mut self, text: &str, script: Script, direction: Direction) -> Option<Vec<Cluster>> {
        if !self.plans.iter().any(|(known, _)| *known == script) {
            let plan = ShapePlan::new(self.font, direction, Some(script), None, &[]);
            self.plans.push((script, plan));
        }
        let (_, plan) = self.plans.iter().find(|(known, _)| *known == script)?;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_script(Some(script));
        buffer.set_direction(direction);
        harfrust::shape(
            &self.shaper,
            &mut buffer,
            ShapeOptions::new().plan(Some(plan)),
        )
        .ok()?;

        let word_starts = self.word_starts(text);
        let ems = |units: i32| units as f32 / self.units_an_em;
        let mut clusters = BTreeMap::new();
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let cluster = clusters.entry(start).or_insert(Cluster {
                letters: 0,
                advance: 0.0,
                begins_a_word: word_starts.contains(&start),
                glyphs: Vec::new(),
            });
            let offset = [cluster.advance + ems(place.x_offset), ems(-place.y_offset)];
            cluster.glyphs.push((info.glyph_id as u16, offset));
            cluster.advance += ems(place.x_advance);
        }
        let mut end = text.len();
        for (&start, cluster) in clusters.iter_mut().rev() {
            cluster.letters = text[start..end].chars().count();
            end = start;
        }
        Some(clusters.into_values().collect())
    }

    /// Only a dictionary can tell where the words of Thai, Lao, Khmer or Burmese begin.
    fn word_starts(&self, text: &str) -> Vec<usize> {
        let has_no_spaces = |c: char| break_property(c as u32) == BreakClass::ComplexContext;
        if !text.contains(has_no_spaces) {
            return Vec::new();
        }
        let starts = self.segmenter.segment_str(text);
        starts
            .filter(|&at| text[..at].ends_with(has_no_spaces))
            .collect()
    }
}
