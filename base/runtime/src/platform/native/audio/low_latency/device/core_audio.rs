//! macOS. The default output follows a change of device by itself.

use super::{Mix, RATE};
use crate::pack::meta;
use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data::Interleaved};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};
use std::thread;
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// `kAudioDevicePropertyBufferFrameSize`.
const BUFFER_FRAMES: u32 = u32::from_be_bytes(*b"fsiz");

pub fn play(mut mix: Mix) -> Result<(), coreaudio::Error> {
    let flags = mix.flags.clone();
    let format = StreamFormat {
        sample_rate: RATE.into(),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: 2,
    };
    let mut unit = AudioUnit::new_uninitialized(IOType::DefaultOutput)?;
    // What goes into the unit's output. It converts that to what the device takes.
    unit.set_stream_format(format, Scope::Input, Element::Output)?;
    // A device that refuses keeps its own size, which is usually 512 frames.
    let frames = meta().sound_buffer_ms * RATE / 1000;
    _ = unit.set_property(BUFFER_FRAMES, Scope::Global, Element::Output, Some(&frames));
    unit.set_render_callback(move |args: Args<Interleaved<f32>>| {
        mix.fill(args.data.buffer);
        Ok(())
    })?;
    unit.initialize()?;
    unit.start()?;
    while !flags.is_closed() {
        thread::sleep(BETWEEN_LOOKS);
    }
    unit.stop()
}
