//! The quads of one draw call, kept in the form that they are sent in.

use super::quad::Corner;
use super::{Form, Quad};
use macroquad::miniquad::BufferSource;

/// Few enough to stay in the processor's cache.
pub(crate) const MOST_QUADS: usize = 4096;

/// One of its lists is empty. They are not `Vec`s, whose `push` is a call in a build for size.
#[derive(Default)]
pub(crate) struct Quads {
    instances: Box<[Quad]>,
    corners: Box<[[Corner; 4]]>,
    pub count: usize,
}

impl Quads {
    pub fn new(form: Form) -> Self {
        let mut quads = Self::default();
        match form {
            Form::Instances => quads.instances = vec![Quad::default(); MOST_QUADS].into(),
            Form::Corners => quads.corners = vec![Default::default(); MOST_QUADS].into(),
        }
        quads
    }

    /// There must be room.
    #[inline(always)]
    pub fn push(&mut self, quad: Quad) {
        if self.count < self.instances.len() {
            self.instances[self.count] = quad;
        } else {
            self.corners[self.count] = quad.split();
        }
        self.count += 1;
    }

    pub(super) fn bytes(&self) -> BufferSource<'_> {
        if self.corners.is_empty() {
            BufferSource::slice(&self.instances[..self.count])
        } else {
            BufferSource::slice(&self.corners[..self.count])
        }
    }
}
