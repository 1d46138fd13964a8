//! What is drawn over every scene: the current toast, and the mark that says saving is failing.

use super::theme;
use crate::gfx::{Align, Canvas, SCREEN, Style, measure};
use crate::kernel::ease;
use crate::keys::{Sprite, Text};
use crate::services::save::Cause;
use crate::stage::Ctx;
use macroquad::math::{Rect, Vec2, vec2};

const TOAST_STYLE: Style = Style {
    align: Align::Centre,
    width: SCREEN.x - 32.0,
    ..theme::BODY
};
const TOAST_PADDING: Vec2 = vec2(8.0, 4.0);
const MARK_STYLE: Style = Style {
    align: Align::Right,
    width: SCREEN.x - 8.0,
    ..theme::BODY
};

/// The game calls it after the scenes have drawn.
pub fn draw_notices(cx: &Ctx, canvas: &mut Canvas) {
    draw_unsaved_mark(cx, canvas);
    if let (Some(words), Some(area)) = (cx.toasts.words(), toast_area(cx)) {
        theme::panel(canvas, area);
        canvas.text(
            Text::Verbatim(words),
            vec2(SCREEN.x / 2.0, area.y + TOAST_PADDING.y),
            TOAST_STYLE,
        );
    }
}

/// How far down the screen the toast reaches at this moment, or 0. Add it to the
/// position of a score at the top, and the score moves out of the toast's way.
pub fn toast_bottom(cx: &Ctx) -> f32 {
    toast_area(cx).map_or(0.0, |area| area.bottom().max(0.0))
}

fn toast_area(cx: &Ctx) -> Option<Rect> {
    let size = measure(cx.toasts.words()?, TOAST_STYLE) + TOAST_PADDING * 2.0;
    let presence = if cx.reduced_motion() {
        1.0
    } else {
        ease::out(cx.toasts.presence())
    };
    let top = ((size.y + 1.0) * presence - size.y).floor();
    Some(Rect::new((SCREEN.x - size.x) / 2.0, top, size.x, size.y))
}

fn draw_unsaved_mark(cx: &Ctx, canvas: &mut Canvas) {
    let why = |cause| cx.i18n.plain(reason(cause));
    let lines = match (
        cx.save.cause(),
        cx.preferences.cause().or(cx.settings.cause()),
    ) {
        (Some(cause), _) => [
            Text::StorageMark,
            Text::StorageMarkProgress { why: why(cause) },
        ],
        (None, Some(cause)) => [Text::StorageMarkSettings, reason(cause)],
        (None, None) => return,
    };
    // In play it goes under the score, and elsewhere above a menu's first row.
    let top = toast_bottom(cx) + if cx.input.in_gameplay { 18.0 } else { 2.0 };
    canvas.sprite(Sprite::UiUnsaved, vec2(SCREEN.x - 8.0, top + 5.0));
    draw_mark_line(canvas, lines[0], vec2(SCREEN.x - 15.0, top));
    draw_mark_line(canvas, lines[1], vec2(SCREEN.x - 3.0, top + 11.0));
}

fn draw_mark_line(canvas: &mut Canvas, line: Text, top_right: Vec2) {
    let size = canvas.measure(line, MARK_STYLE);
    let backing = Rect::new(
        top_right.x - size.x - 2.0,
        top_right.y,
        size.x + 3.0,
        size.y + 1.0,
    );
    canvas.rect(backing, theme::INK);
    canvas.text(line, top_right, MARK_STYLE);
}

pub(super) fn reason(cause: Cause) -> Text<'static> {
    match cause {
        Cause::CannotRead => Text::StorageWhyCannotRead,
        Cause::CannotWrite | Cause::NoBackup => Text::StorageWhyCannotWrite,
        Cause::BadData => Text::StorageWhyBadData,
        Cause::Locked => Text::StorageWhyLocked,
        Cause::Rival => Text::StorageWhyRival,
        Cause::NewerVersion => Text::StorageWhyNewer,
        Cause::MigrationFailed => Text::StorageWhyMigration,
    }
}
