//! The desktop's mixer: kira, on a device with a short buffer. Effects stay decoded, at 21 MB a
//! minute. Music and spoken lines are streamed.

mod device;
mod feeder;
mod limiter;
mod stream;

use super::convert::{Pcm, Result};
use super::mixer::{GLIDE, Mixer, Status};
use super::shape::Shape;
use crate::platform::PlayParams;
use device::Device;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};
use limiter::Limiter;
use std::collections::HashMap;
use stream::{Stream, StreamHandle};

pub struct Kira {
    manager: AudioManager<Device>,
    /// By slot.
    voices: HashMap<usize, Voice>,
}

#[derive(Clone)]
pub enum Sound {
    Decoded(Box<StaticSoundData>),
    Streamed(Shape),
}

enum Voice {
    Decoded {
        handle: StaticSoundHandle,
        /// What makes kira's pan as loud as the other back ends'.
        trim: f32,
    },
    Streamed(StreamHandle),
}

impl Kira {
    fn start(&mut self, sound: Sound, params: &PlayParams) -> Option<Voice> {
        let data = match sound {
            Sound::Decoded(data) => data,
            Sound::Streamed(shape) => {
                let volume = params.volume;
                let handle = self.manager.play(Stream { shape, volume }).ok()?;
                return Some(Voice::Streamed(handle));
            }
        };
        // kira's pan shares a fixed power between the sides.
        let (pitch, sides) = params.pitch_and_sides();
        let [left, right] = sides.map(|gain| gain * gain);
        let trim = ((left + right) / 2.0).sqrt();
        let data = data
            .playback_rate(f64::from(pitch))
            .panning((right - left) / (left + right))
            .volume(decibels(params.volume * trim));
        let handle = self.manager.play(data).ok()?;
        Some(Voice::Decoded { handle, trim })
    }
}

impl Mixer for Kira {
    type Converted = Sound;
    type Sound = Sound;

    fn open() -> Option<Self> {
        let limiter = Box::new(Limiter::default());
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_built_effect(limiter),
            ..Default::default()
        };
        Some(Self {
            manager: AudioManager::new(settings).ok()?,
            voices: HashMap::new(),
        })
    }

    fn shape(params: &PlayParams) -> Shape {
        Shape {
            looped: params.looped,
            ..Shape::recorded(params)
        }
    }

    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<Sound> {
        if shape.is_music() || shape.is_dialog() {
            return Ok(Sound::Streamed(*shape));
        }
        let pcm = Pcm::decode(shape.clip.bytes, rest)?;
        let data = if shape.looped {
            // kira changes its rate as it plays, which leaves no seam.
            data_of(&pcm).loop_region(..)
        } else {
            data_of(&pcm.for_one_play()?)
        };
        Ok(Sound::Decoded(Box::new(data)))
    }

    fn load(&mut self, sound: Sound) -> (Sound, usize) {
        let bytes = match &sound {
            Sound::Decoded(data) => size_of_val(&*data.frames),
            Sound::Streamed(_) => 0,
        };
        (sound, bytes)
    }

    fn play(&mut self, slot: usize, sound: Sound, params: &PlayParams) {
        if let Some(voice) = self.start(sound, params) {
            self.voices.insert(slot, voice);
        }
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        match self.voices.get_mut(&slot) {
            Some(Voice::Decoded { handle, trim }) => {
                handle.set_volume(decibels(volume * *trim), glide());
            }
            Some(Voice::Streamed(handle)) => handle.set_volume(volume),
            None => {}
        }
    }

    fn set_pitch(&mut self, slot: usize, pitch: f32) -> bool {
        if let Some(Voice::Decoded { handle, .. }) = self.voices.get_mut(&slot) {
            handle.set_playback_rate(f64::from(pitch), glide());
        }
        true
    }

    fn stop(&mut self, slot: usize) {
        // A stream stops when its handle is dropped.
        if let Some(Voice::Decoded { mut handle, .. }) = self.voices.remove(&slot) {
            handle.stop(glide());
        }
    }

    fn suspend(&mut self, suspended: bool) {
        let volume = decibels(if suspended { 0.0 } else { 1.0 });
        self.manager.main_track().set_volume(volume, glide());
    }

    fn tick(&mut self) -> Status {
        for voice in self.voices.values_mut() {
            if let Voice::Streamed(handle) = voice
                && let Some((shape, why)) = handle.take_failure()
            {
                return Status::Unplayable(shape, why);
            }
        }
        self.manager.backend_mut().status()
    }
}

fn frames_of(pcm: &Pcm) -> impl Iterator<Item = Frame> {
    let frames = pcm.samples.chunks_exact(pcm.channels);
    frames.map(|frame| Frame::new(frame[0], frame[frame.len() - 1]))
}

fn data_of(pcm: &Pcm) -> StaticSoundData {
    StaticSoundData {
        sample_rate: pcm.rate,
        frames: frames_of(pcm).collect(),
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
