//! Tells a sound file's format by its first bytes, as its extension may be wrong.

use super::wav;
use crate::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Wav,
    Aiff,
    Ogg,
    Flac,
    Mp3,
}

/// The format, and the file without the ID3 tags that some programs put in front of any format.
pub fn identify(file: &[u8]) -> Result<(Format, &[u8])> {
    let body = without_id3(file);
    if let Some(mp3) = wav::mp3_inside(body) {
        return Ok((Format::Mp3, mp3));
    }
    let has = |at: usize, text: &[u8]| body.get(at..at + text.len()) == Some(text);
    let format = match body {
        [] => return Err(no_sound()),
        [b'R', b'I', b'F', b'F', ..] | [b'R', b'F', b'6', b'4', ..] => Format::Wav,
        [b'F', b'O', b'R', b'M', ..] => Format::Aiff,
        [b'f', b'L', b'a', b'C', ..] => Format::Flac,
        _ if has(0, b"OggS") && has(28, b"OpusHead") => return Err(unsupported("Opus")),
        _ if has(0, b"OggS") => Format::Ogg,
        _ if has(4, b"ftyp") => return Err(unsupported("AAC or another MP4 format")),
        [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => return Err(unsupported("AAC")),
        [0x30, 0x26, 0xb2, 0x75, ..] => return Err(unsupported("WMA")),
        [0x1a, 0x45, 0xdf, 0xa3, ..] => return Err(unsupported("WebM or Matroska")),
        _ if has(0, b"version https://git-lfs") => {
            return Err("only stands for a file in Git LFS; run git lfs pull".into());
        }
        // It has no header, and its first frame may be anywhere.
        _ => Format::Mp3,
    };
    Ok((format, body))
}

pub fn no_sound() -> String {
    "holds no sound; export it again".into()
}

fn unsupported(format: &str) -> String {
    format!("holds {format}, which the game cannot play; export it as Ogg Vorbis")
}

fn without_id3(mut file: &[u8]) -> &[u8] {
    const HAS_FOOTER: u8 = 0x10;
    while let &[b'I', b'D', b'3', _, _, flags, a, b, c, d, ref rest @ ..] = file {
        // Seven bits of each byte count.
        let size = [a, b, c, d].into_iter();
        let size = size.fold(0, |size, byte| size << 7 | usize::from(byte));
        let footer = if flags & HAS_FOOTER == 0 { 0 } else { 10 };
        file = rest.get(size + footer..).unwrap_or_default();
    }
    file
}
