//! Making the first load smaller without changing what it does.

use anyhow::Result;
use flate2::{Compression, write::ZlibEncoder};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::collections::HashMap;
use std::io::Write;

/// No valid script has one of these beside a token that it would join.
const NEEDS_NO_SPACE: [char; 12] = ['{', '}', '(', ')', '[', ']', ',', ';', ':', '=', '&', '|'];

/// More bytes of pixels than this would take the page too long to unpack.
const MOST_TO_UNPACK: usize = 4 << 20;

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
    match Pixels::read(&file)?.and_then(|pixels| pixels.with_palette()) {
        Some(indexed) => indexed.to_png(Compression::best()),
        None => Ok(file),
    }
}

/// An atlas page, and its file's extension. LZMA packs it a quarter to a third smaller than PNG's
/// own compression does.
pub fn atlas(file: Vec<u8>) -> Result<(Vec<u8>, &'static str)> {
    let pixels = Pixels::read(&file)?.map(|pixels| pixels.with_palette().unwrap_or(pixels));
    match pixels.filter(|pixels| pixels.bytes.len() <= MOST_TO_UNPACK) {
        Some(pixels) => Ok((lzma(&pixels.to_png(Compression::none())?)?, "png.lzma")),
        None => Ok((file, "png")),
    }
}

struct Pixels {
    width: u32,
    height: u32,
    /// Four a pixel, or with a palette, one.
    bytes: Vec<u8>,
    palette: Option<Vec<[u8; 4]>>,
}

impl Pixels {
    /// `None` unless it is RGBA.
    fn read(file: &[u8]) -> Result<Option<Self>> {
        let mut reader = png::Decoder::new(file).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes)?;
        Ok((frame.color_type == png::ColorType::Rgba).then_some(Self {
            width: frame.width,
            height: frame.height,
            bytes,
            palette: None,
        }))
    }

    /// `None` unless 256 colours are enough for every pixel to stay as it is.
    fn with_palette(&self) -> Option<Self> {
        let mut known = HashMap::new();
        let mut palette = Vec::new();
        let mut indices = Vec::new();
        for run in self.bytes.as_chunks::<4>().0.chunk_by(PartialEq::eq) {
            let index = *known.entry(run[0]).or_insert(palette.len());
            if index == palette.len() {
                palette.push(run[0]);
            }
            indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
        }
        Some(Self {
            bytes: indices,
            palette: Some(palette),
            ..*self
        })
    }

    fn to_png(&self, compression: Compression) -> Result<Vec<u8>> {
        let mut rows = ZlibEncoder::new(Vec::new(), compression);
        for row in self.bytes.chunks(self.bytes.len() / self.height as usize) {
            rows.write_all(&[png::FilterType::NoFilter as u8])?;
            rows.write_all(row)?;
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        if let Some(palette) = &self.palette {
            let colours = palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]);
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(colours));
            encoder.set_trns(Vec::from_iter(palette.iter().map(|colour| colour[3])));
        } else {
            encoder.set_color(png::ColorType::Rgba);
        }
        encoder
            .write_header()?
            .write_chunk(png::chunk::IDAT, &rows.finish()?)?;
        Ok(file)
    }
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

            let (packed, _) = atlas(file.clone()).unwrap();
            let mut unpacked = Vec::new();
            let reader = lzma_rust2::LzmaReader::new_mem_limit(&packed[..], u32::MAX, None);
            std::io::copy(&mut reader.unwrap(), &mut unpacked).unwrap();

            for shrunk in [png(file).unwrap(), unpacked] {
                let mut decoder = png::Decoder::new(shrunk.as_slice());
                decoder.set_transformations(png::Transformations::EXPAND);
                let mut reader = decoder.read_info().unwrap();
                let mut decoded = vec![0; pixels.len()];
                reader.next_frame(&mut decoded).unwrap();
                assert_eq!((reader.info().color_type, &decoded), (kind, &pixels));
            }
        }
    }
}
