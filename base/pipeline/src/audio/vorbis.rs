//! Ogg Vorbis as the game gets it: one stream that starts at zero, has no empty packet, and is
//! marked where it ends. The game decodes it with lewton, and so does this. symphonia 0.6 would let
//! the channels of a 5.1 file leak into each other.

use super::pcm::{self, Pcm};
use super::sound::{self, Sound, check_length, check_rate, cut_short, unreadable};
use super::surround;
use crate::Result;
use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{self, IdentHeader, SetupHeader};
use lewton::samples::{InterleavedSamples, Samples};
use ogg::{Packet, PacketWriteEndInfo, PacketWriter};

/// The format, the comments and the codebooks.
const HEADERS: usize = 3;
const NO_COMMENTS: &[u8] = b"\x03vorbis\0\0\0\0\0\0\0\0\x01";
/// Comments longer than this hold a cover picture.
const MOST_COMMENT_BYTES: usize = 4096;
/// An encoder pads the last packet, which has at most this many frames.
const MOST_PADDING: i64 = 4096;
const PACKETS_PER_PAGE: usize = 32;

pub struct Vorbis {
    format: IdentHeader,
    setup: SetupHeader,
    packets: Vec<Packet>,
    /// How many packets the file has, with any that are not in `packets`.
    packets_saved: usize,
    /// How many frames there are by the end of each packet.
    ends: Vec<i64>,
}

impl Vorbis {
    /// `None` if the link holds something else.
    pub fn read(link: &[u8]) -> Result<Option<Self>> {
        let mut packets = super::ogg::packets(link)?;
        let packets_saved = packets.len();
        // Another stream may hold a cover picture.
        let is_vorbis = |packet: &&Packet| packet.data.starts_with(b"\x01vorbis");
        let Some(stream) = packets.iter().find(is_vorbis).map(Packet::stream_serial) else {
            return Ok(None);
        };
        packets.retain(|packet| packet.stream_serial() == stream && !packet.data.is_empty());
        let [format, _, codebooks, _, ..] = &packets[..] else {
            return Err(cut_short());
        };
        let format = header::read_header_ident(&format.data).map_err(unreadable)?;
        let sizes = (format.blocksize_0, format.blocksize_1);
        let setup = header::read_header_setup(&codebooks.data, format.audio_channels, sizes);
        let mut vorbis = Self {
            format,
            setup: setup.map_err(unreadable)?,
            packets,
            packets_saved,
            ends: vec![0; HEADERS],
        };
        vorbis.measure()?;
        vorbis.trim();
        Ok(Some(vorbis))
    }

    pub fn is_playable(&self) -> bool {
        let format = &self.format;
        sound::is_playable(format.audio_channels.into(), format.audio_sample_rate)
    }

    /// That is `link` itself, if nothing in it needs mending.
    pub fn into_ogg(self, link: &[u8]) -> Result<Sound> {
        let mut decoded = 0;
        self.decode(|block: Vec<Vec<f32>>| decoded += block.num_samples())?;
        let frames = self.frames().min(decoded);
        let rate = self.format.audio_sample_rate;
        let bytes = if self.is_plain() {
            link.to_vec()
        } else {
            self.rewrite().map_err(unreadable)?
        };
        Ok(Sound {
            extension: "ogg",
            bytes,
            rate,
            frames,
        })
    }

    pub fn to_pcm(&self) -> Result<Pcm> {
        let channels = usize::from(self.format.audio_channels);
        let rate = self.format.audio_sample_rate;
        check_rate(rate)?;
        check_length(self.frames() as u64, rate)?;
        let shares = surround::vorbis_shares(channels);
        let mut sound = Pcm {
            bytes: Vec::new(),
            channels: channels.min(2),
            rate,
        };
        self.decode(|mut block: InterleavedSamples<f32>| {
            if channels > 2 {
                block.samples = surround::mix_down(&block.samples, &shares);
            }
            sound.bytes.extend(pcm::to_16_bits(&block.samples));
        })?;
        sound.truncate(self.frames());
        Ok(sound)
    }

