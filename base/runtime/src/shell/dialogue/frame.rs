//! Where the parts of the dialogue box go, in units, as they are seen.

use crate::gfx::measure;
use crate::pack::{LangId, SpriteId, Words, meta};
use crate::shell::pieces::Mirror;
use crate::shell::{theme, units};
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::math::{Rect, Vec2, vec2};

const MARGIN: f32 = 4.0;
const WIDEST: f32 = 360.0;
const PADDING: Vec2 = vec2(8.0, 6.0);
const TAB_PADDING: Vec2 = vec2(6.0, 2.0);
/// A narrow box has more lines, to hold as many words.
const LINES: f32 = 4.0;
const NARROW_LINES: f32 = 6.0;
const NARROW: f32 = 240.0;
/// As shares of the box's width.
const WIDEST_PORTRAIT: f32 = 0.3;
const CHOICES_WIDTH: f32 = 0.66;
/// How far above a button a finger may land.
const FINGER_ROOM: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Button {
    Log,
    Skip,
}

impl Button {
    pub const ALL: [Self; 2] = [Self::Log, Self::Skip];

    pub fn label(self) -> Words<'static> {
        match self {
            Self::Log => Text::DialogueLog.words(),
            Self::Skip => Text::DialogueSkip.words(),
        }
    }
}

pub(super) struct Frame {
    pub lang: LangId,
    pub mirror: Mirror,
    /// The part of the screen that it and its log may use.
    pub room: Rect,
    pub panel: Rect,
    pub portrait: Rect,
    pub words: Rect,
    pub name: Rect,
    pub buttons: [Rect; 2],
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            lang: LangId::ENGLISH,
            mirror: Mirror::default(),
            room: Rect::default(),
            panel: Rect::default(),
            portrait: Rect::default(),
            words: Rect::default(),
            name: Rect::default(),
            buttons: Default::default(),
        }
    }
}

impl Frame {
    /// `area` is in game pixels, and `speaker` is marked.
    pub fn new(cx: &Ctx, area: Option<Rect>, portrait: Option<SpriteId>, speaker: &str) -> Self {
        let lang = cx.i18n.lang;
        let safe = units::divided(cx.safe_area(), units::unit());
        let spare = ((safe.w - WIDEST) / 2.0).floor().max(MARGIN);
        let room = theme::shrunk(safe, vec2(spare, MARGIN));
        let mut panel = area.map_or(stock_panel(room), |area| {
            units::divided(area, units::unit())
        });
        // The name and the buttons stand on top of it.
        panel.y = panel
            .y
            .max(safe.y + units::line_height() + TAB_PADDING.y * 2.0);
        let mirror = Mirror::about(panel, lang);

        let mut words = theme::shrunk(panel, PADDING);
        let size = portrait.map_or(Vec2::ZERO, |portrait| portrait_size(portrait, panel));
        // A tall one stands on the bottom edge, and rises out of the box.
        let bottom = (panel.center().y + size.y / 2.0)
            .min(panel.bottom() - 2.0)
            .floor();
        let portrait = Rect::new(panel.x + PADDING.y, bottom - size.y, size.x, size.y);
        if size.x > 0.0 {
            words.w -= size.x + PADDING.y - 2.0;
            words.x += size.x + PADDING.y - 2.0;
        }

        let tab = |marked: &str, left: f32| {
            let size = (measure(marked, units::body()) + TAB_PADDING * 2.0).ceil();
            Rect::new(left, panel.y + 1.0 - size.y, size.x, size.y)
        };
        let name_left = if portrait.y < panel.y {
            words.x
        } else {
            panel.x + MARGIN
        };
        let mut buttons = Button::ALL.map(|button| tab(button.label().plain(lang), 0.0));
        buttons[1].x = panel.right() - MARGIN - buttons[1].w;
        buttons[0].x = buttons[1].x - 2.0 - buttons[0].w;
        Self {
            lang,
            mirror,
            room,
            panel,
            portrait: mirror.area(portrait),
            words: mirror.area(words),
            name: mirror.area(tab(speaker, name_left)),
            buttons: buttons.map(|button| mirror.area(button)),
        }
    }

    /// Where a pointer works a button.
    pub fn reach(&self, button: Button) -> Rect {
        let area = self.buttons[button as usize];
        Rect::new(
            area.x - 1.0,
            area.y - FINGER_ROOM,
            area.w + 2.0,
            area.h + FINGER_ROOM + 2.0,
        )
    }

    /// Where the choices may go, in game pixels, and whether that is above the box. They take
    /// the side that has more room.
    pub fn choices(&self) -> (Rect, bool) {
        let mut width = self.panel.w;
        if width > NARROW {
            width = (width * CHOICES_WIDTH).floor();
        }
        let left = self.panel.right() - width;
        let tabs_top = self.name.y.min(self.buttons[0].y) - 2.0;
        let above = Rect::new(left, self.room.y, width, tabs_top - self.room.y);
        let under_the_box = self.panel.bottom() + 2.0;
        let below = Rect::new(
            left,
            under_the_box,
            width,
            self.room.bottom() - under_the_box,
        );
        let is_above = above.h >= below.h;
        let area = self.mirror.area(if is_above { above } else { below });
        (units::divided(area, 1.0 / units::unit()), is_above)
    }
}

fn stock_panel(room: Rect) -> Rect {
    let lines = if room.w < NARROW { NARROW_LINES } else { LINES };
    let height = (lines * units::line_height() + PADDING.y * 2.0).ceil();
    Rect::new(room.x, room.bottom() - height, room.w, height)
}

/// Pixel art keeps its size unless it is too wide. Smooth art is made as high as the box.
fn portrait_size(portrait: SpriteId, panel: Rect) -> Vec2 {
    let size = portrait.size();
    let widest = panel.w * WIDEST_PORTRAIT / size.x;
    if meta().smooth {
        size * widest.min((panel.h - PADDING.y * 2.0) / size.y)
    } else {
        (size / (1.0 / widest).ceil().max(1.0)).floor()
    }
}
