use super::{BLUE, GREEN, NIGHT, RED, Shapes, UNIT, area, at};
use crate::prelude::scenes::*;
use macroquad::prelude as plain;

const STRIPES: [f32; 4] = [1.0, 0.2, 0.8, 3.0];

/// From the left: striped, through a shader that does not compile, and plain.
pub struct Shaders;

impl Scene for Shaders {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        let tree = |canvas: &mut Canvas, x| {
            canvas.sprite_as(Sprite::Tree, at(x, 90.0), Pose::CENTRE.scale(4.0));
        };
        canvas.shaded(Shader::Stripes, STRIPES, |canvas| tree(canvas, 60.0));
        canvas.shaded(Shader::Broken, STRIPES, |canvas| tree(canvas, 160.0));
        tree(canvas, 260.0);
    }
}

#[derive(Default)]
pub struct Television(Menu);

impl Scene for Television {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::MenuSettings), |menu, _| {
            menu.button(Text::MenuBack);
        });
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.shade_picture(Shader::Crt, [0.0; 4]);
        canvas.fill(WHITE);
        canvas.rect(area(0.0, 0.0, 160.0, 40.0), RED);
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

/// Changes all that macroquad lets it, and puts none of it back.
pub struct Recovery;

#[allow(clippy::disallowed_methods)]
impl Scene for Recovery {
    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(NIGHT);
        let large = Pose::CENTRE.scale(3.0);
        let size = at(40.0, 40.0);
        let target = plain::render_target(size.x as u32, size.y as u32);
        target.texture.set_filter(plain::FilterMode::Nearest);
        canvas.draw_on(&target, |canvas| {
            canvas.fill(BLUE);
            canvas.sprite(Sprite::Tree, size / 2.0);
        });
        plain::draw_texture(&target.texture, 10.0 * UNIT, 10.0 * UNIT, WHITE);

        plain::set_default_camera();
        canvas.sprite_as(Sprite::Ship, at(100.0, 30.0), large);
        plain::gl_use_default_material();
        canvas.sprite_as(Sprite::Ship, at(160.0, 30.0), large.flash(1.0));

        canvas.macroquad_camera(&plain::Camera2D {
            zoom: 2.0 / SCREEN,
            rotation: 20.0,
            ..Default::default()
        });
        canvas.sprite_as(Sprite::Tree, Vec2::ZERO, large);

        plain::gl_use_default_material();
        plain::set_camera(&plain::Camera2D {
            render_target: Some(target),
            ..Default::default()
        });
    }

    fn draw_hud(&self, _: &Ctx, canvas: &mut Canvas) {
        canvas.rect(area(0.0, 160.0, 320.0, 20.0), GREEN);
        canvas.text(Text::MenuBack, SCREEN * vec2(0.5, 0.92), theme::OUTLINED);
    }
}

/// Right dissolves into the shapes, and Left goes there through white.
pub struct Fading;

impl Scene for Fading {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.input.ui().pressed.has(Action::Right) {
            cx.scenes.fade_to(Shapes);
        } else if cx.input.ui().pressed.has(Action::Left) {
            cx.scenes.replace(Shapes);
            cx.scenes.fade_through(WHITE, 1.0);
        }
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(BLUE);
        canvas.sprite_as(Sprite::Tree, SCREEN / 2.0, Pose::CENTRE.scale(5.0));
    }
}
