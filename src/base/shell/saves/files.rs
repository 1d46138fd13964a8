//! Downloading the save, and loading one, where there is a browser to do it.

use super::summary_of;
use crate::contract::Save;
use crate::kernel::Document;
use crate::keys::{Text, meta};
use crate::platform;
use crate::services::save::transfer;
use crate::shell::{Confirm, Menu};
use crate::stage::Ctx;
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
        platform::pick_file(Save::MAX_BYTES);
    }
}

fn download(cx: &Ctx) -> Result<(), String> {
    let text = transfer::download(cx.save.record()).map_err(|why| why.to_string())?;
    let name = format!("{}-save.json", meta::NAME);
    platform::write_file(Path::new(&name), text.as_bytes())
}

/// Once the player has picked a file, asks whether it should replace the save.
pub(super) fn offer_picked(cx: &mut Ctx) {
    let Some(text) = platform::picked_file(Save::MAX_BYTES) else {
        return;
    };
    match text.and_then(|text| transfer::import(&text).map_err(|why| why.to_string())) {
        Ok(import) => {
            cx.toasts.withdraw(Text::SaveNotLoaded);
            let summary = summary_of(&import.record.data, cx);
            Confirm::ask_about(cx, Text::SaveLoadQuestion, summary, |cx| {
                cx.save.replace(Some(import.record));
                cx.toasts.show(Text::SaveReplaced);
            });
        }
        Err(why) => {
            cx.telemetry
                .capture_error(why, "loading a save from a file");
            cx.toasts.show(Text::SaveNotLoaded);
        }
    }
}
