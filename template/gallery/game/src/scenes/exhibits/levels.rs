use super::{NIGHT, UNIT};
use crate::prelude::rules::{Tile, ivec2};
use crate::prelude::scenes::*;

/// A Tiled map, from a little way along it.
#[derive(Default)]
pub struct Meadow(Camera);

impl Scene for Meadow {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(UNIT);
        self.0.follow(cx, vec2(197.0, 88.0));
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.camera(&self.0, alpha);
        canvas.fill(Level::Meadow.background().unwrap_or(BLACK));
        canvas.level(Level::Meadow);
    }
}

/// An LDtk level, over a large JPEG that is blue above and green below.
#[derive(Default)]
pub struct Tower(Camera);

impl Scene for Tower {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(3.0 * UNIT);
        self.0.follow(cx, Level::TowerTop.bounds().center());
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.sprite_as(Sprite::Meadow, Vec2::ZERO, Pose::CORNER.scale(UNIT));
        canvas.camera(&self.0, alpha);
        canvas.level(Level::TowerTop);
    }
}

/// Tile objects in an infinite Tiled map. Its picture in pixel art is what `tmxrasterizer` draws.
#[derive(Default)]
pub struct Orchard(Camera);

impl Scene for Orchard {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(UNIT);
        self.0.follow(cx, vec2(0.0, -90.0));
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.camera(&self.0, alpha);
        canvas.fill(Level::Orchard.background().unwrap_or(BLACK));
        canvas.level(Level::Orchard);
    }
}

/// Grids that have been changed or generated, under each way in which LDtk fits a tile to an entity.
#[derive(Default)]
pub struct Changes(Camera);

impl Scene for Changes {
    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.zoom_to(UNIT);
        self.0.follow(cx, vec2(160.0, 90.0));
    }

    fn draw(&self, _: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.camera(&self.0, alpha);
        canvas.fill(NIGHT);

        // A hole in the floor, a plank of its own name, and a sign copied from another layer.
        let mut walls = Level::Meadow.grid(Layer::Walls).clone();
        walls.set(ivec2(2, 10), Tile::Empty);
        walls.set(ivec2(2, 8), Tile::Plank);
        let turned_sign = Level::Meadow.grid(Layer::Signs).brush(ivec2(12, 3));
        walls.set(ivec2(3, 8), turned_sign);
        canvas.level_with(Level::Meadow, &[&walls]);

        // Far larger than the IntGrid that it takes its tiles from.
        let mut steps = Level::TowerTop.grid(Layer::Walls).blank(ivec2(20, 8));
        for step in 0..3 {
            steps.set(ivec2(13 + step, 7 - step), Tile::Ground);
        }
        canvas.grid(&steps);

        let shelf = Level::ShelfModes;
        for place in [
            entities::Stretch::all_in(shelf)[0].place,
            entities::FitInside::all_in(shelf)[0].place,
            entities::Cover::all_in(shelf)[0].place,
            entities::Repeat::all_in(shelf)[0].place,
            entities::FullSizeCropped::all_in(shelf)[0].place,
            entities::FullSizeUncropped::all_in(shelf)[0].place,
            entities::NineSlice::all_in(shelf)[0].place,
        ] {
            let at = place.at + vec2(0.0, 76.0);
            canvas.placed(&Place { at, ..place });
        }
    }
}
