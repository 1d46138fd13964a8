//! The rules.

mod actions;
mod save;
mod world;

pub use actions::Action;
pub use save::Save;
pub use world::{Start, World};

pub mod state {
    crate::kernel::shared_state! {
        MUTED: bool = false;
        SEED: u64 = 0;
    }
}
