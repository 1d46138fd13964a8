//! Convex shapes, how two of them overlap, and crowds of them.
//!
//! It uses only arithmetic that every platform rounds alike, and no query allocates.

mod bounds;
mod crowd;
mod difference;
mod hull;
mod outline;
mod overlap;
mod shape;
pub(crate) mod tolerances;

#[doc(hidden)]
pub use bounds::Bounds;
pub use crowd::{Crowd, Pair};
pub(crate) use difference::{Difference, Touch};
pub use overlap::Overlap;
pub use shape::Shape;
