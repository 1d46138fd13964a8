//! The gallery in a real window. The template's `gallery` gate runs these at each of its sizes.

#[allow(dead_code, reason = "the fixture's tests use the rest")]
mod desk;
#[path = "../base/fit.rs"]
mod fit;
#[allow(dead_code, reason = "the fixture's tests use the rest")]
mod screenshots;

mod album;
mod drawing;
mod levels;
mod menus;
mod window;
