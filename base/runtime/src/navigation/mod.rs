//! Finding a way across a grid, and what can be seen on the way.

mod costs;
mod flow;
mod path;
mod search;
mod sight;

pub use costs::Costs;
pub use flow::FlowField;
pub use path::{Path, PathFinder};
pub use sight::Sight;
