//! The list of earlier saves has a limit, and no save leaves it without the player's word.

use super::summary_of;
use crate::services::save::Record;
use crate::shell::Confirm;
use crate::stage::Ctx;
use crate::stock_text::Text;

/// Does `deed`, which makes `coming` the save and puts `replaced` among the earlier ones.
/// If that leaves no room for one of them, it asks first.
pub(super) fn make_room(
    cx: &mut Ctx,
    replaced: &Record,
    coming: Option<&Record>,
    deed: impl FnOnce(&mut Ctx) + 'static,
) {
    let lost = cx.save.crowded_out(replaced, coming);
    let Some(oldest) = lost.last() else {
        return deed(cx);
    };
    let count = lost.len() as u32;
    let summary = summary_of(oldest, cx);
    Confirm::ask_about_words(cx, Text::SaveNoRoomQuestion { count }, summary, deed);
}

/// Makes `coming` the save, and then does `after`.
pub(super) fn replace(cx: &mut Ctx, coming: Record, after: fn(&mut Ctx)) {
    let own = cx.save.record().clone();
    make_room(cx, &own, Some(&coming.clone()), move |cx| {
        cx.save.replace(Some(coming));
        cx.toasts.withdraw(Text::SaveErased);
        cx.toasts.show(Text::SaveReplaced);
        after(cx);
    });
}
