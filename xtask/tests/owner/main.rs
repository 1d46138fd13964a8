//! `new` and `update`, run on a tiny template. The `update` gate runs them on real games.

#![cfg(unix)]

mod cargo_files;
mod folder;
mod interrupted;
mod new;
mod sources;
mod update;
