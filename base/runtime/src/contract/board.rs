//! A game's online boards. See `docs/scores.md`.

use super::Rules;
use crate::kernel::Date;

/// A table of high scores, which takes only the runs that began as it says. A run goes to the
/// first board that takes it.
///
/// ```
/// use game::logic::Start;
/// use game::prelude::rules::*;
///
/// const BOARDS: &[Board] = &[
///     Board::new("hills", Text::MenuPlay, |start| matches!(start, Start::Hills)).lowest_first(),
/// ];
/// ```
#[cfg_attr(not(feature = "online"), allow(dead_code))]
pub struct Board<G: Rules> {
    name: &'static str,
    title: G::Text<'static>,
    starts: Starts<G::Start>,
    is_lowest_first: bool,
    score: Option<Scorer<G::World>>,
    shown: Option<fn(u32) -> G::Text<'static>>,
    is_raced: bool,
}

type Scorer<World> = fn(&World) -> Option<u32>;

#[cfg_attr(not(feature = "online"), allow(dead_code))]
enum Starts<Start> {
    Chosen(fn(&Start) -> bool),
    Daily(fn(Date) -> Start),
}

impl<G: Rules> Board<G> {
    /// `name` is for addresses and the server's file, so keep it once you have shipped. `accepts`
    /// must refuse any start that gives a player an edge, as anyone can write their own.
    pub const fn new(
        name: &'static str,
        title: G::Text<'static>,
        accepts: fn(&G::Start) -> bool,
    ) -> Self {
        Self::of(name, title, Starts::Chosen(accepts))
    }

    /// A board that begins afresh each day, and takes only that day's start.
    pub const fn daily(
        name: &'static str,
        title: G::Text<'static>,
        start_on: fn(Date) -> G::Start,
    ) -> Self {
        Self::of(name, title, Starts::Daily(start_on))
    }

    /// For times and strokes. Only a run that is over counts, or nobody would take a step.
    pub const fn lowest_first(mut self) -> Self {
        self.is_lowest_first = true;
        self
    }

    /// In place of the rules' `score`. It gives `None` for a run that does not count, such as a
    /// race that was not finished.
    pub const fn scored_by(mut self, score: fn(&G::World) -> Option<u32>) -> Self {
        self.score = Some(score);
        self
    }

    /// In place of a plain number.
    pub const fn shown_as(mut self, shown: fn(u32) -> G::Text<'static>) -> Self {
        self.shown = Some(shown);
        self
    }

    /// Offers to race each entry. The play scene gets its ghost from `cx.rival()`.
    pub const fn raced(mut self) -> Self {
        self.is_raced = true;
        self
    }

    const fn of(name: &'static str, title: G::Text<'static>, starts: Starts<G::Start>) -> Self {
        assert!(
            is_a_name(name.as_bytes()),
            "a board's name has only a to z, digits and _"
        );
        Self {
            name,
            title,
            starts,
            is_lowest_first: false,
            score: None,
            shown: None,
            is_raced: false,
        }
    }
}

const fn is_a_name(name: &[u8]) -> bool {
    match name {
        [b'a'..=b'z' | b'0'..=b'9' | b'_', rest @ ..] => rest.is_empty() || is_a_name(rest),
        _ => false,
    }
}

#[cfg(feature = "online")]
mod erased {
    use super::{Board, Date, Rules, Starts};
    use crate::pack::Words;
    use crate::rules::AnyBoard;
    use crate::stock_text::Text;
    use crate::typed::typed;
    use std::any::Any;

    impl<G: Rules> AnyBoard for Board<G> {
        fn name(&self) -> &'static str {
            self.name
        }

        fn title(&self) -> Words<'static> {
            self.title.into()
        }

        fn is_daily(&self) -> bool {
            matches!(self.starts, Starts::Daily(_))
        }

        fn is_lowest_first(&self) -> bool {
            self.is_lowest_first
        }

        fn is_raced(&self) -> bool {
            self.is_raced
        }

        fn accepts(&self, start: &dyn Any) -> bool {
            match self.starts {
                Starts::Chosen(accepts) => accepts(typed(start)),
                Starts::Daily(_) => false,
            }
        }

        fn start_on(&self, day: Date) -> Option<Box<dyn Any>> {
            match self.starts {
                Starts::Chosen(_) => None,
                Starts::Daily(start_on) => Some(Box::new(start_on(day))),
            }
        }

        fn score(&self, world: &dyn Any) -> Option<u32> {
            let world = typed(world);
            if self.is_lowest_first && !G::is_over(world) {
                return None;
            }
            match self.score {
                Some(score) => score(world),
                None => Some(G::score(world)),
            }
        }

        fn show(&self, score: u32) -> Words<'static> {
            match self.shown {
                Some(shown) => shown(score).into(),
                None => Text::Number(score).words(),
            }
        }
    }
}
