//! Takes the focus to every cell under every tab, for the test that text fits.

use super::{Kind, Layout, Spot};
use crate::stage::Ctx;

#[derive(Default)]
pub(super) struct Tour {
    next: Spot,
    tabs_seen: usize,
}

impl Layout {
    pub(super) fn follow_tour(&mut self, cx: &mut Ctx) {
        if !cx.input.tour.is_asked_for() {
            return;
        }
        let mut tabs = 0;
        for (place, part) in self.parts.all.iter().enumerate() {
            let next = &mut self.tour.next;
            if matches!(self.roles[place].kind, Kind::Tabs(_)) {
                tabs = tabs.max(part.count);
            }
            if next.part == place && next.index < part.count {
                let spot = *next;
                next.index += 1;
                self.parts.focus_on(spot);
                return cx.input.tour.move_on();
            } else if next.part == place {
                next.part += 1;
                next.index = 0;
            }
        }
        self.tour.tabs_seen += 1;
        if self.tour.tabs_seen < tabs {
            self.tour.next = Spot::default();
            self.tab_step = 1;
            cx.input.tour.move_on();
        }
    }
}
