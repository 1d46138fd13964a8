//! Menus and layouts in a language that is read from the right.

use base_checks::fit::assert_every_screen_fits;
use game::app::Harness;
use game::kernel::{Button, Key};
use game::keys::Lang;
use game::prelude::scenes::*;

const CARDS: Cells = Cells::row(Rect::new(10.0, 10.0, 300.0, 40.0));

#[derive(Default)]
struct Form(Menu, String);

impl Scene for Form {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, None, |menu, _| {
            _ = menu.text_field(Text::SampleHero, &mut self.1, 9)
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

#[derive(Default)]
struct Cards(Layout);

impl Scene for Cards {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0
            .show(cx, |layout, _| _ = layout.cells(CARDS, 3, |_| true));
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0
            .draw_cells(canvas, CARDS, 0.., |canvas, cell, number| {
                cell.label(
                    canvas,
                    Text::Number(number + 10 * u32::from(cell.is_focused)),
                );
            });
    }
}

fn in_language(lang: Lang, mut game: Harness) -> Harness {
    game.cx.set_language(lang);
    game.advance(1.0);
    game
}

#[test]
fn the_settings_are_mirrored_for_the_eye_the_keys_and_the_mouse() {
    let mut game = in_language(Lang::Ar, Harness::at("settings"));
    let volume = |game: &Harness| game.cx.preferences.load().volumes.master;
    let label = game.find(Text::SettingsMaster).unwrap();
    let figure = game
        .texts()
        .iter()
        .find(|text| text.string == "80")
        .unwrap()
        .bounds;
    assert!(figure.right() < SCREEN.x / 2.0 && label.x > SCREEN.x / 2.0);
    assert_eq!(volume(game.key(Key::Left)), 90);
    assert_eq!(
        volume(game.click(vec2(SCREEN.x / 2.0, label.center().y))),
        0
    );
}

#[test]
fn cells_run_from_the_right() {
    let mut game = in_language(Lang::He, Harness::start(Cards::default()));
    assert!(game.find(Text::Number(10)).unwrap().x > game.find(Text::Number(2)).unwrap().x);
    assert!(game.key(Key::Left).find(Text::Number(11)).is_some());
}

#[test]
fn a_text_field_takes_only_what_needs_no_shaping() {
    let mut game = in_language(Lang::En, Harness::start(Form::default()));
    game.type_text("aשלוםسلامकिกิ1");
    assert!(game.find(Text::Verbatim("aשלוםก1")).is_some());

    let mut game = in_language(Lang::He, Harness::start(Form::default()));
    game.pad(Button::South).advance(1.0);
    game.pad(Button::South)
        .pad(Button::DpadLeft)
        .pad(Button::South);
    assert!(game.find(Text::Verbatim("אב")).is_some());
}

#[test]
fn every_screen_fits_in_every_script() {
    assert_every_screen_fits(&mut Harness::at("title"));
}
