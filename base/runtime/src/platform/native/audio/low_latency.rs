//! The desktop's mixer with the Cargo feature `low-latency`: kira, on a device with a short buffer.
//!
//! The device is miniaudio's. kira's own is cpal, which Cargo refuses beside quad-snd, as each
//! links ALSA through a crate of its own.

use super::convert::{Pcm, RATE, Result};
use super::mixer::{GLIDE, Mixer, Status};
use super::shape::Shape;
use crate::pack::meta;
use crate::platform::PlayParams;
use kira::backend::{Backend, Renderer};
use kira::sound::PlaybackPosition::Samples;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend::{Alsa, CoreAudio, PulseAudio, Wasapi};
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{Device, DeviceOps};
use maudio::{MaResult, MaudioError};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A device that asks for nothing for this long is taken to be lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

pub struct Kira {
    manager: AudioManager<Output>,
    /// By slot.
    voices: HashMap<usize, Voice>,
    /// When the device was last seen to ask for sound.
    last_heard: Instant,
    /// Whether kira may be holding on to a voice that has been stopped.
    has_leftovers: bool,
}

struct Voice {
    handle: StaticSoundHandle,
    /// What makes kira's pan as loud as the other back ends'.
    trim: f32,
}

impl Mixer for Kira {
    type Converted = StaticSoundData;
    type Sound = StaticSoundData;

    fn open() -> Option<Self> {
        Some(Self {
            manager: AudioManager::new(AudioManagerSettings::default()).ok()?,
            voices: HashMap::new(),
            last_heard: Instant::now(),
            has_leftovers: false,
        })
    }

    fn shape(params: &PlayParams) -> Shape {
        Shape {
            looped: params.looped,
            ..Shape::recorded(params)
        }
    }

    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<StaticSoundData> {
        let (intro, clip) = shape.decode(rest)?;
        let loop_start = intro.as_ref().map_or(0, Pcm::frames);
        let frames = intro.iter().flat_map(frames_of).chain(frames_of(&clip));
        let sound = sound_of(frames.collect());
        if shape.looped {
            Ok(sound.loop_region(Samples(loop_start)..))
        } else {
            Ok(sound)
        }
    }

    fn load(&mut self, sound: StaticSoundData) -> (StaticSoundData, usize) {
        let bytes = size_of_val(&*sound.frames);
        (sound, bytes)
    }

    fn play(&mut self, slot: usize, sound: StaticSoundData, params: &PlayParams) {
        // kira's pan shares a fixed power between the sides.
        let (pitch, sides) = params.pitch_and_sides();
        let [left, right] = sides.map(|gain| gain * gain);
        let trim = ((left + right) / 2.0).sqrt();
        let sound = sound
            .playback_rate(f64::from(pitch))
            .panning((right - left) / (left + right))
            .volume(decibels(params.volume * trim));
        if let Ok(handle) = self.manager.play(sound) {
            self.voices.insert(slot, Voice { handle, trim });
        }
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(Voice { handle, trim }) = self.voices.get_mut(&slot) {
            handle.set_volume(decibels(volume * *trim), glide());
        }
    }

    fn stop(&mut self, slot: usize) {
        if let Some(mut voice) = self.voices.remove(&slot) {
            voice.handle.stop(glide());
            self.has_leftovers = true;
        }
    }

    fn suspend(&mut self, suspended: bool) {
        let volume = decibels(if suspended { 0.0 } else { 1.0 });
        self.manager.main_track().set_volume(volume, glide());
    }

    fn tick(&mut self) -> Status {
        let Some(device) = &self.manager.backend_mut().0 else {
            return Status::Lost;
        };
        let asked_for = device.get_callback_notifier().take_delta();
        if asked_for > 0 {
            self.last_heard = Instant::now();
        }
        if !device.is_started() || self.last_heard.elapsed() > LONGEST_SILENCE {
            return Status::Lost;
        }
        if let Some(notifier) = device.get_state_notifier()
            && notifier.rerouted()
        {
            notifier.clear();
            return Status::Moved;
        }
        // kira frees a stopped piece only when something else is played.
        if self.has_leftovers && asked_for > u64::from(RATE / 4) {
            self.has_leftovers = false;
            _ = self.manager.play(sound_of(Arc::new([Frame::ZERO])));
        }
        Status::Steady
    }
}

/// The default device, once it has started.
struct Output(Option<Device<f32>>);

impl Backend for Output {
    type Settings = ();
    type Error = MaudioError;

    fn setup((): (), _: usize) -> MaResult<(Self, u32)> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> MaResult<()> {
        // Left to choose, miniaudio falls back on a device that plays nothing.
        let systems = [Wasapi, CoreAudio, PulseAudio, Alsa];
        let context = ContextBuilder::new().preferred_backends(systems).build()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr44100)
            .period_size_millis(meta().sound_buffer_ms)
            .fixed_callback_size(false)
            .state_notifier()
            .with_callback(move |_, samples| {
                renderer.on_start_processing();
                renderer.process(samples, 2);
            })?;
        device.device_start()?;
        self.0 = Some(device);
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // Dropped while it runs, miniaudio waits for ever on a sound server that has died.
        if let Some(device) = &mut self.0 {
            _ = device.device_stop();
        }
    }
}

fn frames_of(pcm: &Pcm) -> impl Iterator<Item = Frame> {
    let frames = pcm.samples.chunks_exact(pcm.channels);
    frames.map(|frame| Frame::new(frame[0], frame[frame.len() - 1]))
}

fn sound_of(frames: Arc<[Frame]>) -> StaticSoundData {
    StaticSoundData {
        sample_rate: RATE,
        frames,
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0))
}

fn glide() -> Tween {
    Tween {
        duration: GLIDE,
        ..Tween::default()
    }
}
