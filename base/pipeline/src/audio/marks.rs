//! Finds the loop points and markers that an editor saved in a sound. The game plays and loops only
//! whole sounds, so any that are not at the ends get a warning.

use super::decode;
use super::format::Format;
use super::wav::{Chunk, number, word};
use symphonia::core::meta::{MetadataReader, MetadataRevision};
use symphonia::default::meta::Id3v2Reader;

const LOOP_POINTS: &str = "has loop points, but the game loops only a whole sound; \
    export the intro and the loop as two files, or clear the points";
const MARKERS: &str = "has markers, which the game does not get; \
    export each part as a file of its own, or clear the markers";

pub fn warning(format: Format, file: &[u8], frames: usize) -> Option<String> {
    // A loop's end may be given as its last frame, or as the one after.
    let is_inside = |frame: u32| frame > 0 && frame as usize + 1 < frames;
    let (loop_points, markers) = match format {
        Format::Wav => (wav_loop_points(file), wav_markers(file)),
        Format::Aiff if has_aiff_loop(file) => (aiff_markers(file), Vec::new()),
        Format::Aiff => (Vec::new(), aiff_markers(file)),
        Format::Ogg | Format::Flac | Format::Mp3 => (tagged_loop_points(format, file), Vec::new()),
    };
    if loop_points.into_iter().any(is_inside) {
        Some(LOOP_POINTS.into())
    } else if markers.into_iter().any(is_inside) {
        Some(MARKERS.into())
    } else {
        None
    }
}

/// The `smpl` chunk has 36 bytes about the instrument, and then 24 for each loop.
fn wav_loop_points(file: &[u8]) -> Vec<u32> {
    let loops = body_of(file, b"smpl").get(36..).unwrap_or_default();
    let count = number(body_of(file, b"smpl"), 28).unwrap_or_default();
    let loops = loops.chunks(24).take(count as usize);
    let ends = loops.flat_map(|one| [number(one, 8), number(one, 12)]);
    ends.flatten().collect()
}

/// The `cue ` chunk has a count, and then 24 bytes for each marker.
fn wav_markers(file: &[u8]) -> Vec<u32> {
    let markers = body_of(file, b"cue ").get(4..).unwrap_or_default();
    let frames = markers.chunks(24).filter_map(|one| number(one, 20));
    frames.collect()
}

/// The `INST` chunk says how the sound loops, between two of its markers.
fn has_aiff_loop(file: &[u8]) -> bool {
    word(body_of(file, b"INST"), 8).is_some_and(|mode| mode != 0)
}

/// The `MARK` chunk has a count, and then for each an id, a frame and a name of any length.
fn aiff_markers(file: &[u8]) -> Vec<u32> {
    let mut frames = Vec::new();
    let mut rest = body_of(file, b"MARK").get(2..).unwrap_or_default();
    while let &[_, _, a, b, c, d, name_length, ..] = rest {
        frames.push(u32::from_be_bytes([a, b, c, d]));
        let length = (7 + usize::from(name_length)).next_multiple_of(2);
        rest = rest.get(length..).unwrap_or_default();
    }
    frames
}

fn body_of<'a>(file: &'a [u8], name: &[u8; 4]) -> &'a [u8] {
    Chunk::find(file, name).map_or(&[], |chunk| chunk.body())
}

/// From tags such as `LOOPSTART`, `LOOPLENGTH` and `LOOP_END`.
fn tagged_loop_points(format: Format, file: &[u8]) -> Vec<u32> {
    let mut points = Vec::new();
    for tag in tags(format, file).map_or(Vec::new(), |tags| tags.media.tags) {
        // ID3 gives a name of one's own as a field of a general tag.
        let field = tag.raw.sub_fields.iter().flatten().next();
        let name = field.map_or(tag.raw.key.clone(), |field| field.value.to_string());
        let name = name.to_lowercase().replace(['_', '-'], "");
        if ["loopstart", "loopend", "looplength"].contains(&name.as_str()) {
            // What is not a number of frames is a time, and is taken to be inside the sound.
            points.push(tag.raw.value.to_string().trim().parse().unwrap_or(1));
        }
    }
    points
}

fn tags(format: Format, file: &[u8]) -> Option<MetadataRevision> {
    if format == Format::Mp3 {
        let mut reader = Id3v2Reader::try_new(decode::source(file), <_>::default()).ok()?;
        return Some(reader.read_all().ok()?.revision);
    }
    let mut reader = decode::open(file).ok()?;
    reader.metadata().skip_to_latest().cloned()
}
