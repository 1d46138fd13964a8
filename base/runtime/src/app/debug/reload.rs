//! Takes what `cargo xtask dev` sends when an asset is saved, and shows what is wrong with one.

use crate::app::App;
use crate::app::painter::Painter;
use crate::app::resume;
use crate::gfx::{Align, Canvas, Style, measure};
use crate::pack::load::{self, Json, Load};
use crate::pack::{live, meta, pack};
use crate::platform::{self, dev};
use crate::shell::theme;
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

const BACKING: Color = Color::new(0.55, 0.05, 0.1, 0.92);

/// `xtask/src/dev/assets.rs` writes it.
#[derive(Deserialize)]
struct News {
    values: BTreeMap<String, Json>,
    /// Those that the values include. They are beside the news.
    files: Vec<String>,
    /// The values that have changed themselves, and have not just moved in the atlas.
    edited: Vec<String>,
    errors: Vec<String>,
}

#[derive(Default)]
pub(super) struct Reloader {
    errors: Vec<String>,
    /// They last until the shaders are next saved.
    shader_errors: Vec<String>,
}

impl Reloader {
    pub fn take(&mut self, path: &Path, game: &mut App, painter: &mut Painter) {
        game.redraw();
        let Some(mut news) = read(path) else {
            self.errors = vec![format!("{} could not be read.", path.display())];
            return;
        };
        self.errors = std::mem::take(&mut news.errors);
        if let Some(shaders) = news.values.get("SHADERS") {
            self.shader_errors = Canvas::faults_of(Load::load(shaders));
            self.shader_errors
                .iter()
                .for_each(|error| platform::log(error));
            if !self.shader_errors.is_empty() {
                news.values.remove("SHADERS");
            }
        }
        if self.errors.is_empty() {
            // A slider's value may not have reached the file. If it has, the news has it.
            live::untune();
        }
        if !news.values.is_empty() {
            apply(news, game, painter);
        }
    }

    /// It shows one error. The terminal has the rest.
    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        let Some(error) = self.errors.first().or(self.shader_errors.first()) else {
            return;
        };
        let area = cx.safe_area();
        let margin = Vec2::splat(3.0 * meta().ui_scale);
        let style = Style {
            align: Align::Left,
            color: WHITE,
            width: area.w - margin.x * 2.0,
            ..theme::body()
        };
        let height = measure(error, style).y + margin.y * 2.0;
        let corner = vec2(area.x, area.bottom() - height);
        canvas.rect(Rect::new(corner.x, corner.y, area.w, height), BACKING);
        canvas.text(Text::Verbatim(error), corner + margin, style);
    }
}

fn read(path: &Path) -> Option<News> {
    let news: News = serde_json::from_slice(&dev::read(path)?).ok()?;
    for name in &news.files {
        load::keep_file(name, || dev::read(&path.with_file_name(name)))?;
    }
    Some(news)
}

fn apply(news: News, game: &mut App, painter: &mut Painter) {
    let has_edited = |name: &str| news.edited.iter().any(|edited| edited == name);
    let before = pack();
    game.cx.run.note_new_data();
    // A grid knows its tiles by their places, so any that a scene has kept would now be wrong.
    let has_new_tiles = has_edited("TILES");
    // A world's own grid is a copy, which is stored as its differences from the level.
    let state = (has_new_tiles || has_edited("LEVELS")).then(|| game.cx.run.save_state());

    live::replace(news.values);
    painter.catch_up(before);
    game.cx.sound.catch_up(before);
    if let Some(state) = state
        && let Err(why) = game.cx.run.read_again(&state)
    {
        platform::log(&format!(
            "The run begins again, as its world no longer fits: {why}."
        ));
        game.cx.scenes.restart_gameplay();
    } else if has_new_tiles || before.levels.stamps.len() != pack().levels.stamps.len() {
        resume::reopen_scenes(game);
    }
}
