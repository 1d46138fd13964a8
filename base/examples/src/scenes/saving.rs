//! A number that outlasts the launch, and a question before it is erased.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    menu: Menu,
}

impl Scene for Example {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.save.edit().visits += 1;
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, None, |menu, cx| {
            let count = cx.save.load().visits;
            menu.label(Text::ExampleVisits { count });
            if menu.button(Text::SaveErase) {
                Confirm::ask(cx, Text::SaveEraseQuestion, |cx| cx.save.delete());
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
