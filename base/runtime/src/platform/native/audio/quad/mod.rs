//! The usual mixer, quad-snd. It has only a volume, so pitch and pan are worked into a copy of the
//! clip. A desktop hears a change 93 ms or more later.

mod context;
mod glide;
mod layers;

pub use context::claims_panic;

use super::convert::Result;
use super::mixer::{Mixer, Status};
use super::shape::Shape;
use crate::platform::PlayParams;
use context::Context;
use glide::Glide;
use layers::{Layer, Role};
use quad_snd::{PlaySoundParams, Playback};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Instant;

/// quad-snd keeps every sound as stereo `f32`.
const BYTES_A_FRAME: usize = 8;

pub struct QuadSnd {
    context: Context,
    /// By slot.
    voices: HashMap<usize, Voice>,
    /// Zero while suspended, and otherwise one.
    gain: f32,
}

/// Layers in quad-snd's memory.
pub struct Loaded {
    context: Context,
    layers: Vec<(quad_snd::Sound, Role)>,
}

impl Drop for Loaded {
    fn drop(&mut self) {
        for (sound, _) in &self.layers {
            self.context.call(|context| sound.delete(context));
        }
    }
}

struct Voice {
    playbacks: Vec<(Playback, Role)>,
    glide: Glide,
    /// Deleting it would stop the voice.
    _sound: Rc<Loaded>,
}

impl Voice {
    fn pass_on_volume(&mut self, gain: f32, context: &Context) {
        let [before, now] = self.glide.over_a_buffer(Instant::now());
        context.call(|context| {
            for (playback, role) in &self.playbacks {
                let volume = if role.is_ramp { before - now } else { now };
                playback.set_volume(context, volume * gain);
            }
        });
    }
}

impl Mixer for QuadSnd {
    type Converted = Vec<Layer>;
    type Sound = Rc<Loaded>;

    fn open() -> Option<Self> {
        Some(Self {
            context: Context::open()?,
            voices: HashMap::new(),
            gain: 1.0,
        })
    }

    fn shape(params: &PlayParams) -> Shape {
        Shape::as_heard(params)
    }

    fn convert(shape: &Shape, rest: &dyn Fn()) -> Result<Vec<Layer>> {
        layers::render(shape, rest)
    }

    fn load(&mut self, converted: Vec<Layer>) -> (Rc<Loaded>, usize) {
        let mut bytes = 0;
        let mut layers = Vec::new();
        for Layer { role, frames, wav } in converted {
            bytes += frames * BYTES_A_FRAME;
            self.context.call(|context| {
                layers.push((quad_snd::Sound::load(context, &wav), role));
            });
        }
        let context = self.context.clone();
        (Rc::new(Loaded { context, layers }), bytes)
    }

    fn play(&mut self, slot: usize, sound: Rc<Loaded>, params: &PlayParams) {
        let mut playbacks = Vec::with_capacity(sound.layers.len());
        self.context.call(|context| {
            for &(ref layer, role) in &sound.layers {
                let volume = if role.is_ramp { 0.0 } else { params.volume };
                let params = PlaySoundParams {
                    looped: role.looped,
                    volume: volume * self.gain,
                };
                playbacks.push((layer.play(context, params), role));
            }
        });
        let voice = Voice {
            playbacks,
            glide: Glide::new(params.volume, Instant::now()),
            _sound: sound,
        };
        self.voices.insert(slot, voice);
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = self.voices.get_mut(&slot) {
            voice.glide.head_for(volume, Instant::now());
        }
    }

    fn stop(&mut self, slot: usize) {
        if let Some(voice) = self.voices.remove(&slot) {
            self.context.call(|context| {
                for (playback, _) in voice.playbacks {
                    playback.stop(context);
                }
            });
        }
    }

    fn suspend(&mut self, suspended: bool) {
        self.gain = if suspended { 0.0 } else { 1.0 };
        for voice in self.voices.values_mut() {
            voice.pass_on_volume(self.gain, &self.context);
        }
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
            return Status::Lost;
        }
        let mut status = Status::Steady;
        for voice in self.voices.values_mut() {
            if !voice.glide.is_steady() {
                voice.pass_on_volume(self.gain, &self.context);
                status = Status::Gliding;
            }
        }
        status
    }
}
