//! A row of squares, each with its colour from another kind of file. `template/live/web` reads them.

use crate::logic::Start;
use crate::prelude::scenes::*;

const SIDE: f32 = 16.0;
/// The gate edits it, to see a rebuild.
const EDITION: u32 = 1;

pub struct Play;

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::new(0));
        if Data::Note.bytes() == b"fail" {
            scope.fail("it was told to");
        }
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        let world = cx.run.world();
        canvas.level_with(Level::Yard, &[&world.ground]);
        canvas.sprite(Sprite::Square, square(3).center());
        canvas.shaded(Shader::Paint, [0.0; 4], |canvas| {
            canvas.rect(square(4), WHITE)
        });
        let post = entities::Post::all_in(Level::Yard)[0];
        let line = world.talk.line().unwrap_or_default();
        let numbers = [
            tables::Enemies::Ogre.health() as u32,
            (tuning::speed() * 100.0).round() as u32,
            post.height as u32,
            Data::Note.bytes().len() as u32,
            (Sfx::Blip.clip().seconds * 1000.0).round() as u32,
            line.len() as u32,
            cx.run.steps(),
            world.run.round().abs() as u32,
            cx.run.recording().patches().len() as u32,
            EDITION,
        ];
        for (place, number) in (5..).zip(numbers) {
            canvas.rect(square(place), Color::from_hex(number));
        }
        canvas.sprite(tables::Enemies::Ogre.look(), square(15).center());
        canvas.text(Text::LiveWord, vec2(200.0, 20.0), theme::BODY);
    }
}

fn square(place: u16) -> Rect {
    Rect::new(f32::from(place) * SIDE, 0.0, SIDE, SIDE)
}
