//! Decodes a file with symphonia, and mixes it down to mono or stereo.

use super::pcm::{self, Pcm};
use super::sound::{check_length, check_rate, cut_short, unreadable};
use super::surround;
use crate::Result;
use std::io::{Cursor, ErrorKind};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

pub fn source(file: &[u8]) -> MediaSourceStream<'_> {
    MediaSourceStream::new(Box::new(Cursor::new(file)), <_>::default())
}

pub fn open(file: &[u8]) -> Result<Box<dyn FormatReader + '_>> {
    let probe = symphonia::default::get_probe();
    let reader = probe.probe(
        &<_>::default(),
        source(file),
        <_>::default(),
        <_>::default(),
    );
    reader.map_err(explain)
}

pub fn decode(file: &[u8]) -> Result<Pcm> {
    let mut reader = open(file)?;
    let track = reader.default_track(TrackType::Audio);
    let track = track.ok_or_else(unknown)?.clone();
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
    let codec = codec.ok_or_else(unknown)?;
    let (Some(rate), Some(channels)) = (codec.sample_rate, &codec.channels) else {
        return Err(unknown());
    };
    check_rate(rate)?;
    let promised = track.num_frames.unwrap_or_default();
    check_length(promised, rate)?;

    let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &<_>::default());
    let mut decoder = decoder.map_err(|_| unknown())?;
    let shares = surround::shares_by_position(channels);
    let mut sound = Pcm {
        bytes: Vec::new(),
        channels: channels.count().min(2),
        rate,
    };
    let mut samples = Vec::new();
    while let Some(packet) = reader.next_packet().map_err(explain)? {
        if packet.track_id != track.id || packet.data.is_empty() {
            continue;
        }
        let block = decoder.decode(&packet).map_err(explain)?;
        block.copy_to_vec_interleaved(&mut samples);
        if channels.count() > 2 {
            samples = surround::mix_down(&samples, &shares);
        }
        sound.bytes.extend(pcm::to_16_bits(&samples));
        check_length(sound.frames() as u64, rate)?;
    }
    if (sound.frames() as u64) < promised {
        return Err(cut_short());
    }
    Ok(sound)
}

fn explain(error: Error) -> String {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => cut_short(),
        Error::Unsupported(_) => unknown(),
        error => unreadable(error),
    }
}

fn unknown() -> String {
    unreadable("its kind of compression is unknown")
}
