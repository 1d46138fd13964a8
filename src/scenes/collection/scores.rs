//! The ten best runs, with the latest marked.

use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Scores(Menu);

impl Scene for Scores {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::ScoresTitle), |menu, cx| {
            let save = cx.save.load();
            if save.high_scores.is_empty() {
                menu.label(Text::ScoresEmpty);
            }
            let last_place = cx
                .state
                .get(state::LAST_RUN)
                .and_then(|run| save.place_of(run));
            for (place, high) in (1..=10).zip(&save.high_scores) {
                let is_last_run = last_place == Some(place);
                let wave = high.wave;
                let label = if is_last_run {
                    Text::ScoresLastRun { wave }
                } else {
                    Text::HudWave { wave }
                };
                menu.entry(None, label, Some(Text::Number(high.score)));
                menu.number(place);
                if is_last_run {
                    menu.highlight();
                }
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
