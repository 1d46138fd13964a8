//! What the scripts in `xtask/web` supply. Packaging fails if one of these is missing there.
//! A `JsObject` passed by value is the receiver's to free; `undefined` stands for `None`.

use super::host::{PADS, Pad};
use sapp_jsutils::JsObject;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    // page.js
    pub safe fn page_announce(words: JsObject);
    pub safe fn page_show_scene(name: JsObject);
    /// The player's languages are numbered from their favourite.
    pub safe fn page_language(place: usize) -> JsObject;
    pub safe fn page_show_language(code: JsObject);
    pub safe fn page_build_stamp() -> JsObject;
    pub safe fn page_ask_before_leaving(ask: bool);
    pub safe fn page_reduces_motion() -> bool;
    pub safe fn page_is_handheld() -> bool;
    pub safe fn page_is_held_upright() -> bool;
    /// Clockwise from the left, in physical pixels. The first call lets the page go under them.
    pub safe fn page_insets(sides: &mut [f32; 4]);
    pub safe fn page_local_time(unix: f64, year_to_minute: &mut [u32; 5]);

    // fullscreen.js
    pub safe fn page_forbids_fullscreen() -> bool;
    pub safe fn page_set_fullscreen(fullscreen: bool);
    /// 1 or 0 if the page has entered or left fullscreen since the last call, and otherwise -1.
    pub safe fn page_fullscreen_change() -> i32;

    // failures.js
    pub safe fn page_log(line: JsObject);
    pub safe fn page_exit(code: i32);
    pub safe fn page_show_panic(message: JsObject);
    pub safe fn page_offer_crash_replay(replay: JsObject);
    pub safe fn page_next_error() -> JsObject;

    // flags.js
    pub safe fn page_next_flag() -> JsObject;
    pub safe fn page_next_message(most_characters: usize) -> JsObject;
    pub safe fn page_print(line: JsObject);
    pub safe fn page_replay() -> JsObject;
    pub safe fn page_download(name: JsObject, bytes: JsObject);
    pub safe fn page_download_canvas(name: JsObject);

    // atlas.js
    /// False once every page has been uploaded.
    pub safe fn page_next_picture_size(size: &mut [u32; 2]) -> bool;
    pub safe fn page_upload_picture(texture: u32);
    /// Uploads the next large picture when it has arrived.
    pub safe fn page_fetch_next_picture(texture: u32);
    pub safe fn page_renderer_name() -> JsObject;
    pub safe fn page_is_fetching_pictures() -> bool;

    // keys.js
    /// The character on the player's key where a US keyboard has this one, or 0 if unknown.
    pub safe fn page_key_cap(us_cap: u32) -> u32;

    // shortcuts.js
    /// Takes a key from the browser, or gives it back. The name is a `KeyboardEvent.code`.
    pub safe fn page_claim_key(name: JsObject, claimed: bool);

    // pads.js
    pub safe fn page_read_pads(pads: &mut [Pad; PADS]);
    /// A pad of -1 is the phone.
    pub safe fn page_rumble(pad: i32, strength: f32, milliseconds: f32);

    // clips.js
    pub safe fn page_fetch_music(file: *const u8, length: usize);
    pub safe fn page_next_sound_error() -> JsObject;

    // sound.js
    pub safe fn page_set_pitch(slot: usize, pitch: f32);
    pub safe fn page_shape_next_sound(slot: usize, pitch: f32, left: f32, right: f32);
    pub safe fn page_sound_is_running() -> bool;
    pub safe fn page_take_sound_reopened() -> bool;
    pub safe fn page_suspend_sound(suspended: bool);

    // saves.js
    pub safe fn page_forgets_storage() -> bool;
    pub safe fn page_pick_file(most_bytes: usize);
    pub safe fn page_take_picked_file() -> JsObject;

    // scripts.js
    pub safe fn page_call_script(script: JsObject, function: JsObject, argument: JsObject) -> u32;
    /// The result as JSON, or else why the call failed.
    pub safe fn page_script_answer(call: u32) -> JsObject;
    pub safe fn page_script_failed(call: u32) -> bool;
    pub safe fn page_forget_script_call(call: u32);

    // storage.js
    /// Why a storage call has thrown since the last time that this was asked.
    pub safe fn page_storage_error() -> JsObject;
}

pub fn text(string: JsObject) -> Option<String> {
    (!string.is_undefined()).then(|| {
        let mut text = String::new();
        string.to_string(&mut text);
        text
    })
}
