//! The asset pipeline, run on packages that each test makes in a temporary folder.

// The runtime, whose decoding some of these use, needs a game to be linked with.
extern crate game;

mod aseprite_file;
mod font_file;
mod package;

mod animations;
mod aseprite;
mod aseprite_exports;
mod aseprite_layers;
mod bitmap_fonts;
mod cache;
mod conversations;
mod fonts;
mod formats;
mod keys;
mod languages;
mod ldtk;
mod markup;
mod mp3;
mod packs;
mod pixel_fonts;
mod playback;
mod reloads;
mod renamed;
mod rivals;
mod shaders;
mod sheets;
mod smooth;
mod sound_formats;
mod sound_warnings;
mod sounds;
mod sprites;
mod stock;
mod tables;
mod tiled;
mod tiled_json;
mod tiled_objects;
mod translation_sheets;
mod xml_atlases;
