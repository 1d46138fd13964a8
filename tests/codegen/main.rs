//! The asset pipeline, run on packages that each test makes in a temporary folder.

#[path = "../../codegen/mod.rs"]
mod codegen;
#[path = "../../src/base/platform/native/audio/convert.rs"]
mod convert;

mod font_file;
mod media;
mod package;

mod fonts;
mod keys;
mod languages;
mod playback;
mod sounds;
mod sprites;
