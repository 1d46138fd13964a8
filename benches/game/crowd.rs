//! A scene of nothing but sprites. `cargo xtask bench web` also puts it in a game.

use game::kernel::{Control, Key, Rng};
use game::prelude::scenes::*;
use macroquad::prelude::{DrawTextureParams, Texture2D, draw_texture_ex};

const KINDS: [Sprite; 2] = [Sprite::UiPointer, Sprite::UiUnsaved];

#[derive(Clone, Copy)]
pub enum Way {
    Plain,
    Single,
    Bulk,
    Turned,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Single, Self::Bulk, Self::Turned];
}

pub struct Crowd {
    way: Way,
    /// Each with its place and its angle.
    sprites: Vec<(Sprite, Vec2, f32)>,
    /// For plain calls.
    page: Option<Texture2D>,
}

impl Crowd {
    pub fn new(way: Way, count: usize) -> Self {
        let mut rng = Rng::new(1);
        let mut sprites = Vec::new();
        for _ in 0..count {
            let at = vec2(rng.between(0.0, SCREEN.x), rng.between(0.0, SCREEN.y));
            sprites.push((rng.pick(&KINDS), at, rng.between(0.0, 6.0)));
        }
        let mut page = None;
        if let Way::Plain = way {
            page = Some(game::platform::atlas().swap_remove(KINDS[0].region().page.into()));
        }
        Self { way, sprites, page }
    }
}

fn draw_plainly(page: &Texture2D, sprite: Sprite, at: Vec2) {
    let region = sprite.region();
    let size = sprite.size();
    let params = DrawTextureParams {
        source: Some(Rect::new(region.x.into(), region.y.into(), size.x, size.y)),
        ..Default::default()
    };
    draw_texture_ex(page, at.x, at.y, WHITE, params);
}

impl Scene for Crowd {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        match cx.input.ui().control {
            Some(Control::Key(Key::S)) => self.way = Way::Single,
            Some(Control::Key(Key::B)) => self.way = Way::Bulk,
            _ => {}
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        let sprites = self.sprites.iter().copied();
        match self.way {
            Way::Plain => {
                let page = self.page.as_ref().expect("a page");
                for (sprite, at, _) in sprites {
                    draw_plainly(page, sprite, at);
                }
            }
            Way::Single => {
                for (sprite, at, _) in sprites {
                    canvas.sprite(sprite, at);
                }
            }
            Way::Bulk => canvas.sprites(sprites.map(|(sprite, at, _)| (sprite, at))),
            Way::Turned => canvas.sprites_as(
                sprites.map(|(sprite, at, angle)| (sprite, at, Pose::CENTRE.rotated(angle))),
            ),
        }
    }
}
