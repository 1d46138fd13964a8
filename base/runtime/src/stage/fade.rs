//! Fades between scenes. The scenes change at once, and only the picture takes its time, so a
//! fade never changes a run or its replay. Under reduced motion there is none.

use super::{Scene, Scenes};
use macroquad::color::Color;

const USUAL_SECONDS: f32 = 0.35;

#[derive(Clone, Copy)]
pub(crate) struct Fade {
    seconds: f32,
    elapsed: f32,
    through: Option<Color>,
    /// The last picture before it has yet to be set aside.
    pub is_new: bool,
}

impl Fade {
    /// How much of the old picture covers the new.
    pub fn old_opacity(&self) -> f32 {
        match self.through {
            None => 1.0 - self.progress(),
            Some(_) if self.progress() < 0.5 => 1.0,
            Some(_) => 0.0,
        }
    }

    /// What covers both pictures.
    pub fn veil(&self) -> Option<Color> {
        let opacity = 1.0 - (self.progress() * 2.0 - 1.0).abs();
        Some(self.through?.with_alpha(opacity))
    }

    fn progress(&self) -> f32 {
        self.elapsed / self.seconds
    }
}

impl Scenes {
    /// Like `replace`, and the old scene's picture dissolves into the new one's.
    pub fn fade_to(&mut self, scene: impl Scene) {
        self.replace(scene);
        self.fade(USUAL_SECONDS);
    }

    /// The last picture dissolves into the next ones. Call it beside any change of scene or room.
    pub fn fade(&mut self, seconds: f32) {
        self.start_fade(seconds, None);
    }

    /// Like `fade`, by way of a plain colour. The new scene runs unseen for the first half.
    pub fn fade_through(&mut self, color: Color, seconds: f32) {
        self.start_fade(seconds, Some(color));
    }

    /// Whether a fade is showing.
    pub fn is_fading(&self) -> bool {
        self.fade.is_some()
    }

    /// `seconds` are real ones, so that a fade ends under a pause too.
    pub(crate) fn run_fade(&mut self, seconds: f32) {
        if let Some(fade) = &mut self.fade {
            fade.elapsed += seconds;
        }
        self.fade.take_if(|fade| fade.elapsed >= fade.seconds);
    }

    fn start_fade(&mut self, seconds: f32, through: Option<Color>) {
        if seconds > 0.0 {
            self.fade = Some(Fade {
                seconds,
                elapsed: 0.0,
                through,
                is_new: true,
            });
        }
    }
}
