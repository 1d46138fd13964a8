//! A camera's path along one axis, in whole pixels.
//!
//! If the camera and its subject were each rounded alone, the subject would tremble by a pixel on
//! the screen. So the camera takes its steps when the subject does, and neither the world nor
//! the subject moves on the screen against its true direction.

/// Less than this a step is a float's rounding, and not a movement.
const STILL: f32 = 0.002;

#[derive(Clone, Copy, Debug)]
pub(super) struct PixelTrack {
    before: f32,
    now: f32,
    subject_before: f32,
    subject_now: f32,
}

impl PixelTrack {
    pub fn at(centre: f32) -> Self {
        Self {
            before: nearest(centre),
            now: nearest(centre),
            subject_before: 0.0,
            subject_now: 0.0,
        }
    }

    /// `centres` and `subjects` are the true places before and after the step.
    pub fn step(&mut self, centres: [f32; 2], subjects: [f32; 2], limits: [f32; 2]) {
        let [_, centre] = centres;
        let [_, subject] = subjects;
        let travel = centre - centres[0];
        let subject_travel = subject - subjects[0];
        self.before = self.now;
        self.subject_before = nearest(subjects[0]);
        self.subject_now = nearest(subject);

        // Where the camera was when its subject was exactly on its pixel.
        let mut pace = 0.0;
        if subject_travel != 0.0 {
            pace = (travel / subject_travel).clamp(0.0, 1.0);
        }
        let mut pixels = nearest(centre + pace * (self.subject_now - subject)) - self.before;

        let subject_pixels = self.subject_now - self.subject_before;
        let drift = subject_travel - travel;
        if drift > -STILL {
            pixels = pixels.min(subject_pixels);
        }
        if drift < STILL {
            pixels = pixels.max(subject_pixels);
        }
        if travel >= 0.0 {
            pixels = pixels.max(0.0);
        }
        if travel <= 0.0 {
            pixels = pixels.min(0.0);
        }
        let near = (self.before + pixels).clamp(centre.floor() - 1.0, centre.ceil() + 1.0);
        self.now = within(near, centre, limits);
    }

    /// Its place `alpha` of the way through the step, when its subject is at `subject`.
    pub fn shown(&self, subject: f32, alpha: f32) -> f32 {
        let pixels = self.now - self.before;
        let subject_pixels = self.subject_now - self.subject_before;
        let together = pixels.clamp(subject_pixels.min(0.0), subject_pixels.max(0.0));
        let mut place = self.before + nearest((pixels - together) * alpha);
        if together != 0.0 {
            place += nearest((nearest(subject) - self.subject_before) * together / subject_pixels);
        }
        place
    }
}

/// A camera that has reached a limit shows the last pixel there.
fn within(place: f32, centre: f32, [least, most]: [f32; 2]) -> f32 {
    if centre >= most {
        most.floor()
    } else if centre <= least {
        least.ceil()
    } else {
        place.max(least.ceil()).min(most.floor())
    }
}

fn nearest(place: f32) -> f32 {
    (place + 0.5).floor()
}
