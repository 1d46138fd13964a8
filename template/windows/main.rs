//! The sample's Windows zip, played under Wine. `cargo xtask check windows` runs these one at a
//! time under Xvfb.

mod failures;
mod play;
mod saves;
