//! The player only watches.

crate::kernel::actions! {}
