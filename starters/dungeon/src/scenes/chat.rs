//! A conversation, while the world waits. Its words are in `assets/conversations`.

use crate::logic::Order;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Chat(DialogueBox);

impl Scene for Chat {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.pause_clock(cx);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |world| &world.talk, Order::Reply);
        if !cx.run.world().talk.is_open() {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
