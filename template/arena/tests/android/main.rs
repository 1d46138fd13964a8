//! The parts of the Android back end that need no phone.

mod lag;
mod pads;
