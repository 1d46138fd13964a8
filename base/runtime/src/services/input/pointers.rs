//! The mouse and the fingers, on their way to the rules. A step takes at most one press or
//! release of each, so none is lost at any frame rate.

use crate::platform::Phase;
use crate::rules::{Contact, Point, scheme};
use macroquad::math::Vec2;
use std::collections::VecDeque;

const MOST_WAITING: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pointing {
    Mouse,
    Finger(u64),
}

struct Slot {
    /// What is pressing it.
    owner: Option<Pointing>,
    waiting: VecDeque<(Phase, Vec2)>,
    point: Point,
}

impl Default for Slot {
    fn default() -> Self {
        Self {
            owner: None,
            waiting: VecDeque::with_capacity(MOST_WAITING + 3),
            point: Point::default(),
        }
    }
}

pub(super) struct Pointers(Vec<Slot>);

impl Default for Pointers {
    fn default() -> Self {
        Self((0..scheme().pointers).map(|_| Slot::default()).collect())
    }
}

impl Pointers {
    /// `at` is in game pixels. It gives the pointer that took the event.
    pub fn handle(&mut self, by: Pointing, phase: Phase, at: Vec2) -> Option<usize> {
        let index = self.slot_for(by, phase)?;
        let slot = &mut self.0[index];
        match phase {
            Phase::Began => slot.owner = Some(by),
            Phase::Moved => {}
            Phase::Ended | Phase::Cancelled => slot.owner = None,
        }
        if matches!(slot.waiting.back(), Some((Phase::Moved, _))) {
            slot.waiting.pop_back();
        }
        slot.waiting.push_back((phase, at));
        Some(index)
    }

    pub fn follows(&self, by: Pointing) -> bool {
        self.0.iter().any(|slot| slot.owner == Some(by))
    }

    /// Cuts every press short. One that no step has seen never happened.
    pub fn cancel(&mut self) {
        for slot in &mut self.0 {
            slot.owner = None;
            let last = slot.waiting.back().map(|&(_, at)| at);
            slot.waiting.clear();
            let at = last.unwrap_or(slot.point.at.as_vec2());
            let phase = match slot.point.contact {
                Contact::Down => Phase::Cancelled,
                _ => Phase::Moved,
            };
            slot.waiting.push_back((phase, at));
        }
    }

    pub fn take_into(&mut self, points: &mut [Point]) {
        for (slot, point) in self.0.iter_mut().zip(points) {
            *point = slot.take();
        }
    }

    fn slot_for(&self, by: Pointing, phase: Phase) -> Option<usize> {
        if let Some(own) = self.0.iter().position(|slot| slot.owner == Some(by)) {
            return Some(own);
        }
        let is_free = |slot: &Slot| slot.owner.is_none() && slot.waiting.len() < MOST_WAITING;
        match (by, phase) {
            (Pointing::Mouse, Phase::Began | Phase::Moved) if is_free(self.0.first()?) => Some(0),
            (Pointing::Finger(_), Phase::Began) => self.0.iter().position(is_free),
            _ => None,
        }
    }
}

impl Slot {
    fn take(&mut self) -> Point {
        if let Some((phase, at)) = self.waiting.pop_front() {
            let contact = match phase {
                Phase::Began => Contact::Down,
                Phase::Moved => self.point.contact,
                Phase::Ended => Contact::Up,
                Phase::Cancelled => Contact::Cancelled,
            };
            self.point = Point::new(at, contact);
        }
        self.point
    }
}
