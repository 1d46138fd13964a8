//! quad-snd: Android's mixer, and the desktop's without the Cargo feature `low-latency`. It plays
//! only what is decoded whole, at 21 MB a minute.

mod context;
mod glide;
mod headroom;
mod pitch;
mod render;

use super::convert::Result;
use super::mixer::{Mixer, Status};
use super::shape::Shape;
use crate::platform::PlayParams;
use context::Context;
use glide::Glide;
use headroom::{Headroom, Peaks};
use quad_snd::{PlaySoundParams, Playback};
use render::{Layer, Rendered};
use std::collections::HashMap;
use std::panic::PanicHookInfo;
use std::rc::Rc;
use std::time::Instant;

/// quad-snd keeps every sound as stereo `f32`.
const BYTES_A_FRAME: usize = 8;

pub struct QuadSnd {
    context: Context,
    /// By slot.
    voices: HashMap<usize, Voice>,
    /// Loops that fade away under their copies at a new pitch.
    replaced: Vec<Voice>,
    headroom: Headroom,
    is_suspended: bool,
}

/// A sound in quad-snd's memory.
pub struct Loaded {
    context: Context,
    /// Each with whether it loops.
    layers: Vec<(quad_snd::Sound, bool)>,
    peaks: Peaks,
}

impl Drop for Loaded {
    fn drop(&mut self) {
        for (sound, _) in &self.layers {
            self.context.call(|context| sound.delete(context));
        }
    }
}

/// Dropping it stops it.
struct Voice {
    sound: Rc<Loaded>,
    playbacks: Vec<Playback>,
    started: Instant,
    volume: Glide,
    /// The last that quad-snd was told.
    told_volume: f32,
}

impl Voice {
    fn peak(&self, now: Instant) -> f32 {
        self.sound.peaks.after(now - self.started) * self.volume.at(now)
    }

    fn tell_volume(&mut self, volume: f32) {
        if volume != self.told_volume {
            self.told_volume = volume;
            for playback in &self.playbacks {
                let context = &self.sound.context;
                context.call(|context| playback.set_volume(context, volume));
            }
        }
    }

    fn begin(&mut self) {
        let volume = self.told_volume;
        self.sound.context.call(|context| {
            for &(ref layer, looped) in &self.sound.layers {
                let params = PlaySoundParams { looped, volume };
                self.playbacks.push(layer.play(context, params));
            }
        });
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        for playback in self.playbacks.drain(..) {
            self.sound.context.call(|context| playback.stop(context));
        }
    }
}

impl QuadSnd {
    /// True once no volume will change by itself.
    fn pass_on_volumes(&mut self) -> bool {
        let now = Instant::now();
        self.replaced.retain(|voice| voice.volume.at(now) > 0.0);
        let voices = self.voices.values().chain(&self.replaced);
        self.headroom
            .fit(voices.map(|voice| voice.peak(now)).sum(), now);

        let gain = if self.is_suspended {
            0.0
        } else {
            self.headroom.gain
        };
        let mut is_steady = self.headroom.gain == 1.0 || self.is_suspended;
        for voice in self.voices.values_mut().chain(&mut self.replaced) {
            let volume = voice.volume.at(now);
            voice.tell_volume(volume * gain);
            is_steady &= volume == voice.volume.to;
        }
        is_steady
    }
}

impl Mixer for QuadSnd {
    type Converted = Rendered;
    type Sound = Rc<Loaded>;

    fn open() -> Option<Self> {
        Some(Self {
            context: Context::open()?,
            voices: HashMap::new(),
            replaced: Vec::new(),
            headroom: Headroom::new(Instant::now()),
            is_suspended: false,
        })
    }

    fn claims_panic(info: &PanicHookInfo) -> bool {
        context::claims_panic(info)
    }

    fn shape(params: &PlayParams) -> Shape {
        render::shape_of(params)
    }

    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<Rendered> {
        render::render(shape, rest)
    }

    fn load(&mut self, rendered: Rendered) -> (Rc<Loaded>, usize) {
        let mut bytes = 0;
        let mut layers = Vec::new();
        for Layer {
            looped,
            frames,
            wav,
        } in rendered.layers
        {
            bytes += frames * BYTES_A_FRAME;
            self.context.call(|context| {
                layers.push((quad_snd::Sound::load(context, &wav), looped));
            });
        }
        let loaded = Loaded {
            context: self.context.clone(),
            layers,
            peaks: rendered.peaks,
        };
        (Rc::new(loaded), bytes)
    }

    fn play(&mut self, slot: usize, sound: Rc<Loaded>, params: &PlayParams) {
        let now = Instant::now();
        let mut volume = Glide::new(params.volume, now);
        if let Some(mut before) = self.voices.remove(&slot) {
            before.volume.head_for(0.0, now);
            self.replaced.push(before);
            volume = Glide::new(0.0, now);
            volume.head_for(params.volume, now);
        }
        let voice = Voice {
            sound,
            playbacks: Vec::new(),
            started: now,
            volume,
            told_volume: 0.0,
        };
        self.voices.insert(slot, voice);
        // The others make room before it sounds.
        self.pass_on_volumes();
        self.voices.entry(slot).and_modify(Voice::begin);
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = self.voices.get_mut(&slot) {
            voice.volume.head_for(volume, Instant::now());
        }
    }

    fn set_pitch(&mut self, _: usize, _: f32) -> bool {
        false
    }

    fn stop(&mut self, slot: usize) {
        self.voices.remove(&slot);
    }

    fn suspend(&mut self, suspended: bool) {
        self.is_suspended = suspended;
        self.pass_on_volumes();
        // Mixing silence in the background would drain the battery.
        #[cfg(target_os = "android")]
        self.context.call(|context| {
            if suspended {
                context.pause();
            } else {
                context.resume();
            }
        });
    }

    fn tick(&mut self) -> Status {
        if self.context.has_failed() {
            Status::Lost
        } else if self.pass_on_volumes() {
            Status::Steady
        } else {
            Status::Gliding
        }
    }
}
