//! The colours of an indexed file. A chunk in any frame changes some of them from then on.

use super::bytes::{dword, string, word};

/// A pixel is one byte, so no later colour is ever drawn.
const COLOURS: usize = 256;
/// A flag of a colour.
const HAS_NAME: usize = 1;

#[derive(Clone)]
pub struct Palette {
    colours: [[u8; 4]; COLOURS],
    /// After a chunk of the new kind, those of the old kinds are only copies without opacity.
    is_new: bool,
}

impl Palette {
    pub const CLEAR: Self = Self {
        colours: [[0; 4]; COLOURS],
        is_new: false,
    };

    pub fn change(&mut self, chunk: &[u8]) -> Option<()> {
        self.is_new = true;
        let mut rest = chunk.get(20..)?;
        for index in dword(chunk, 4)?..=dword(chunk, 8)?.min(COLOURS - 1) {
            let entry = rest.split_off(..6)?;
            self.colours[index].copy_from_slice(&entry[2..]);
            if word(entry, 0)? & HAS_NAME != 0 {
                (_, rest) = string(rest, 0)?;
            }
        }
        Some(())
    }

    /// For a chunk of an old kind, whose channels run from 0 to `brightest`.
    pub fn change_old(&mut self, chunk: &[u8], brightest: usize) -> Option<()> {
        if self.is_new {
            return Some(());
        }
        let mut rest = chunk.get(2..)?;
        let mut index = 0;
        for _ in 0..word(chunk, 0)? {
            let packet = rest.split_off(..2)?;
            index += usize::from(packet[0]);
            let count = if packet[1] == 0 {
                COLOURS
            } else {
                packet[1].into()
            };
            for rgb in rest.split_off(..count * 3)?.chunks(3) {
                let channel = |at: usize| (usize::from(rgb[at]) * 255 / brightest) as u8;
                *self.colours.get_mut(index)? = [channel(0), channel(1), channel(2), u8::MAX];
                index += 1;
            }
        }
        Some(())
    }

    /// All of it, as the body of a chunk of the new kind.
    pub fn chunk(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for number in [COLOURS, 0, COLOURS - 1, 0, 0] {
            body.extend((number as u32).to_le_bytes());
        }
        for colour in &self.colours {
            body.extend([0, 0]);
            body.extend(colour);
        }
        body
    }
}
