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
const MARK_HEIGHT: f32 = 10.0;

/// The game calls it after the scenes have drawn.
pub fn draw_notices(cx: &Ctx, canvas: &mut Canvas) {
    if let (Some(words), Some(area)) = (cx.toasts.words(), toast_area(cx)) {
        let at = vec2(SCREEN.x / 2.0, area.y + TOAST_PADDING.y);
        theme::panel(canvas, area);
        canvas.text(Text::Verbatim(words), at, TOAST_STYLE);
    }
    if let Some([what, why]) = unsaved_mark(cx) {
        canvas.rect(Rect::new(0.0, 0.0, SCREEN.x, MARK_HEIGHT), theme::INK);
        canvas.sprite(Sprite::UiUnsaved, vec2(6.0, MARK_HEIGHT / 2.0));
        canvas.text(
            what,
            vec2(14.0, 0.0),
            Style {
                color: theme::ACCENT,
                ..theme::BODY
            },
        );
        canvas.text(
            why,
            vec2(SCREEN.x - 2.0, 0.0),
            Style {
                align: Align::Right,
                ..theme::BODY
            },
        );
    }
}

/// How far down the screen a toast or the "Not saved" mark reaches at this moment, or 0.
/// Add it to the position of a score at the top, and the score moves out of their way.
pub fn toast_bottom(cx: &Ctx) -> f32 {
    let toast = toast_area(cx).map_or(0.0, |area| area.bottom());
    toast.max(mark_bottom(cx))
}

fn toast_area(cx: &Ctx) -> Option<Rect> {
    let size = measure(cx.toasts.words()?, TOAST_STYLE) + TOAST_PADDING * 2.0;
    let presence = if cx.reduced_motion() {
        1.0
    } else {
        ease::out(cx.toasts.presence())
    };
    let top = mark_bottom(cx) + ((size.y + 1.0) * presence - size.y).floor();
    Some(Rect::new((SCREEN.x - size.x) / 2.0, top, size.x, size.y))
}

fn mark_bottom(cx: &Ctx) -> f32 {
    if unsaved_mark(cx).is_some() {
        MARK_HEIGHT
    } else {
        0.0
    }
}

/// The words at the left and the right of the strip, while something is not being stored.
fn unsaved_mark(cx: &Ctx) -> Option<[Text<'static>; 2]> {
    if let Some(cause) = cx.save.cause() {
        let why = cx.i18n.plain(reason(cause));
        return Some([Text::StorageMark, Text::StorageMarkProgress { why }]);
    }
    let cause = cx.preferences.cause().or(cx.settings.cause())?;
    Some([Text::StorageMarkSettings, reason(cause)])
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
