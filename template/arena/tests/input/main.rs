//! Every kind of input, through real scenes with no window.

extern crate arena as game;

#[path = "../../../../tests/base/counting.rs"]
mod counting;
#[path = "../../../../tests/base/fit.rs"]
mod fit;
#[path = "../../../fixture/tests/core/process.rs"]
mod process;

mod allocations;
mod commands;
mod devices;
mod drive;
mod players;
mod pointers;
mod rebinding;
mod recordings;
mod rumble;
mod sticks;
mod text;
