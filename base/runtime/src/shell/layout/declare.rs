//! The parts that a scene can declare inside `Layout::show`.

use super::{Cells, Kind, Layout, Role};
use crate::pack::{Words, stock};
use crate::shell::pieces::Gesture;
use macroquad::math::Rect;

impl Layout {
    /// A row, a grid or a list of `count` cells. It gives the one that was chosen this frame.
    ///
    /// A cell that `is_enabled` refuses is dimmed and cannot be chosen, but it takes the focus, so
    /// that its details can say why. Only those in sight are asked about.
    pub fn cells(
        &mut self,
        cells: Cells,
        count: usize,
        is_enabled: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let chosen = self.declare(cells, count, Kind::Cells);
        let place = self.declared - 1;
        let in_sight = self.parts.all[place].in_sight();
        self.roles[place].enabled.extend(in_sight.map(&is_enabled));
        if is_enabled(chosen?) {
            self.feedback = Some(stock().confirm_sound);
            chosen
        } else {
            self.feedback = Some(stock().back_sound);
            None
        }
    }

    /// Shows what `describe` says of the focused cell, in the area given to [`Cells::details`].
    /// Call it after `cells`.
    pub fn details<'a, Details: Into<Words<'a>>>(
        &mut self,
        cells: Cells,
        describe: impl FnOnce(usize) -> Details,
    ) {
        if let Some(index) = self.focus(cells) {
            self.details.clear();
            describe(index)
                .into()
                .write_marked(self.lang, &mut self.details);
        }
    }

    /// A tab for each label. True when another is selected, which scrolls the other parts back to
    /// their tops. Q and E, or a pad's shoulder buttons, change it wherever the focus is.
    pub fn tabs<'a>(
        &mut self,
        cells: Cells,
        selected: &mut usize,
        labels: &[impl Into<Words<'a>> + Copy],
    ) -> bool {
        let before = *selected;
        let place = self.declared;
        let chosen = self.declare(cells, labels.len(), Kind::Tabs(before));
        let stepped_onto = self
            .focus(cells)
            .filter(|_| matches!(self.gesture, Gesture::Step { .. }));
        let stepped = before as i64 + i64::from(std::mem::take(&mut self.tab_step));
        let stepped = stepped.rem_euclid(labels.len().max(1) as i64) as usize;
        *selected = chosen.or(stepped_onto).unwrap_or(stepped);

        self.roles[place].kind = Kind::Tabs(*selected);
        self.parts.all[place].entrance = Some(*selected);
        for (index, &label) in labels.iter().enumerate() {
            self.label(index, label.into());
        }
        if *selected != before {
            self.change_tab(place, *selected);
        }
        *selected != before
    }

    /// True when it is pressed.
    pub fn button<'a>(&mut self, area: Rect, label: impl Into<Words<'a>>) -> bool {
        let is_pressed = self.declare(Cells::row(area), 1, Kind::Button).is_some();
        self.label(0, label.into());
        if is_pressed {
            self.feedback = Some(stock().confirm_sound);
        }
        is_pressed
    }

    /// A button that the Back action also presses, wherever the focus is.
    pub fn back<'a>(&mut self, area: Rect, label: impl Into<Words<'a>>) -> bool {
        self.has_back = true;
        let is_pressed = self.button(area, label) || self.gesture == Gesture::Back;
        if is_pressed {
            self.feedback = Some(stock().back_sound);
        }
        is_pressed
    }

    /// Gives the cell that was chosen, if it is still there.
    fn declare(&mut self, cells: Cells, count: usize, kind: Kind) -> Option<usize> {
        let place = self.declared;
        self.declared += 1;
        self.parts.declare(place, cells, count, self.lang);
        if self.roles.len() == place {
            self.roles.push(Role::default());
        }
        let part = &self.parts.all[place];
        let role = &mut self.roles[place];
        role.kind = kind;
        role.enabled.clear();
        role.enabled.reserve(part.columns() * part.rows_in_sight());
        if self.parts.focus.part == place {
            self.parts.focus.index = part.nearest_in_sight(self.parts.focus.index);
        }
        let (spot, chosen_among) = self.chosen?;
        (chosen_among == cells && spot.part == place && spot.index < count).then_some(spot.index)
    }

    /// For a cell of the part just declared.
    fn label(&mut self, index: usize, words: Words) {
        let labels = &mut self.roles[self.declared - 1].labels;
        if labels.len() == index {
            labels.push(String::new());
        }
        labels[index].clear();
        words.write_marked(self.lang, &mut labels[index]);
    }

    fn change_tab(&mut self, place: usize, selected: usize) {
        self.feedback = Some(stock().move_sound);
        self.has_changed_tab = true;
        for part in &mut self.parts.all {
            part.first_row = 0;
        }
        let focus = &mut self.parts.focus;
        focus.index = if focus.part == place { selected } else { 0 };
    }
}
