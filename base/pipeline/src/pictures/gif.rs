//! GIF files, as browsers show them. Each frame is a patch on what the one before it left.

use super::super::Result;
use super::Animation;
use base_image::{Image, MAX_SIDE};
use gif::{ColorOutput, DecodeOptions, DecodingError, DisposalMethod, Frame, MemoryLimit, Repeat};
use std::num::NonZeroU64;

/// The bytes of the largest frame.
const MOST_BYTES: NonZeroU64 = NonZeroU64::new((MAX_SIDE * MAX_SIDE * 4) as u64).unwrap();

/// What a file says of itself, before any pixel is decoded.
struct Survey {
    frames: usize,
    /// A patch may be larger than the canvas.
    largest: [usize; 2],
    passes: usize,
}

pub fn decode(path: &str, bytes: &[u8]) -> Result<Animation> {
    let broken = |error| format!("{path}: not a readable GIF ({error}); export it again as GIF");
    let survey = survey(bytes).map_err(broken)?;
    super::check_limits(path, survey.frames, survey.largest)?;

    let mut decoder = options().read_info(bytes).map_err(broken)?;
    let [width, height] = [decoder.width(), decoder.height()].map(usize::from);
    if survey.frames == 0 || width == 0 || height == 0 {
        return Err(format!("{path}: has no pixels; export it again"));
    }
    let mut animation = Animation::new(survey.passes);
    let mut canvas = Image::blank(width, height);
    while let Some(patch) = decoder.read_next_frame().map_err(broken)? {
        let mut frame = canvas.clone();
        draw(&mut frame, patch);
        if patch.dispose != DisposalMethod::Previous {
            canvas = frame.clone();
        }
        if patch.dispose == DisposalMethod::Background {
            // Browsers clear it, whatever background colour the file names.
            clear(&mut canvas, patch);
        }
        animation.add(frame, u32::from(patch.delay) * 10);
    }
    Ok(animation)
}

fn options() -> DecodeOptions {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.set_memory_limit(MemoryLimit::Bytes(MOST_BYTES));
    options.allow_unknown_blocks(true);
    options
}

fn survey(bytes: &[u8]) -> std::result::Result<Survey, DecodingError> {
    let mut options = options();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes)?;
    let mut frames = 0;
    let mut width = decoder.width();
    let mut height = decoder.height();
    while let Some(patch) = decoder.next_frame_info()? {
        frames += 1;
        width = width.max(patch.width);
        height = height.max(patch.height);
    }
    Ok(Survey {
        frames,
        largest: [width.into(), height.into()],
        passes: match decoder.repeat() {
            Repeat::Infinite => 0,
            Repeat::Finite(repeats) => usize::from(repeats) + 1,
        },
    })
}

fn draw(canvas: &mut Image, patch: &Frame) {
    let rows = patch.buffer.chunks(usize::from(patch.width.max(1)) * 4);
    for (row, below) in rows.zip(rows_under(canvas, patch)) {
        for (pixel, below) in row.chunks(4).zip(below.chunks_mut(4)) {
            if pixel[3] > 0 {
                below.copy_from_slice(pixel);
            }
        }
    }
}

fn clear(canvas: &mut Image, patch: &Frame) {
    for row in rows_under(canvas, patch) {
        row.fill(0);
    }
}

/// The part of the canvas that `patch` covers.
fn rows_under<'a>(canvas: &'a mut Image, patch: &Frame) -> impl Iterator<Item = &'a mut [u8]> {
    let left = usize::from(patch.left).min(canvas.width);
    let right = (left + usize::from(patch.width)).min(canvas.width);
    let rows = canvas.rgba.chunks_mut(canvas.width * 4);
    rows.skip(patch.top.into())
        .take(patch.height.into())
        .map(move |row| &mut row[left * 4..right * 4])
}
