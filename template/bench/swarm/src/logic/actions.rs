//! The mouse aims.

crate::kernel::actions! {
    pointer;
}
