//! Every kind of input, through real scenes with no window.

extern crate arena as game;

mod allocations;
mod commands;
mod devices;
mod drive;
mod joining;
mod players;
mod pointers;
mod rebinding;
mod recordings;
mod rumble;
mod settings;
mod sticks;
mod text;

#[global_allocator]
static ALLOCATOR: base_checks::counting::Counting = base_checks::counting::Counting;
