//! The gallery in a real window. The template's `gallery` gate runs these at each of its sizes.

mod album;
mod drawing;
mod levels;
mod menus;
mod window;
