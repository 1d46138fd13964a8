//! Turns Android's keys and axes into [`Event`]s. A pad may send its D-pad and its triggers
//! as keys, as axes or as both, so each pad's state is kept and only its changes are reported.

use super::layout::{self, Axes, Levels};
use crate::kernel::{Button, Side};
use crate::platform::{Axis, Event};
use std::collections::VecDeque;

/// An axis presses its button past the first and lets go inside the second; the gap stops it
/// chattering.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.35;
const TRIGGERS: [(Side, Button); 2] = [
    (Side::Left, Button::LeftTrigger),
    (Side::Right, Button::RightTrigger),
];

#[derive(Clone, Copy, Default)]
struct Pad {
    /// A bit for each button that a key holds down.
    keys: u32,
    /// A bit for each button that an axis holds down.
    pushed: u32,
    levels: Levels,
}

fn bit(button: Button) -> u32 {
    1 << button as u32
}

fn set(bits: &mut u32, button: Button, down: bool) {
    if down {
        *bits |= bit(button);
    } else {
        *bits &= !bit(button);
    }
}

impl Pad {
    fn holds(&self, button: Button) -> bool {
        (self.keys | self.pushed) & bit(button) != 0
    }

    /// How far the left trigger and the right one are pulled.
    fn pulls(&self) -> [f32; 2] {
        [0, 1].map(|index| {
            let (_, button) = TRIGGERS[index];
            self.levels.triggers[index].unwrap_or(f32::from(self.holds(button)))
        })
    }

    fn move_to(&mut self, levels: Levels) {
        self.levels = levels;
        let [right, down] = levels.hat;
        let [left_pull, right_pull] = levels.triggers.map(|pull| pull.unwrap_or(0.0));
        for (button, level) in [
            (Button::DpadUp, -down),
            (Button::DpadDown, down),
            (Button::DpadLeft, -right),
            (Button::DpadRight, right),
            (Button::LeftTrigger, left_pull),
            (Button::RightTrigger, right_pull),
        ] {
            if !(RELEASE..=PRESS).contains(&level) {
                set(&mut self.pushed, button, level > PRESS);
            }
        }
    }
}

/// Every pad that has been used, and what the game has yet to hear of them.
pub struct Tracker {
    /// Each pad with Android's id for it, at the game's number for it. Ids only grow, but a
    /// pad that comes back takes the first free number.
    places: Vec<Option<(i32, Pad)>>,
    events: VecDeque<Event>,
}

impl Tracker {
    #[allow(clippy::new_without_default, reason = "it is made in a static")]
    pub const fn new() -> Self {
        Self {
            places: Vec::new(),
            events: VecDeque::new(),
        }
    }

    /// False if the key is no button of a pad.
    pub fn press(&mut self, device: i32, key_code: i32, down: bool) -> bool {
        let Some(button) = layout::button(key_code) else {
            return false;
        };
        let pad = self.number_for(device);
        self.change(pad, |state| set(&mut state.keys, button, down));
        true
    }

    pub fn move_to(&mut self, device: i32, axes: &Axes) {
        let pad = self.number_for(device);
        self.change(pad, |state| state.move_to(Levels::read(axes)));
    }

    /// `device` may be of any kind: a keyboard that goes is no news.
    pub fn remove(&mut self, device: i32) {
        if let Some(pad) = self.number_of(device) {
            self.places[pad] = None;
            self.events.push_back(Event::PadUnplugged { pad });
        }
    }

    /// Releases every button and centres every stick.
    pub fn let_go(&mut self) {
        for pad in 0..self.places.len() {
            self.change(pad, |state| *state = Pad::default());
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn number_of(&self, device: i32) -> Option<usize> {
        let mut places = self.places.iter();
        places.position(|place| place.is_some_and(|(id, _)| id == device))
    }

    /// Gives a new pad a number.
    fn number_for(&mut self, device: i32) -> usize {
        if let Some(pad) = self.number_of(device) {
            return pad;
        }
        let free = self.places.iter().position(Option::is_none);
        let pad = free.unwrap_or(self.places.len());
        if free.is_none() {
            self.places.push(None);
        }
        self.places[pad] = Some((device, Pad::default()));
        pad
    }

    fn change(&mut self, pad: usize, edit: impl FnOnce(&mut Pad)) {
        if let Some((_, state)) = &mut self.places[pad] {
            let before = *state;
            edit(state);
            report_changes(pad, &before, state, &mut self.events);
        }
    }
}

fn report_changes(pad: usize, before: &Pad, now: &Pad, events: &mut VecDeque<Event>) {
    for (index, axis) in [Axis::Right, Axis::Down].into_iter().enumerate() {
        let value = now.levels.left_stick[index];
        if value != before.levels.left_stick[index] {
            events.push_back(Event::Stick { pad, axis, value });
        }
        let value = now.levels.right_stick[index];
        if value != before.levels.right_stick[index] {
            events.push_back(Event::RightStick { pad, axis, value });
        }
    }
    for (index, (side, _)) in TRIGGERS.into_iter().enumerate() {
        let value = now.pulls()[index];
        if value != before.pulls()[index] {
            events.push_back(Event::Trigger { pad, side, value });
        }
    }
    for (_, button) in layout::BUTTONS {
        let down = now.holds(button);
        if down != before.holds(button) {
            events.push_back(Event::Pad { pad, button, down });
        }
    }
}
