//! The cards between waves. The choice reaches the rules as a command, so replays have it.
//! The clock runs on under them, as the arena is empty and the last sparks are still flying.

use crate::prelude::scenes::*;

const PANEL: Rect = Rect::new(36.0, 36.0, 312.0, 152.0);
const CARDS: Cells = Cells::row(Rect::new(46.0, 66.0, 292.0, 112.0)).gap(8.0);
/// Time to see the wave end.
const DELAY_SECONDS: f64 = 0.8;

#[derive(Default)]
pub struct Upgrades {
    layout: Layout,
    is_shown: bool,
}

impl Scene for Upgrades {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.after(cx, DELAY_SECONDS, |upgrades, _| upgrades.is_shown = true);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if self.is_shown {
            self.layout.show(cx, |layout, cx| {
                let offer = &cx.run.world().offer;
                if let Some(card) = layout.cells(CARDS, offer.len(), |_| true) {
                    cx.command(offer[card]);
                }
            });
        }
        if cx.run.world().offer.is_empty() {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        if !self.is_shown {
            return;
        }
        theme::panel(canvas, PANEL);
        canvas.text(
            Text::UpgradeTitle,
            vec2(SCREEN.x / 2.0, 44.0),
            theme::HEADING,
        );
        self.layout.draw(canvas);
        let offer = &cx.run.world().offer;
        self.layout
            .draw_cells(canvas, CARDS, offer, |canvas, cell, upgrade| {
                let top = vec2(cell.area.center().x, cell.area.y);
                let words = |color| Style {
                    color,
                    align: Align::Centre,
                    width: cell.area.w - 8.0,
                    ..theme::BODY
                };
                let lift = if cell.is_focused { 3.0 } else { 0.0 };
                let icon = top + vec2(0.0, 27.0 - lift);
                canvas.sprite_as(upgrade.icon(), icon, Pose::CENTRE.scale(3.0));
                canvas.text(upgrade.title(), top + vec2(0.0, 52.0), words(theme::ACCENT));
                canvas.text(upgrade.details(), top + vec2(0.0, 68.0), words(theme::TEXT));
            });
    }
}
