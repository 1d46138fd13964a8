//! Aseprite's own files: flattened, and with `@layers` in the name, layer by layer as well.

mod bytes;
mod chunks;
mod flatten;
mod palette;

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::{self, Art, Style};
use super::import::{self, Import, Timeline};
use base_image::Image;
use chunks::Document;
use flatten::flatten;
use std::collections::BTreeSet;

/// Each may be drawn apart, with all that it holds.
const MOST_LAYERS: usize = 1024;

pub fn read(job: &mut Job, asset: &Asset, style: Style) -> Result<Import> {
    let path = &asset.path;
    let bytes = job.read(path)?;
    let document = open(path, &bytes)?;

    // `None` is the whole picture.
    let mut parts = vec![None];
    let mut name = asset.name.as_str();
    if let Some((stem, request)) = name.rsplit_once('@')
        && request.eq_ignore_ascii_case("layers")
    {
        name = stem;
        let places = 0..document.layers.len();
        parts.extend(
            places
                .filter(|&place| !document.layers[place].is_reference())
                .map(Some),
        );
    }
    pictures::check_limits(path, parts.len() * document.frames.len(), document.size)?;

    let mut layers = Vec::new();
    for &part in &parts {
        let shown = shown_in(path, &document, part)?;
        let mut arts = Vec::new();
        for frame in &document.frames {
            let image = flatten(path, &document, frame, &shown)?;
            arts.push(Art::prepare(job, image, style)?);
        }
        layers.push((format!("{name}{}", full_name(&document, part)), arts));
    }
    let losses = losses(&document, &parts);
    let mut import = Import::animated(path, layers, timeline(document, name));
    for loss in losses {
        import.leave_out(&loss);
    }
    Ok(import)
}

/// For a tileset.
pub fn first_frame(path: &str, bytes: &[u8]) -> Result<Image> {
    let document = open(path, bytes)?;
    let shown = shown_in(path, &document, None)?;
    flatten(path, &document, &document.frames[0], &shown)
}

fn open<'a>(path: &str, bytes: &'a [u8]) -> Result<Document<'a>> {
    let unreadable = || broken(path, "it is cut short, or something else");
    let (frames, size) = Document::survey(bytes).ok_or_else(unreadable)?;
    pictures::check_limits(path, frames, size)?;
    let document = Document::parse(bytes).ok_or_else(unreadable)?;
    if document.layers.len() > MOST_LAYERS {
        return Err(format!(
            "{path}: is over the limit of {MOST_LAYERS} layers; merge some"
        ));
    }
    Ok(document)
}

/// The layers that draw `part`: itself, even if it is hidden, and the visible ones that it holds.
fn shown_in(path: &str, document: &Document, part: Option<usize>) -> Result<BTreeSet<usize>> {
    let mut shown = BTreeSet::new();
    for (place, layer) in document.layers.iter().enumerate() {
        let is_held = layer.group == part || layer.group.is_some_and(|it| shown.contains(&it));
        if Some(place) == part || (is_held && layer.is_visible() && !layer.is_reference()) {
            shown.insert(place);
            let is_plain = layer.is_opaque() && !layer.has_blend_mode();
            if layer.is_group() && document.composes_groups() && !is_plain {
                return Err(format!(
                    "{path}: the group {:?} has its own opacity or blend mode; flatten that group",
                    layer.name
                ));
            }
        }
    }
    Ok(shown)
}

/// The names of a layer's groups and its own, each after a space.
fn full_name(document: &Document, mut layer: Option<usize>) -> String {
    let mut name = String::new();
    while let Some(place) = layer {
        name = format!(" {}{name}", document.layers[place].name);
        layer = document.layers[place].group;
    }
    name
}

fn timeline(document: Document, name: &str) -> Timeline {
    let times: Vec<_> = document.frames.iter().map(|frame| frame.ms).collect();
    let mut timeline = Timeline::of(&times);
    timeline.tags = document.tags;
    timeline.slices = document.slices;
    for slice in &mut timeline.slices {
        slice.name = format!("{name} {}", slice.name);
    }
    timeline
}

/// What the game will not get, each with its cure.
fn losses(document: &Document, parts: &[Option<usize>]) -> Vec<String> {
    let mut losses = Vec::new();
    if document.has_user_data {
        losses.push(import::USER_DATA.into());
    }
    if !document.has_square_pixels() {
        losses.push("its pixel ratio is not kept; set it to 1:1, and resize the sprite".into());
    }
    for layer in parts.iter().flatten().map(|&place| &document.layers[place]) {
        if layer.has_blend_mode() && !layer.is_group() {
            losses.push(format!(
                "the layer {:?} loses its blend mode when it is drawn apart; \
                 merge it down, or set it to Normal",
                layer.name
            ));
        }
    }
    losses
}

fn broken(path: &str, cause: impl std::fmt::Display) -> String {
    format!("{path}: not a readable Aseprite file ({cause}); save it again, or export it as PNG")
}
