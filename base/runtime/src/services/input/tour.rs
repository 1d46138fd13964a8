//! How a test asks a screen to show the next of its cells or lines, which no run of presses would
//! be sure to reach.

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tour {
    #[default]
    Off,
    AskedFor,
    MovedOn,
}

impl Tour {
    pub fn is_asked_for(self) -> bool {
        self == Self::AskedFor
    }

    pub fn move_on(&mut self) {
        *self = Self::MovedOn;
    }
}
