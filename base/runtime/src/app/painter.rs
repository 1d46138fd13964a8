//! Puts a game's frames in the window: the picture, any fade over it, then the touch buttons and
//! the cursor.

use super::App;
use crate::gfx::{Canvas, Screen};
use crate::{platform, shell};
use std::path::Path;

#[cfg(debug_assertions)]
const LONGEST_SIDE_OF_A_CLIP: f32 = 640.0;

pub(super) struct Painter {
    screen: Screen,
    canvas: Canvas,
}

impl Painter {
    /// An error is the graphics driver's complaint about the base's own shaders.
    pub fn load() -> Result<Self, String> {
        let screen = Screen::load()?;
        let mut canvas = Canvas::load(platform::atlas());
        if cfg!(debug_assertions) {
            canvas.check_shaders();
        }
        Ok(Self { screen, canvas })
    }

    /// Draws a new picture if one is due, and returns the canvas for what goes over it.
    pub fn draw(&mut self, game: &mut App) -> Option<&mut Canvas> {
        let Self { screen, canvas } = self;
        let fade = game.cx.scenes.fade;
        match &mut game.cx.scenes.fade {
            Some(fade) if fade.is_new => {
                fade.is_new = false;
                screen.keep_picture();
            }
            Some(_) => {}
            None => screen.drop_kept(),
        }
        let is_blank = screen.fit(game.cx.viewport);
        if !game.needs_drawing() && !is_blank {
            return None;
        }

        screen.begin();
        game.draw(canvas);
        if canvas.has_lost_order() {
            screen.begin();
            game.draw(canvas);
        }
        if let Some(fade) = fade {
            screen.draw_kept(fade.old_opacity());
            if let Some(veil) = fade.veil() {
                canvas.fill(veil);
            }
        }
        Some(canvas)
    }

    /// Takes up the textures and shaders that have changed since the pack was `before`.
    #[cfg(debug_assertions)]
    pub fn catch_up(&mut self, before: &crate::pack::Pack) {
        self.canvas.catch_up(before);
    }

    /// Writes what a drive message has asked for. In a debug build, a file that ends in `.rgba` gets a frame
    /// for `cargo xtask clip`: the picture alone, after its width and its height.
    pub fn write_screenshot(&mut self, path: &Path) -> Result<(), String> {
        #[cfg(debug_assertions)]
        if path.extension() == Some("rgba".as_ref()) {
            let (size, pixels) = self
                .screen
                .capture(LONGEST_SIDE_OF_A_CLIP, &mut self.canvas);
            let file = [size.map(u16::to_le_bytes).as_flattened(), &pixels].concat();
            return platform::write_file(path, &file);
        }
        platform::write_screenshot(path)
    }

    pub fn present(&mut self, game: &App, is_turned: bool) {
        let Self { screen, canvas } = self;
        screen.turned = is_turned;
        screen.present_shaded(game.cx.viewport, canvas);
        shell::draw_touch_buttons(&game.cx, canvas);
        shell::draw_cursor(game.stack().cursor(), &game.cx, canvas);
    }
}
