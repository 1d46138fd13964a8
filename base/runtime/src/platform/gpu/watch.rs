//! Tells whether macroquad has been called since the canvas last looked, in a nanosecond or two.
//!
//! macroquad has no way to ask that, and no hook. But each such call changes a private field of its
//! `QuadGl`. So at launch each kind of call is made and undone, to find the word that follows it.
//! If a later macroquad hides one, there is no `Watch`, and the canvas uses macroquad's batch.

use super::gl;
use macroquad::prelude::{Mat4, Material, QuadGl, gl_use_default_material, gl_use_material};
use std::ptr;

const WORDS: usize = size_of::<QuadGl>() / size_of::<u32>();
const ANY_AREA: (i32, i32, i32, i32) = (7, 7, 7, 7);

/// The places of the words in `Traces`.
#[derive(Clone, Copy)]
pub(crate) struct Watch([*const u32; 6]);

/// What plain macroquad calls have left behind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traces {
    /// How many wait in macroquad's batch.
    indices: u32,
    has_material: u32,
    material: u32,
    has_clip: u32,
    has_viewport: u32,
    model_matrices: u32,
}

impl Traces {
    /// False under a clip, a viewport or a model matrix.
    pub fn is_plain(&self) -> bool {
        self.has_clip == 0 && self.has_viewport == 0 && self.model_matrices == 1
    }

    /// A number for each material. `None` is macroquad's own.
    pub fn material(&self) -> Option<u32> {
        (self.has_material == 1).then_some(self.material)
    }
}

impl Watch {
    /// Call it with nothing waiting to be drawn. It leaves macroquad's own material in use.
    pub fn find(materials: [&Material; 2]) -> Option<Self> {
        let flag = |off, on| (off, on) == (0, 1);
        let indices = find_word(flag, &mut |on| {
            gl().flush();
            if on {
                leave_a_mark();
            }
        });
        let material = find_word(|first, second| first != second, &mut |on| {
            gl_use_material(materials[usize::from(on)]);
        });
        let has_material = find_word(flag, &mut |on| {
            if on {
                gl_use_material(materials[0]);
            } else {
                gl_use_default_material();
            }
        });
        let has_clip = find_word(flag, &mut |on| gl().quad_gl.scissor(on.then_some(ANY_AREA)));
        let has_viewport = find_word(flag, &mut |on| {
            gl().quad_gl.viewport(on.then_some(ANY_AREA))
        });
        let model_matrices = find_word(|off, on| (off, on) == (1, 2), &mut |on| {
            if on {
                gl().quad_gl.push_model_matrix(Mat4::IDENTITY);
            } else {
                gl().quad_gl.pop_model_matrix();
            }
        });
        Some(Self([
            indices?,
            has_material?,
            material?,
            has_clip?,
            has_viewport?,
            model_matrices?,
        ]))
    }

    pub fn read(&self) -> Traces {
        let [
            indices,
            has_material,
            material,
            has_clip,
            has_viewport,
            model_matrices,
        ] = self.0.map(read);
        Traces {
            indices,
            has_material,
            material,
            has_clip,
            has_viewport,
            model_matrices,
        }
    }

    /// Draws what waits in macroquad's batch, and gives the traces that any call will now change.
    pub fn begin(&self) -> Traces {
        gl().flush();
        leave_a_mark();
        self.read()
    }

    #[inline(always)]
    pub fn still_reads(&self, traces: &Traces) -> bool {
        let [
            indices,
            has_material,
            material,
            has_clip,
            has_viewport,
            model_matrices,
        ] = self.0;
        read(indices) == traces.indices
            && read(has_material) == traces.has_material
            && read(material) == traces.material
            && read(has_clip) == traces.has_clip
            && read(has_viewport) == traces.has_viewport
            && read(model_matrices) == traces.model_matrices
    }
}

/// An index that no draw call has. A change of camera empties the batch, and so takes it away.
fn leave_a_mark() {
    gl().quad_gl.geometry(&[], &[0]);
    gl().quad_gl.clear_draw_calls();
}

/// The one word whose values `fit` whenever `switch` is off and on. It is left off.
fn find_word(fit: fn(u32, u32) -> bool, switch: &mut dyn FnMut(bool)) -> Option<*const u32> {
    let first: *const u32 = ptr::from_mut(gl().quad_gl).cast();
    let place = |word| first.wrapping_add(word);
    let mut words_when = |on| -> Vec<u32> {
        switch(on);
        (0..WORDS).map(|word| read(place(word))).collect()
    };
    // The first time, macroquad may also make what it then keeps.
    words_when(true);
    let off = words_when(false);
    let on = words_when(true);
    let off_again = words_when(false);
    let follows = |&word: &usize| fit(off[word], on[word]) && off_again[word] == off[word];
    let mut found = (0..WORDS).filter(follows);
    match (found.next(), found.next()) {
        (Some(word), None) => Some(place(word)),
        _ => None,
    }
}

#[inline(always)]
fn read(place: *const u32) -> u32 {
    // SAFETY: it is an aligned word of macroquad's `QuadGl`, which is in a static, and which only
    // this thread writes. Padding may be among them: being volatile, that is one load like any other.
    unsafe { place.read_volatile() }
}
