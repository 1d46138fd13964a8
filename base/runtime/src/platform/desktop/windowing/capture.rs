//! Follows the mouse outside the window for as long as a button is held.
//!
//! miniquad hears nothing from there: on Windows it never captures the mouse, and on X11 macroquad
//! ends the server's own grab every frame. So the system is asked instead.

use super::system;
use crate::kernel::Key;
use crate::platform::{Event, Phase};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::window::screen_size;

const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight];

/// The mouse as it is this instant, which may be ahead of the events.
pub struct Mouse {
    /// In pixels from the window's corner.
    pub at: Vec2,
    /// The left, middle and right buttons.
    pub held: [bool; 3],
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Button {
    #[default]
    Up,
    Down,
    /// The system says so. The event for it has one frame to come, with the exact place.
    LetGo,
}

/// Stands between miniquad's events and the game.
#[derive(Default)]
pub struct Capture {
    buttons: [Button; 3],
    /// Where the game last heard that the pointer was.
    at: Vec2,
    /// The pointer has been outside since the last press.
    has_left: bool,
}

impl Capture {
    /// Call it with each of miniquad's events.
    pub fn pass(&mut self, event: Event, send: &mut dyn FnMut(Event)) {
        match button_change(&event) {
            Some((button, true)) => {
                self.release(button, send);
                self.buttons[button] = Button::Down;
                self.has_left = false;
            }
            Some((button, false)) if self.is_false_release(button) => return,
            Some((button, false)) => self.buttons[button] = Button::Up,
            None => {}
        }
        if let Event::Mouse { at, .. } = event {
            self.at = at;
        }
        send(event);
    }

    /// Call it once a frame, after the events.
    pub fn poll(&mut self, send: &mut dyn FnMut(Event)) {
        if self.buttons == [Button::Up; 3] {
            return;
        }
        let Some(mouse) = system::mouse() else {
            return;
        };
        for (button, is_held) in mouse.held.into_iter().enumerate() {
            match self.buttons[button] {
                Button::Down if !is_held => self.buttons[button] = Button::LetGo,
                Button::LetGo => self.release(button, send),
                Button::Up | Button::Down => {}
            }
        }
        let (width, height) = screen_size();
        let is_outside = !Rect::new(0.0, 0.0, width, height).contains(mouse.at);
        self.has_left |= is_outside;
        if is_outside && mouse.at != self.at && self.buttons.contains(&Button::Down) {
            self.at = mouse.at;
            send(Event::Mouse {
                phase: Phase::Moved,
                at: mouse.at,
            });
        }
    }

    /// macroquad reports a button as let go when the pointer comes into the window with it held.
    fn is_false_release(&self, button: usize) -> bool {
        match self.buttons[button] {
            Button::Up => true,
            Button::Down => {
                self.has_left && system::mouse().is_some_and(|mouse| mouse.held[button])
            }
            Button::LetGo => false,
        }
    }

    /// Tells the game that `button` is up, unless it knows.
    fn release(&mut self, button: usize, send: &mut dyn FnMut(Event)) {
        if self.buttons[button] == Button::Up {
            return;
        }
        self.buttons[button] = Button::Up;
        send(match BUTTONS[button] {
            Key::MouseLeft => Event::Mouse {
                phase: Phase::Ended,
                at: self.at,
            },
            key => Event::Key { key, down: false },
        });
    }
}

/// Which of `BUTTONS` the event is about, and whether it went down.
fn button_change(event: &Event) -> Option<(usize, bool)> {
    let (key, down) = match *event {
        Event::Mouse { phase, .. } if phase != Phase::Moved => {
            (Key::MouseLeft, phase == Phase::Began)
        }
        Event::Key { key, down } => (key, down),
        _ => return None,
    };
    let button = BUTTONS.iter().position(|&button| button == key)?;
    Some((button, down))
}
