//! What a scene needs for `Scope::request`. It is empty without the feature `online`.

#[cfg(feature = "online")]
pub use crate::platform::network::{Answer, Failure, Request, Response};
