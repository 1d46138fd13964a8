//! Text under a key, on whatever the platform has.

use crate::kernel::Refusal;
use std::fmt;

/// A storage back end. `Options::storage` takes one.
pub trait Storage: Send + Sync {
    /// It may refuse a value over `limit` bytes without reading it.
    fn read(&self, key: &str, limit: usize) -> Result<Option<String>, Fault>;
    /// Leaves the old value or the new one, whole, whatever happens.
    fn write(&self, key: &str, value: &str) -> Result<(), Fault>;
    /// Removing what is not there is no fault.
    fn remove(&self, key: &str) -> Result<(), Fault>;
    /// Moves the value, byte for byte, to a name that nothing overwrites.
    fn set_aside(&self, key: &str) -> Result<(), Fault>;
    /// Where the key is kept, for messages.
    fn place(&self, key: &str) -> String;

    /// Makes this the one instance that may write, where the platform can enforce that.
    fn claim(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// True if writes belong on another thread.
    fn is_slow(&self) -> bool {
        false
    }
}

/// Why storage could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// What is stored cannot be used.
    Refused(Refusal),
    /// Full, read-only or blocked.
    Unavailable(String),
    /// Another copy of the game has it, or has changed it.
    InUse,
}

impl Fault {
    /// Damaged data is set aside and replaced. Any other is left alone.
    pub fn is_damage(&self) -> bool {
        matches!(
            self,
            Self::Refused(Refusal::Garbled(_) | Refusal::TooLarge { .. })
        )
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(out),
            Self::Unavailable(why) => out.write_str(why),
            Self::InUse => out.write_str("another copy of the game is using it"),
        }
    }
}
