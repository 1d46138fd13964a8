//! Making the first load smaller without changing what it does.

use anyhow::Result;
use flate2::{Compression, write::ZlibEncoder};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::collections::HashMap;
use std::io::Write;

/// No valid script has one of these beside a token that it would join.
const NEEDS_NO_SPACE: [char; 12] = ['{', '}', '(', ')', '[', ']', ',', ';', ':', '=', '&', '|'];

/// `xtask/web/lzma.js` unpacks it, and knows only these three settings.
pub fn lzma(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: 1,
        lp: 0,
        pb: 0,
        // Looking for the longest matches takes a twentieth off an atlas.
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..Default::default()
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// Drops comments, blank lines and spaces that part nothing. Every token is copied as it is, strings
/// included. Line breaks stay, because JavaScript may end a statement at one.
pub fn script(source: &str) -> Result<String> {
    let mut shrunk = String::new();
    let mut last_end = 0;
    for item in ress::Scanner::new(source) {
        let ress::Item { token, span, .. } = item?;
        if token.is_comment() || token.is_eof() {
            continue;
        }
        let gap = &source[last_end..span.start];
        let text = &source[span.start..span.end];
        let stands_apart = shrunk.ends_with(NEEDS_NO_SPACE) || text.starts_with(NEEDS_NO_SPACE);
        if !shrunk.is_empty() && gap.contains('\n') {
            shrunk.push('\n');
        } else if !shrunk.is_empty() && !gap.is_empty() && !stands_apart {
            shrunk.push(' ');
        }
        shrunk += text;
        last_end = span.end;
    }
    shrunk.push('\n');
    Ok(shrunk)
}

/// A picture, with a palette if it can have one.
pub fn png(file: Vec<u8>) -> Result<Vec<u8>> {
    Ok(with_palette(&file, Compression::best())?.unwrap_or(file))
}

/// An atlas page, and its file's extension. Pixel art packs a quarter smaller with LZMA than
/// with PNG's own compression. Full colour would take the page too long to unpack.
pub fn atlas(file: Vec<u8>) -> Result<(Vec<u8>, &'static str)> {
    match with_palette(&file, Compression::none())? {
        Some(indexed) => Ok((lzma(&indexed)?, "png.lzma")),
        None => Ok((file, "png")),
    }
}

/// `None` unless it is RGBA, and 256 colours are enough for every pixel to stay as it is.
fn with_palette(file: &[u8], compression: Compression) -> Result<Option<Vec<u8>>> {
    let mut reader = png::Decoder::new(file).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size()];
    let png::OutputInfo {
        width,
        height,
        color_type: png::ColorType::Rgba,
        ..
    } = reader.next_frame(&mut rgba)?
    else {
        return Ok(None);
    };
    let mut known = HashMap::new();
    let mut palette = Vec::new();
    let mut opacities = Vec::new();
    let mut indices = Vec::new();
    for run in rgba.as_chunks::<4>().0.chunk_by(PartialEq::eq) {
        let colour @ [red, green, blue, opacity] = run[0];
        let next_index = known.len();
        let index = *known.entry(colour).or_insert(next_index);
        if index == next_index {
            palette.extend([red, green, blue]);
            opacities.push(opacity);
        }
        let Ok(index) = u8::try_from(index) else {
            return Ok(None);
        };
        indices.resize(indices.len() + run.len(), index);
    }
    let mut rows = ZlibEncoder::new(Vec::new(), compression);
    for row in indices.chunks(width as usize) {
        rows.write_all(&[png::FilterType::NoFilter as u8])?;
        rows.write_all(row)?;
    }
    let mut indexed = Vec::new();
    let mut encoder = png::Encoder::new(&mut indexed, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_trns(opacities);
    encoder
        .write_header()?
        .write_chunk(png::chunk::IDAT, &rows.finish()?)?;
    Ok(Some(indexed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_indentation_go_and_line_breaks_stay() {
        let source = "/**\r\n * a\r\n */\r\n\r\n  x = 2\n    * 3 // b\n/* c */ get('//d') /*\n*/ e";
        assert_eq!(script(source).unwrap(), "x=2\n* 3\nget('//d')\ne\n");
    }

    #[test]
    fn strings_and_patterns_stay_as_they_are() {
        for source in [
            "a=`one\n\n  // two ${b ? `/* é */\n `:'`'}\n  three`;\n",
            "a='one \\\n   // two';\n",
            "if(a)return /[/\"]  b\\/*/.test(c / d / e);\n",
            "a=b + +c?.d ?? 1_000n;\n",
        ] {
            assert_eq!(script(source).unwrap(), source);
        }
    }

    #[test]
    fn a_string_that_never_ends_is_an_error() {
        assert!(script("a = 'b\nc").is_err());
    }

    #[test]
    fn every_pixel_survives_with_or_without_a_palette() {
        for (colours, kind) in [
            (256_u32, png::ColorType::Indexed),
            (257, png::ColorType::Rgba),
        ] {
            let pixels: Vec<u8> = (0..colours)
                .flat_map(|n| [n.wrapping_mul(0x9e37_79b9).to_le_bytes(); 2])
                .flatten()
                .collect();
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, colours, 2);
            encoder.set_color(png::ColorType::Rgba);
            encoder
                .write_header()
                .unwrap()
                .write_image_data(&pixels)
                .unwrap();

            let shrunk = png(file).unwrap();
            let mut decoder = png::Decoder::new(shrunk.as_slice());
            decoder.set_transformations(png::Transformations::EXPAND);
            let mut reader = decoder.read_info().unwrap();
            let mut decoded = vec![0; pixels.len()];
            reader.next_frame(&mut decoded).unwrap();
            assert_eq!((reader.info().color_type, decoded), (kind, pixels));
        }
    }
}
