//! The list of examples.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct List(Menu);

impl Scene for List {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show(cx, Some(Text::Verbatim(meta::TITLE)), |menu, cx| {
                for route in &super::ROUTES[1..] {
                    if route.over.is_none() && menu.button(Text::Verbatim(route.name)) {
                        (route.open)(&mut cx.scenes);
                    }
                }
            });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
