//! A camera that follows something through the world. It belongs to a scene, not to the rules,
//! so it may depend on the window's shape without changing a replay.

use super::pixel_track::PixelTrack;
use super::view::View;
use crate::kernel::Rng;
use crate::pack::meta;
use macroquad::math::{Rect, Vec2, vec2};

const LEAST_ZOOM: f32 = 1.0 / 64.0;
const MOST_ZOOM: f32 = 64.0;
/// This close to its goal, an eased value takes it.
const ARRIVED: f32 = 0.001;

/// Keep one in a scene. Call `follow` in `create` and in `step`, and `canvas.camera` in `draw`.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn camera_for(level: Rect) -> Camera {
///     Camera::new()
///         .dead_zone(vec2(48.0, 32.0))
///         .smoothing(0.15)
///         .within(level)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Camera {
    dead_zone: Vec2,
    smoothing: f32,
    bounds: Option<Rect>,
    wanted_zoom: f32,
    shake: Shake,
    /// False until it has followed something.
    has_begun: bool,
    before: Shot,
    now: Shot,
    /// Its centre across and down, in whole pixels.
    tracks: [PixelTrack; 2],
}

/// The camera after one step.
#[derive(Clone, Copy, Debug)]
struct Shot {
    centre: Vec2,
    subject: Vec2,
    zoom: f32,
    jolt: Vec2,
}

#[derive(Clone, Debug, Default)]
struct Shake {
    pixels: f32,
    /// Pixels lost in a second.
    decay: f32,
    steps: u64,
}

impl Default for Camera {
    fn default() -> Self {
        Self::new()
    }
}

impl Camera {
    /// It keeps its subject in the middle of the screen, and may go anywhere.
    pub fn new() -> Self {
        let shot = Shot {
            centre: meta().screen / 2.0,
            subject: meta().screen / 2.0,
            zoom: 1.0,
            jolt: Vec2::ZERO,
        };
        Self {
            dead_zone: Vec2::ZERO,
            smoothing: 0.0,
            bounds: None,
            wanted_zoom: 1.0,
            shake: Shake::default(),
            has_begun: false,
            before: shot,
            now: shot,
            tracks: shot.centre.to_array().map(PixelTrack::at),
        }
    }

    /// It stays still while its subject is in a box of this size in the middle of the screen.
    #[must_use]
    pub fn dead_zone(mut self, size: Vec2) -> Self {
        self.dead_zone = size.abs();
        self
    }

    /// It trails a moving subject by about this many seconds, and eases its zoom likewise.
    #[must_use]
    pub fn smoothing(mut self, seconds: f32) -> Self {
        self.smoothing = seconds.max(0.0);
        self
    }

    /// It shows nothing outside `bounds`, but for a shake. Smaller bounds than the view are centred.
    #[must_use]
    pub fn within(mut self, bounds: Rect) -> Self {
        self.set_bounds(bounds);
        self
    }

    /// Like `within`, for a change of room.
    pub fn set_bounds(&mut self, bounds: Rect) {
        self.bounds = Some(bounds);
    }

    /// At 2, things are twice as large. Whole numbers keep pixel art even.
    pub fn zoom_to(&mut self, zoom: f32) {
        if !zoom.is_nan() {
            self.wanted_zoom = zoom.clamp(LEAST_ZOOM, MOST_ZOOM);
        }
    }

    /// Shakes by up to `pixels`, dying away over `seconds`. A weaker shake does not cut a stronger
    /// one short. Reduced motion ignores it.
    pub fn shake(&mut self, pixels: f32, seconds: f32) {
        if pixels.is_finite() && pixels >= self.shake.pixels && seconds > 0.0 {
            self.shake.pixels = pixels;
            self.shake.decay = pixels / seconds;
        }
    }

    /// The next `follow` goes straight to its subject and its zoom, as the first does. Call it
    /// after a teleport.
    pub fn cut(&mut self) {
        self.has_begun = false;
    }