    fn frames(&self) -> usize {
        self.ends[self.ends.len() - 1] as usize
    }

    fn decode<S: Samples>(&self, mut take: impl FnMut(S)) -> Result<()> {
        let mut overlap = PreviousWindowRight::new();
        for Packet { data, .. } in &self.packets[HEADERS..] {
            let block = read_audio_packet_generic(&self.format, &self.setup, data, &mut overlap);
            take(block.map_err(unreadable)?);
        }
        Ok(())
    }

    /// A packet adds the frames from the middle of the last one's window to the middle of its own.
    fn measure(&mut self) -> Result<()> {
        let short: i64 = 1 << self.format.blocksize_0;
        let long: i64 = 1 << self.format.blocksize_1;
        let mut last_window = None;
        let mut end = 0;
        for Packet { data, .. } in &self.packets[HEADERS..] {
            let frames = get_decoded_sample_count(&self.format, &self.setup, data);
            let is_short = frames.map_err(unreadable)? as i64 == short / 2;
            let window = if is_short { short } else { long };
            end += last_window.map_or(0, |last| (last + window) / 4);
            self.ends.push(end);
            last_window = Some(window);
        }
        Ok(())
    }

    /// Each page gives the place of its last frame. The first shows where the sound starts: after
    /// zero in a recording of a broadcast, and before zero if its beginning has been cut off.
    fn trim(&mut self) {
        let place = |index: usize| self.packets[index].absgp_page() as i64;
        let last = self.packets.len() - 1;
        let first_page = (HEADERS..last).find(|&index| self.packets[index].last_in_page());
        let start = first_page.map_or(0, |index| place(index).saturating_sub(self.ends[index]));
        let end = place(last).saturating_sub(start);

        let padded_end = self.ends[last];
        if end > 0 && (padded_end - MOST_PADDING..padded_end).contains(&end) {
            let last = self.ends.partition_point(|&own| own < end);
            self.packets.truncate(last + 1);
            self.ends.truncate(last + 1);
            self.ends[last] = end;
        }
        // Only whole packets can go, and the first that stays gives no sound.
        let cut_off = start.min(0).saturating_neg();
        let first = self.ends.partition_point(|&own| own <= cut_off) - 1;
        let skipped = self.ends[first];
        self.packets.drain(HEADERS..first);
        self.ends.drain(HEADERS..first);
        for end in &mut self.ends[HEADERS..] {
            *end -= skipped;
        }
    }

    fn is_plain(&self) -> bool {
        let comments = &self.packets[1].data;
        let last = &self.packets[self.packets.len() - 1];
        self.packets.len() == self.packets_saved
            && last.last_in_stream()
            && last.absgp_page() == self.frames() as u64
            && comments.len() <= MOST_COMMENT_BYTES
            && header::read_header_comment(comments).is_ok()
    }

    /// Puts the same packets on new pages.
    fn rewrite(mut self) -> std::io::Result<Vec<u8>> {
        self.packets[1].data = NO_COMMENTS.into();
        let last = self.packets.len() - 1;
        let mut writer = PacketWriter::new(Vec::new());
        for (index, packet) in self.packets.into_iter().enumerate() {
            // The format has a page to itself, and the sound starts on a new one. That ends with
            // the first frames, or Chromium would lose some of a short sound.
            let ends_a_page =
                [HEADERS - 1, HEADERS + 1].contains(&index) || index % PACKETS_PER_PAGE == 0;
            let info = if index == last {
                PacketWriteEndInfo::EndStream
            } else if ends_a_page {
                PacketWriteEndInfo::EndPage
            } else {
                PacketWriteEndInfo::NormalPacket
            };
            writer.write_packet(packet.data.into(), 1, info, self.ends[index] as u64)?;
        }
        Ok(writer.into_inner())
    }
}
