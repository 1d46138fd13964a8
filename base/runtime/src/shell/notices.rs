//! What is drawn over every scene: the current toast, the mark that says saving is failing, and
//! the note that a menu is waiting for the keys to rest. All are laid out in units, in the safe area.

use super::pieces::Mirror;
use super::{theme, units};
use crate::gfx::{Align, Canvas, Pose, Style, measure};
use crate::kernel::ease;
use crate::pack::stock;
use crate::services::save::Cause;
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::math::{Rect, Vec2, vec2};

const TOAST_PADDING: Vec2 = vec2(8.0, 4.0);
const MARK_HEIGHT: f32 = 10.0;
/// Room for its icon.
const MARK_INDENT: f32 = 14.0;
/// On a narrower screen, the mark gives its reason on lines of its own.
const ONE_LINE_MARK: f32 = 300.0;

/// The game calls it after the scenes have drawn.
pub fn draw_notices(cx: &Ctx, canvas: &mut Canvas) {
    canvas.scaled(units::unit(), |canvas| {
        if let (Some(words), Some(area)) = (cx.toasts.marked(), toast_area(cx)) {
            draw_note(cx, canvas, words, area);
        }
        if cx.input.asks_for_a_rest() {
            let words = cx.i18n.plain(Text::MenuLetGo);
            let mut area = note_area(cx, words);
            area.y = room(cx).bottom() - area.h;
            draw_note(cx, canvas, words, area);
        }
        if let Some(mark) = unsaved_mark(cx) {
            draw_mark(cx, canvas, mark);
        }
    });
}

/// How far below the top of the safe area a toast or the "Not saved" mark reaches at this moment,
/// or 0. Add it to the position of a score at the top, and the score moves out of their way.
pub fn toast_bottom(cx: &Ctx) -> f32 {
    let toast = toast_area(cx).map_or(0.0, |area| area.bottom() - room(cx).y);
    toast.max(mark_height(cx)) * units::unit()
}

fn room(cx: &Ctx) -> Rect {
    units::divided(cx.safe_area(), units::unit())
}

fn toast_style(cx: &Ctx) -> Style {
    Style {
        align: Align::Centre,
        width: room(cx).w - 32.0,
        ..units::body()
    }
}

fn draw_note(cx: &Ctx, canvas: &mut Canvas, marked: &str, area: Rect) {
    let at = vec2(room(cx).center().x, area.y + TOAST_PADDING.y);
    theme::panel(canvas, area);
    canvas.marked_text(marked, at, toast_style(cx));
}

/// Centred, at the height of 0.
fn note_area(cx: &Ctx, marked: &str) -> Rect {
    let size = measure(marked, toast_style(cx)) + TOAST_PADDING * 2.0;
    Rect::new(room(cx).center().x - size.x / 2.0, 0.0, size.x, size.y)
}

fn toast_area(cx: &Ctx) -> Option<Rect> {
    let mut area = note_area(cx, cx.toasts.marked()?);
    let presence = if cx.reduced_motion() {
        1.0
    } else {
        ease::out(cx.toasts.presence())
    };
    let hidden = cx.edges().y / units::unit() + mark_height(cx) - area.h;
    let shown = room(cx).y + mark_height(cx) + 1.0;
    area.y = (hidden + (shown - hidden) * presence).floor();
    Some(area)
}

fn draw_mark(cx: &Ctx, canvas: &mut Canvas, [what, why]: [Text; 2]) {
    let room = room(cx);
    let mut strip = units::divided(cx.edges(), units::unit());
    strip.h = room.y + mark_height(cx) - strip.y;
    canvas.rect(strip, theme::colors().ink);
    let mirror = Mirror::about(room, cx.i18n.lang);
    let icon_at = mirror.point(room.point() + vec2(6.0, MARK_HEIGHT / 2.0));
    units::draw_icon(canvas, stock().unsaved, icon_at, 8.0, Pose::CENTRE);

    let accented = Style {
        color: theme::colors().accent,
        ..units::body()
    };
    let mut write =
        |text: Text, at, style| canvas.text(text, mirror.point(at), mirror.style(style));
    write(what, room.point() + vec2(MARK_INDENT, 0.0), accented);
    if room.w < ONE_LINE_MARK {
        let at = room.point() + vec2(MARK_INDENT, MARK_HEIGHT);
        write(why, at, wrapped_reason(room));
    } else {
        let at_the_right = Style {
            align: Align::Right,
            ..units::body()
        };
        write(why, vec2(room.right() - 2.0, room.y), at_the_right);
    }
}

fn wrapped_reason(room: Rect) -> Style {
    Style {
        width: room.w - MARK_INDENT - 2.0,
        ..units::body()
    }
}

fn mark_height(cx: &Ctx) -> f32 {
    match unsaved_mark(cx) {
        Some([_, why]) if room(cx).w < ONE_LINE_MARK => {
            MARK_HEIGHT + measure(&cx.i18n.string(why), wrapped_reason(room(cx))).y
        }
        Some(_) => MARK_HEIGHT,
        None => 0.0,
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
