//! The boards of a game whose types are not known, and which of them a run goes to.

use super::rules;
use crate::kernel::Date;
use crate::pack::Words;
use std::any::Any;

/// A day's run counts for this long, from when the day begins in the earliest time zone. It is
/// over everywhere within three.
const DAYS_OPEN: usize = 4;

/// A game's `Board`.
#[allow(missing_docs, reason = "`Board` explains each")]
pub trait AnyBoard {
    fn name(&self) -> &'static str;
    fn title(&self) -> Words<'static>;
    fn is_daily(&self) -> bool;
    fn is_lowest_first(&self) -> bool;
    fn is_raced(&self) -> bool;
    /// Never true of a daily board.
    fn accepts(&self, start: &dyn Any) -> bool;
    /// Only a daily board has one.
    fn start_on(&self, day: Date) -> Option<Box<dyn Any>>;
    fn score(&self, world: &dyn Any) -> Option<u32>;
    fn show(&self, score: u32) -> Words<'static>;
}

impl dyn AnyBoard {
    pub(crate) fn is_better(&self, score: u32, than: u32) -> bool {
        if self.is_lowest_first() {
            score < than
        } else {
            score > than
        }
    }
}

pub(crate) fn boards() -> impl Iterator<Item = &'static dyn AnyBoard> {
    (0..).map_while(|place| rules().board(place))
}

/// The first board that takes this start, and its day, which is empty unless it is a daily one.
pub(crate) fn board_for(start: &dyn Any, today: Date) -> Option<(&'static dyn AnyBoard, String)> {
    let json = rules().write_start(start);
    for board in boards() {
        if board.accepts(start) {
            return Some((board, String::new()));
        }
        let days = std::iter::successors(Some(today), |day| Some(day.day_before()));
        for day in days.take(DAYS_OPEN) {
            let own = board.start_on(day);
            if own.is_some_and(|own| rules().write_start(&*own) == json) {
                return Some((board, day.to_string()));
            }
        }
    }
    None
}
