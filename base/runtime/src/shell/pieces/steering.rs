//! Turns a frame's input from any device into one gesture, and holds back those that are not meant.

use crate::kernel::Actions;
use crate::platform::Phase;
use crate::rules::MenuAction;
use crate::services::input::{Input, Pace};
use crate::stage::Ctx;
use macroquad::math::{IVec2, Vec2};

const REPEAT_DELAY: f32 = 0.35;
const REPEAT_INTERVAL: f32 = 0.08;
/// Nobody sees choices and takes one as quickly as this.
const REACTION_SECONDS: f32 = 0.3;
/// Presses that come closer together than this are one mash.
const MASH_GAP_SECONDS: f32 = 0.5;
const DIRECTIONS: [(MenuAction, IVec2); 4] = [
    (MenuAction::MenuUp, IVec2::NEG_Y),
    (MenuAction::MenuDown, IVec2::Y),
    (MenuAction::MenuLeft, IVec2::NEG_X),
    (MenuAction::MenuRight, IVec2::X),
];

/// Places are in game pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::shell) enum Gesture {
    #[default]
    Nothing,
    Confirm,
    Back,
    Step {
        way: IVec2,
        is_a_repeat: bool,
    },
    /// In notches, downwards.
    Wheel(i32),
    Hover(Vec2),
    Press(Vec2),
    Drag {
        from: Vec2,
        at: Vec2,
    },
    Release {
        from: Vec2,
        at: Vec2,
    },
    /// Keys are being mashed at a question, whose focus should stay on its harmless answer.
    Mash,
}

/// How a screen that has just opened treats Confirm, until the keys have rested.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::shell) enum Caution {
    /// Only repeats of the presses that came before it are held back.
    #[default]
    Repeats,
    /// It counts only if no other press follows. At the very first neither it nor a tap counts at all.
    Choice,
    /// Likewise, and only Down may come before it.
    Question,
}

#[derive(Default)]
pub(in crate::shell) struct Steering {
    /// The pointer, and not a key, was used last.
    pub is_pointing: bool,
    /// This frame is the first of a screen that has appeared, or come back.
    pub has_opened: bool,
    caution: Caution,
    /// The input's count of frames when it was last read.
    read_at: Option<u64>,
    /// A place in `DIRECTIONS`, and the seconds until it acts again.
    repeat: Option<(usize, f32)>,
    /// Where the pointer went down.
    grip: Option<Vec2>,
    /// Confirm is given once the keys have rested, unless another press comes first.
    owes_an_answer: bool,
    /// For this long, a press was meant for what came before the choices.
    wary_seconds: f32,
    early_presses: u32,
}

impl Steering {
    pub fn new(caution: Caution) -> Self {
        Self {
            caution,
            ..Self::default()
        }
    }

    /// Call it once a frame. After a frame without, the screen is a new one.
    pub fn read(&mut self, cx: &mut Ctx) -> Gesture {
        let now = cx.input.frames();
        let before = self.read_at.replace(now);
        self.has_opened = before.is_none_or(|before| now > before + 1);
        if self.has_opened {
            self.grip = None;
            self.begin(cx, self.caution);
        }
        if before.is_none() || (self.has_opened && self.caution != Caution::Repeats) {
            return Gesture::Nothing;
        }
        let gesture = self.gesture(&cx.input, cx.clock.dt() as f32);
        let gesture = self.unless_too_early(gesture, &cx.input, cx.clock.dt() as f32);
        let is_mashing = self.caution != Caution::Repeats && cx.input.pace() == Pace::Mashing;
        let keeps_pressing = self.wary_seconds > 0.0 && self.early_presses > 1;
        cx.input.explain_refusals(is_mashing || keeps_pressing);
        if self.caution == Caution::Repeats {
            gesture
        } else {
            self.weigh(gesture, &cx.input)
        }
    }

    /// What is on the screen has changed, so presses meant for what was there must not work it.
    pub fn begin(&mut self, cx: &mut Ctx, caution: Caution) {
        self.caution = caution;
        self.owes_an_answer = false;
        self.early_presses = 0;
        self.wary_seconds = 0.0;
        if caution == Caution::Choice {
            self.wary_seconds = REACTION_SECONDS;
            self.grip = None;
        }
        cx.input.screen_opened();
        if caution != Caution::Repeats {
            cx.input
                .question_opened(cx.clock.step(), caution == Caution::Question);
        }
    }