    /// The place in the world under a point of the screen, as of the last step.
    pub fn to_world(&self, on_screen: Vec2) -> Vec2 {
        self.view(1.0, false).to_world(on_screen)
    }

    /// Where a place in the world is on the screen, as of the last step.
    pub fn to_screen(&self, in_world: Vec2) -> Vec2 {
        self.view(1.0, false).to_screen(in_world)
    }

    /// The zoom that it has reached.
    pub fn zoom(&self) -> f32 {
        self.now.zoom
    }

    /// One step of `seconds`, in a window that shows `size` of the screen's pixels.
    pub(crate) fn step(&mut self, subject: Vec2, seconds: f32, size: Vec2) {
        self.before = self.now;
        if subject.is_finite() {
            self.now.subject = subject;
        }
        self.now.jolt = self.shake.step(seconds);
        let mut share = 1.0;
        let mut slack = Vec2::ZERO;
        if self.has_begun {
            share = seconds / (seconds + self.smoothing);
            slack = self.dead_zone / 2.0 / self.now.zoom;
        }

        let Shot {
            centre, subject, ..
        } = self.now;
        self.now.zoom = eased(self.now.zoom, self.wanted_zoom, share);
        let goal = centre.max(subject - slack).min(subject + slack);
        let (least, most) = self.limits(size / self.now.zoom);
        for axis in 0..2 {
            // Easing to a goal within the limits brings it to rest there gently.
            let limited = |place: f32| place.max(least[axis]).min(most[axis]);
            self.now.centre[axis] = limited(eased(centre[axis], limited(goal[axis]), share));
        }

        if !self.has_begun {
            self.has_begun = true;
            self.before = self.now;
            self.tracks = self.now.centre.to_array().map(PixelTrack::at);
        }
        for (axis, track) in self.tracks.iter_mut().enumerate() {
            let centres = [self.before.centre[axis], self.now.centre[axis]];
            let subjects = [self.before.subject[axis], self.now.subject[axis]];
            track.step(centres, subjects, [least[axis], most[axis]]);
        }
    }

    pub(super) fn view(&self, alpha: f32, with_shake: bool) -> View {
        let Self { before, now, .. } = self;
        let zoom = before.zoom + (now.zoom - before.zoom) * alpha;
        let subject = before.subject.lerp(now.subject, alpha);
        let mut centre = before.centre.lerp(now.centre, alpha);
        // While the zoom changes, no pixel of the world stays on one of the screen anyway.
        if !meta().smooth && before.zoom == now.zoom {
            let [across, down] = &self.tracks;
            centre = vec2(across.shown(subject.x, alpha), down.shown(subject.y, alpha));
        }
        let mut shift = meta().screen / 2.0 - centre * zoom;
        if with_shake {
            shift += before.jolt.lerp(now.jolt, alpha);
        }
        View {
            subject: Some(subject),
            ..View::new(zoom, shift)
        }
    }

    /// How far its centre may go while it shows `size` of the world.
    fn limits(&self, size: Vec2) -> (Vec2, Vec2) {
        let Some(bounds) = self.bounds else {
            return (Vec2::NEG_INFINITY, Vec2::INFINITY);
        };
        let reach = ((bounds.size() - size) / 2.0).max(Vec2::ZERO);
        (bounds.center() - reach, bounds.center() + reach)
    }
}

impl Shake {
    fn step(&mut self, seconds: f32) -> Vec2 {
        let reach = self.pixels;
        self.pixels = (reach - self.decay * seconds).max(0.0);
        self.steps += 1;
        let mut rng = Rng::new(self.steps);
        vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)) * reach
    }
}

fn eased(value: f32, goal: f32, share: f32) -> f32 {
    let next = value + (goal - value) * share;
    // Far from the origin, a small move is lost in rounding.
    if (goal - next).abs() < ARRIVED || next == value {
        goal
    } else {
        next
    }
}
