//! Debug builds only: the data that `cargo xtask dev` has replaced since the game was compiled.
//! The old data is never freed, as a scene may still refer to it.

use super::load::{Json, Load};
use super::{BASE_PACK, Knob, Pack, Tuned};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering::*};
use std::sync::{Mutex, MutexGuard, PoisonError};

static LATEST: AtomicPtr<Pack> = AtomicPtr::new((&raw const BASE_PACK).cast_mut());
/// How many reloads there have been.
static EDITION: AtomicU32 = AtomicU32::new(0);
/// What no `Live` has asked for yet, by its name. Only it knows the type.
static UNCLAIMED: Mutex<BTreeMap<String, Json>> = Mutex::new(BTreeMap::new());
/// The values that `tune` has changed, as they were before.
static UNTUNED: Mutex<Option<&'static [Knob]>> = Mutex::new(None);

/// A list that has the game's own types in it, such as a table's column.
pub struct Live<T: 'static> {
    name: &'static str,
    built: &'static [T],
    /// With the edition that it was last brought up to.
    latest: Mutex<(u32, &'static [T])>,
}

impl<T: Load> Live<T> {
    /// `name` is the one that the pipeline sends a new list under.
    pub const fn new(name: &'static str, built: &'static [T]) -> Self {
        Self {
            name,
            built,
            latest: Mutex::new((0, built)),
        }
    }

    /// The list as it is now.
    #[inline]
    pub fn get(&self) -> &'static [T] {
        let edition = EDITION.load(Acquire);
        if edition == 0 {
            return self.built;
        }
        let mut latest = locked(&self.latest);
        if latest.0 != edition {
            latest.0 = edition;
            if let Some(json) = locked(&UNCLAIMED).remove(self.name) {
                latest.1 = Load::load(&json);
            }
        }
        latest.1
    }
}

#[inline(always)]
pub(super) fn latest() -> &'static Pack {
    // SAFETY: it points to the static, or to a pack that has been leaked. Neither is ever changed.
    unsafe { &*LATEST.load(Acquire) }
}

/// `values` are by the names that `base/pipeline` gives them.
pub(crate) fn replace(mut values: BTreeMap<String, Json>) {
    let mut pack = *latest();
    macro_rules! replace {
        ($($field:ident)*) => {$(
            if let Some(json) = values.remove(&stringify!($field).to_uppercase()) {
                pack.$field = Load::load(&json);
            }
        )*};
    }
    replace! {
        atlas_pages large_pages has_jpeg_pages white_pixel sprites pivots letters fonts field_spread
        kerning_unit clips has_mp3_clips has_flac_clips sfx sfx_sets music dialog shaders levels langs
        has_right_to_left markup story tuning
    }
    publish(pack);
    locked(&UNCLAIMED).append(&mut values);
    EDITION.fetch_add(1, Release);
}

/// `place` is in `Pack::tuning`.
pub(crate) fn tune(place: usize, value: Tuned) {
    locked(&UNTUNED).get_or_insert(latest().tuning);
    let mut knobs = latest().tuning.to_vec();
    knobs[place].value = value;
    publish(Pack {
        tuning: knobs.leak(),
        ..*latest()
    });
}

/// Undoes every `tune`.
pub(crate) fn untune() {
    if let Some(tuning) = locked(&UNTUNED).take() {
        publish(Pack {
            tuning,
            ..*latest()
        });
    }
}

fn publish(pack: Pack) {
    LATEST.store(Box::into_raw(Box::new(pack)), Release);
}

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
