//! The values in `assets/tuning.toml`.

/// One value, which the F1 overlay has a slider for.
#[derive(Clone, Copy)]
pub struct Knob {
    /// Its key in the file, such as `hero.jump_speed`.
    pub name: &'static str,
    /// What it is now.
    pub value: Tuned,
}

/// A value keeps its type until the game is compiled again, so each getter is asked only of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is what it is called")]
pub enum Tuned {
    Flag(bool),
    Whole(i32),
    Decimal(f32),
    Text(&'static str),
}

#[allow(missing_docs, reason = "each is named after its variant")]
impl Tuned {
    #[inline(always)]
    pub fn flag(self) -> bool {
        matches!(self, Self::Flag(true))
    }

    #[inline(always)]
    pub fn whole(self) -> i32 {
        match self {
            Self::Whole(number) => number,
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn decimal(self) -> f32 {
        match self {
            Self::Decimal(number) => number,
            _ => 0.0,
        }
    }

    #[inline(always)]
    pub fn text(self) -> &'static str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }
}
