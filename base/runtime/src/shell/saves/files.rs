//! Downloading the save, and loading one, where there is a browser to do it.

use super::{room, summary_of};
use crate::kernel::Refusal;
use crate::pack::meta;
use crate::platform;
use crate::services::save::transfer::{self, Unfit};
use crate::shell::{Confirm, Menu};
use crate::stage::Ctx;
use crate::stock_text::Text;
use std::path::Path;

pub(super) fn rows(menu: &mut Menu, cx: &mut Ctx) {
    if cx.save.has() && menu.button(Text::SaveDownload) {
        cx.store_run();
        if let Err(why) = download(cx) {
            cx.telemetry.capture_error(why, "downloading the save");
            cx.toasts.show(Text::SaveNotDownloaded);
        }
    }
    if menu.button(Text::SaveLoad) {
        platform::pick_file(transfer::max_bytes());
    }
}

fn download(cx: &Ctx) -> Result<(), String> {
    let text = transfer::download(cx.save.record()).map_err(|why| why.to_string())?;
    let name = format!("{}-save.json", meta().name);
    platform::write_file(Path::new(&name), text.as_bytes())
}

/// Once the player has picked a file, asks whether it should replace the save.
pub(super) fn offer_picked(cx: &mut Ctx) {
    let Some(text) = platform::picked_file(transfer::max_bytes()) else {
        return;
    };
    for outdated in REFUSALS {
        cx.toasts.withdraw(outdated);
    }
    let text = text.map_err(|why| Unfit::Refused(Refusal::Garbled(why)));
    match text.and_then(|text| transfer::import(&text)) {
        Ok(import) => {
            let summary = summary_of(&import.record, cx);
            Confirm::ask_about_words(cx, Text::SaveLoadQuestion, summary, |cx| {
                room::replace(cx, import.record, |_| {});
            });
        }
        Err(why) => {
            cx.toasts.show(words_for(&why));
            cx.telemetry
                .capture_error(why, "loading a save from a file");
        }
    }
}

const REFUSALS: [Text<'static>; 4] = [
    Text::SaveFileNewer,
    Text::SaveFileOtherGame,
    Text::SaveFileEmpty,
    Text::SaveNotLoaded,
];

fn words_for(why: &Unfit) -> Text<'static> {
    match why {
        Unfit::Refused(Refusal::Newer { .. }) => Text::SaveFileNewer,
        Unfit::OtherGame(_) => Text::SaveFileOtherGame,
        Unfit::Empty => Text::SaveFileEmpty,
        Unfit::Refused(_) | Unfit::Foreign(_) => Text::SaveNotLoaded,
    }
}
