//! What a release build has in place of `live.rs`: the data that it was compiled with, and no more.

use super::{BASE_PACK, Pack};

/// A list that has the game's own types in it, such as a table's column.
pub struct Live<T: 'static>(&'static [T]);

#[allow(missing_docs, reason = "`live.rs` explains each")]
impl<T> Live<T> {
    pub const fn new(_name: &'static str, built: &'static [T]) -> Self {
        Self(built)
    }

    #[inline(always)]
    pub fn get(&self) -> &'static [T] {
        self.0
    }
}

#[inline(always)]
pub(super) fn latest() -> &'static Pack {
    &BASE_PACK
}

#[doc(hidden)]
#[macro_export]
macro_rules! impl_load {
    ($($what:tt)*) => {};
}
