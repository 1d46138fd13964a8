//! The examples, a file each, and the few lines that they share.

mod bag;
mod bricks;
mod camera;
mod cards;
mod effects;
mod fade;
mod ghost;
mod guards;
mod hills;
mod horde;
mod items;
mod list;
mod menu;
mod particles;
mod play;
mod saving;
mod shader;
mod shapes;
mod shared_values;
mod shop;
mod sound;
mod sprites;
mod text;
mod timers;

use crate::logic::shop::Order;
use crate::prelude::scenes::*;
use crate::stage::Scenes;
use crate::story::Story;

pub const ROUTES: &[Route] = &[
    route("list", |scenes| scenes.push(list::List::default())),
    route("play", |scenes| scenes.push(play::Example::default())),
    route("camera", |scenes| scenes.push(camera::Example::default())),
    route("ghost", |scenes| scenes.push(ghost::Example::default())),
    route("hills", |scenes| scenes.push(hills::Example::default())),
    route("bricks", |scenes| scenes.push(bricks::Example::default())),
    route("guards", |scenes| scenes.push(guards::Example::default())),
    route("horde", |scenes| scenes.push(horde::Example::default())),
    route("shop", |scenes| scenes.push(shop::Example::default())),
    Route {
        name: "talk",
        over: Some("shop"),
        open: |scenes| scenes.set_up(|world| world.on_command(Order::Talk, &mut Vec::new())),
    },
    Route {
        name: "cards",
        over: Some("shop"),
        open: |scenes| {
            scenes.set_up(|world| world.shop.deal(&mut Vec::new()));
            scenes.overlay(cards::Cards::default());
        },
    },
    Route {
        name: "bag",
        over: Some("shop"),
        open: |scenes| scenes.overlay(bag::Bag::default()),
    },
    route("sprites", |scenes| scenes.push(sprites::Example)),
    route("shapes", |scenes| scenes.push(shapes::Example)),
    route("text", |scenes| scenes.push(text::Example)),
    route("particles", |scenes| {
        scenes.push(particles::Example::default())
    }),
    route("shader", |scenes| scenes.push(shader::Example)),
    route("sound", |scenes| scenes.push(sound::Example::default())),
    route("timers", |scenes| scenes.push(timers::Example::default())),
    route("fade", |scenes| scenes.push(fade::Example::default())),
    route("menu", |scenes| scenes.push(menu::Example::default())),
    route("saving", |scenes| scenes.push(saving::Example::default())),
    route("shared_values", |scenes| {
        scenes.push(shared_values::Example)
    }),
];

const fn route(name: &'static str, open: fn(&mut Scenes)) -> Route {
    Route {
        name,
        over: None,
        open,
    }
}

fn leave_on_back(cx: &mut Ctx) {
    if cx.input.ui().pressed.has(Action::Back) {
        cx.scenes.pop();
    }
}

fn draw_hint(cx: &Ctx, canvas: &mut Canvas) {
    let key = cx.prompt(Action::Back);
    canvas.text(
        Text::ExampleLeave { key },
        vec2(160.0, 164.0),
        theme::OUTLINED,
    );
}

fn draw_caption(canvas: &mut Canvas, text: Text) {
    canvas.text(text, vec2(160.0, 166.0), theme::OUTLINED);
}

fn draw_prompt(cx: &Ctx, canvas: &mut Canvas) {
    let key = cx.prompt(Action::Confirm);
    canvas.text(
        Text::ExamplePress { key },
        vec2(160.0, 150.0),
        theme::OUTLINED,
    );
    draw_hint(cx, canvas);
}
