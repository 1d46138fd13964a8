//! Fault: it draws nothing.

use super::play::Play;
use crate::prelude::scenes::*;

pub struct Title;

impl Scene for Title {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.input.ui().pressed.has(Action::Confirm) {
            cx.scenes.replace(Play);
        }
    }
}
