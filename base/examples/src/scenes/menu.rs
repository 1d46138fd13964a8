//! The kinds of row that a menu has.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    menu: Menu,
    is_on: bool,
    percent: u8,
    name: String,
}

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.menu.show(cx, Some(Text::MenuSettings), |menu, cx| {
            menu.toggle(Text::SettingsMute, &mut self.is_on);
            menu.slider(Text::SettingsMaster, &mut self.percent);
            menu.text_field(Text::ExampleName, &mut self.name, 8);
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
