//! Why changes are not reaching storage, in terms that a player can be told.

use crate::kernel::Refusal;
use crate::platform::Fault;

/// Something the player and the telemetry should hear about.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// It was damaged, and the backup took its place.
    Restored(Fault),
    /// It was damaged and had no backup.
    StartedFresh(Fault),
    /// Part of it no longer fits the game, and is kept for a later release.
    SetAside(Fault),
    /// Changes are not being stored.
    NotSaved(Fault),
}

impl Notice {
    /// What went wrong.
    pub fn fault(&self) -> &Fault {
        let (Self::Restored(fault)
        | Self::StartedFresh(fault)
        | Self::SetAside(fault)
        | Self::NotSaved(fault)) = self;
        fault
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    CannotRead,
    CannotWrite,
    /// The game's own data would not load again.
    BadData,
    /// Another copy of the game holds the lock.
    Locked,
    /// Storage holds a save that this copy has not seen, and this one has changes too.
    Rival,
    NewerVersion,
    MigrationFailed,
    /// The changes are stored, but their second copy is not. Only telemetry hears of it.
    NoBackup,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trouble {
    pub cause: Cause,
    pub fault: Fault,
}

impl Trouble {
    pub const RIVAL: Self = Self {
        cause: Cause::Rival,
        fault: Fault::InUse,
    };

    /// A rival that no other copy made: it was there all along, but could not be read.
    pub fn found_late() -> Self {
        let why = "it could not be read at launch, and the game has been played since";
        Self {
            cause: Cause::Rival,
            fault: Fault::Unavailable(why.into()),
        }
    }

    pub fn reading(fault: Fault) -> Self {
        Self::new(fault, Cause::CannotRead)
    }

    pub fn writing(fault: Fault) -> Self {
        Self::new(fault, Cause::CannotWrite)
    }

    pub fn bad_data(why: Refusal) -> Self {
        let fault = Fault::Unavailable(format!("the new data would not load again, as {why}"));
        Self {
            cause: Cause::BadData,
            fault,
        }
    }

    fn new(fault: Fault, if_unavailable: Cause) -> Self {
        let cause = match fault {
            Fault::Unavailable(_) => if_unavailable,
            Fault::InUse => Cause::Locked,
            Fault::Refused(Refusal::Newer { .. }) => Cause::NewerVersion,
            Fault::Refused(_) => Cause::MigrationFailed,
        };
        Self { cause, fault }
    }
}
