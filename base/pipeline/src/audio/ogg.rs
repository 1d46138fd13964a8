//! Takes an Ogg file apart, whatever it holds.

use super::sound::cut_short;
use crate::Result;
use ogg::{Packet, PacketReader};
use std::io::Cursor;

const PAGE_HEADER_BYTES: usize = 27;
/// A page's flags are at this byte.
const FLAGS_AT: usize = 5;
const BEGINS_A_STREAM: u8 = 2;
const ENDS_A_STREAM: u8 = 4;

/// The files that were joined to make this one, of which there is usually one.
pub fn links(mut file: &[u8]) -> Result<Vec<&[u8]>> {
    let mut links = Vec::new();
    loop {
        let (link, rest) = file.split_at(link_length(file)?);
        links.push(link);
        // A tag may follow a link.
        match rest.windows(5).position(|bytes| bytes == b"OggS\0") {
            Some(next) => file = &rest[next..],
            None => return Ok(links),
        }
    }
}

fn link_length(file: &[u8]) -> Result<usize> {
    let mut length = 0;
    let mut last_flags = BEGINS_A_STREAM;
    while let Some(page) = first_page(&file[length..]) {
        // All of a link's streams begin before any goes on.
        if page[FLAGS_AT] & BEGINS_A_STREAM != 0 && last_flags & BEGINS_A_STREAM == 0 {
            return Ok(length);
        }
        last_flags = page[FLAGS_AT];
        length += page.len();
    }
    if length < file.len() && last_flags & ENDS_A_STREAM == 0 {
        return Err(cut_short());
    }
    Ok(length)
}

fn first_page(bytes: &[u8]) -> Option<&[u8]> {
    let (header, rest) = bytes.split_first_chunk::<PAGE_HEADER_BYTES>()?;
    let segments = rest.get(..header[PAGE_HEADER_BYTES - 1].into())?;
    let body: usize = segments.iter().map(|&length| usize::from(length)).sum();
    let page = bytes.get(..PAGE_HEADER_BYTES + segments.len() + body)?;
    page.starts_with(b"OggS").then_some(page)
}

/// Those of all its streams. Each page is held to its checksum.
pub fn packets(link: &[u8]) -> Result<Vec<Packet>> {
    let mut reader = PacketReader::new(Cursor::new(link));
    let mut packets = Vec::new();
    while let Some(packet) = reader.read_packet().map_err(|_| cut_short())? {
        packets.push(packet);
    }
    Ok(packets)
}