    /// From now on every Confirm counts at once.
    pub fn relax(&mut self) {
        self.caution = Caution::Repeats;
        self.wary_seconds = 0.0;
    }

    /// Each press that comes too early puts off the time when one will count.
    fn unless_too_early(&mut self, gesture: Gesture, input: &Input, dt: f32) -> Gesture {
        self.wary_seconds -= dt;
        if self.wary_seconds <= 0.0 {
            return gesture;
        }
        let is_a_press = match gesture {
            Gesture::Confirm => input.ui().control.is_some(),
            Gesture::Press(_) => true,
            Gesture::Step { .. } => {
                // Whoever steers has seen what there is.
                self.wary_seconds = 0.0;
                false
            }
            _ => false,
        };
        if is_a_press || input.has_refused_a_press() {
            self.wary_seconds = MASH_GAP_SECONDS;
            self.early_presses += 1;
        }
        if !is_a_press {
            return gesture;
        }
        self.grip = None;
        Gesture::Nothing
    }

    fn gesture(&mut self, input: &Input, dt: f32) -> Gesture {
        let ui = input.ui();
        if ui.pointer.is_some() || ui.pressed != Actions::NONE {
            self.is_pointing = ui.pointer.is_some();
        }
        if let Some((phase, at)) = ui.pointer {
            self.point(phase, at)
        } else if ui.scroll != 0 {
            Gesture::Wheel(ui.scroll)
        } else if ui.pressed.has(MenuAction::Confirm) {
            Gesture::Confirm
        } else if ui.pressed.has(MenuAction::Back) {
            Gesture::Back
        } else {
            self.step(input, dt)
        }
    }

    fn point(&mut self, phase: Phase, at: Vec2) -> Gesture {
        match (phase, self.grip.take()) {
            (Phase::Began, _) => {
                self.grip = Some(at);
                Gesture::Press(at)
            }
            (Phase::Moved, None) => Gesture::Hover(at),
            (Phase::Moved, Some(from)) => {
                self.grip = Some(from);
                Gesture::Drag { from, at }
            }
            (Phase::Ended, Some(from)) => Gesture::Release { from, at },
            _ => Gesture::Nothing,
        }
    }

    fn step(&mut self, input: &Input, dt: f32) -> Gesture {
        let mut directions = DIRECTIONS.iter();
        let pressed = directions.position(|&(action, _)| input.ui().pressed.has(action));
        let (direction, wait) = match (pressed, self.repeat.take()) {
            (Some(pressed), _) => (pressed, REPEAT_DELAY),
            (None, Some((held, wait))) if input.held().has(DIRECTIONS[held].0) => {
                if wait > dt {
                    self.repeat = Some((held, wait - dt));
                    return Gesture::Nothing;
                }
                (held, REPEAT_INTERVAL)
            }
            _ => return Gesture::Nothing,
        };
        self.repeat = Some((direction, wait));
        Gesture::Step {
            way: DIRECTIONS[direction].1,
            is_a_repeat: pressed.is_none(),
        }
    }

    /// What is left of `gesture`, given how the keys are being pressed.
    fn weigh(&mut self, gesture: Gesture, input: &Input) -> Gesture {
        let answers_by_key = matches!(gesture, Gesture::Confirm) && input.ui().control.is_some();
        match gesture {
            Gesture::Nothing => {}
            // It would move the focus off the answer.
            Gesture::Hover(_) if self.owes_an_answer => return Gesture::Nothing,
            _ => self.owes_an_answer = false,
        }
        match input.pace() {
            Pace::Deliberate if std::mem::take(&mut self.owes_an_answer) => Gesture::Confirm,
            Pace::Hurried if answers_by_key => {
                self.owes_an_answer = true;
                Gesture::Nothing
            }
            Pace::Deliberate | Pace::Hurried => gesture,
            Pace::Mashing => {
                self.owes_an_answer = false;
                let steers = matches!(gesture, Gesture::Nothing | Gesture::Step { .. });
                if self.caution == Caution::Question
                    && !self.is_pointing
                    && (steers || answers_by_key)
                {
                    Gesture::Mash
                } else if answers_by_key {
                    Gesture::Nothing
                } else {
                    gesture
                }
            }
        }
    }
}
