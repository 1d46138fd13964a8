//! The parts of the Android back end that need no phone, so that a test can run them anywhere.

pub mod frames;
pub mod layout;
pub mod tracker;
