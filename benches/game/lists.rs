//! A frame of a long list against a short one's.

use game::app::{App, Options};
use game::prelude::scenes::*;
use std::time::Instant;

const LIST: Cells = Cells::list(Rect::new(60.0, 10.0, 200.0, 160.0), 13.0);
const LENGTHS: [usize; 2] = [100, 10_000];
const ROUNDS: usize = 201;
const FRAMES_A_ROUND: usize = 20;

struct List {
    layout: Layout,
    numbers: Vec<u32>,
}

impl Scene for List {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.layout.show(cx, |layout, _| {
            layout.cells(LIST, self.numbers.len(), |index| index % 5 != 0);
            // Near the end, where any walk from the top would cost the most.
            layout.focus_on(LIST, self.numbers.len() - 2);
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.layout.draw(canvas);
        self.layout
            .draw_cells(canvas, LIST, &self.numbers, |canvas, cell, &number| {
                cell.label(canvas, Text::Number(number));
            });
    }
}

pub fn compare() {
    let mut canvas = Canvas::headless();
    let mut games = LENGTHS.map(|length| {
        let mut game = App::new(Options::default());
        game.advance(0.0);
        game.cx.scenes.replace(List {
            layout: Layout::default(),
            numbers: (10_000..).take(length).collect(),
        });
        game
    });
    let mut times = [const { Vec::new() }; LENGTHS.len()];
    for _ in 0..ROUNDS {
        for (game, times) in games.iter_mut().zip(&mut times) {
            let started = Instant::now();
            for _ in 0..FRAMES_A_ROUND {
                game.advance(0.0);
                game.draw(&mut canvas);
            }
            times.push(started.elapsed().as_secs_f64() * 1e6 / FRAMES_A_ROUND as f64);
        }
    }
    let [short, long] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!(
        "a frame of a list of 10,000: {:.2}x that of 100 ({long:.1} against {short:.1} µs); target 1.5x",
        long / short
    );
}
