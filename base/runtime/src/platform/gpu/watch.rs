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

/// How many indices wait in macroquad's batch.
const INDICES: usize = 0;
const HAS_MATERIAL: usize = 1;
const MATERIAL: usize = 2;
const HAS_CLIP: usize = 3;
const HAS_VIEWPORT: usize = 4;
const MODEL_MATRICES: usize = 5;

/// The places of those six words.
#[derive(Clone, Copy)]
pub(crate) struct Watch([*const u32; 6]);

/// What plain macroquad calls have left in them.
#[derive(Clone, Copy)]
pub(crate) struct Traces([u32; 6]);

impl Traces {
    /// False under a clip, a viewport or a model matrix.
    pub fn is_plain(&self) -> bool {
        self.0[HAS_CLIP] == 0 && self.0[HAS_VIEWPORT] == 0 && self.0[MODEL_MATRICES] == 1
    }

    /// A number for each material. `None` is macroquad's own.
    pub fn material(&self) -> Option<u32> {
        (self.0[HAS_MATERIAL] == 1).then_some(self.0[MATERIAL])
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
        Traces(self.0.map(read))
    }

    /// Draws what waits in macroquad's batch, and gives the traces that any call will now change.
    pub fn begin(&self) -> Traces {
        gl().flush();
        leave_a_mark();
        self.read()
    }

    /// It is written out, as a build for size would not unroll a loop.
    #[inline(always)]
    pub fn still_reads(&self, traces: &Traces) -> bool {
        read(self.0[INDICES]) == traces.0[INDICES]
            && read(self.0[HAS_MATERIAL]) == traces.0[HAS_MATERIAL]
            && read(self.0[MATERIAL]) == traces.0[MATERIAL]
            && read(self.0[HAS_CLIP]) == traces.0[HAS_CLIP]
            && read(self.0[HAS_VIEWPORT]) == traces.0[HAS_VIEWPORT]
            && read(self.0[MODEL_MATRICES]) == traces.0[MODEL_MATRICES]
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
