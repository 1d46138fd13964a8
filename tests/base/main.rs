//! The checks that hold for any game. They are in `base/checks`. Put your own tests beside this folder.

base_checks::all!();
