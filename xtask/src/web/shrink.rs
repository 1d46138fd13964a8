//! Making the first load smaller without changing what it does.

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::collections::HashMap;
use std::io::Write;

/// `xtask/web/lzma.js` unpacks it, and knows only these three settings.
pub fn wasm(wasm: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: 3,
        lp: 0,
        pb: 0,
        ..Default::default()
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}

/// Drops indentation, blank lines and the comments that have lines to themselves.
/// It parses nothing, so a string must not span lines.
pub fn script(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        in_comment |= line.starts_with("/*");
        let is_comment = in_comment
            && line
                .split_once("*/")
                .is_none_or(|(_, rest)| rest.is_empty());
        in_comment &= !line.contains("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    source
        .lines()
        .map(str::trim)
        .filter(is_code)
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Gives an RGBA picture a palette, if 256 colours are enough for every pixel to stay as it is.
pub fn png(file: Vec<u8>) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(file.as_slice()).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size()];
    let png::OutputInfo {
        width,
        height,
        color_type: png::ColorType::Rgba,
        ..
    } = reader.next_frame(&mut rgba)?
    else {
        return Ok(file);
    };
    let (mut known, mut palette, mut opacities, mut indices) =
        (HashMap::new(), Vec::new(), Vec::new(), Vec::new());
    for run in rgba.as_chunks::<4>().0.chunk_by(PartialEq::eq) {
        let index = *known.entry(run[0]).or_insert_with(|| {
            palette.extend(&run[0][..3]);
            opacities.push(run[0][3]);
            opacities.len() - 1
        });
        let Ok(index) = u8::try_from(index) else {
            return Ok(file);
        };
        indices.resize(indices.len() + run.len(), index);
    }
    let mut indexed = Vec::new();
    let mut encoder = png::Encoder::new(&mut indexed, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_trns(opacities);
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(indexed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_of_comment_go() {
        let source = "/**\r\n * a\r\n */\r\n  // b\r\n\r\n  x = 2\n    * 3; // c\n/* d */\n/* e */ get('//f');\n";
        assert_eq!(script(source), "x = 2\n* 3; // c\n/* e */ get('//f');\n");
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
            let (mut reader, mut decoded) = (decoder.read_info().unwrap(), vec![0; pixels.len()]);
            reader.next_frame(&mut decoded).unwrap();
            assert_eq!((reader.info().color_type, decoded), (kind, pixels));
        }
    }
}
