//! Debug builds only: how a game and `cargo xtask dev --web` talk, through `xtask/web/dev.js`.

use super::page;
use crate::platform::Mail;
use sapp_jsutils::JsObject;
use std::path::Path;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_dev_next_notice() -> JsObject;
    safe fn page_dev_is_replaced() -> bool;
    safe fn page_dev_read(name: JsObject) -> JsObject;
    safe fn page_dev_write(name: JsObject, text: JsObject);
    safe fn page_dev_tell(message: JsObject);
}

pub struct Notices;

impl Notices {
    pub fn open() -> Self {
        Self
    }

    /// A page cannot wait.
    pub fn next(&mut self, _wait: bool) -> Mail {
        match page::text(page_dev_next_notice()) {
            Some(name) => Mail::Line(name),
            None if page_dev_is_replaced() => Mail::Closed,
            None => Mail::Nothing,
        }
    }
}

pub fn read(path: &Path) -> Option<Vec<u8>> {
    let file = page_dev_read(JsObject::string(&path.to_string_lossy()));
    if file.is_undefined() {
        return None;
    }
    let mut bytes = Vec::new();
    file.to_byte_buffer(&mut bytes);
    Some(bytes)
}

pub fn write(path: &Path, text: &[u8]) -> Result<(), String> {
    let [name, text] = [path.to_string_lossy(), String::from_utf8_lossy(text)];
    page_dev_write(JsObject::string(&name), JsObject::string(&text));
    Ok(())
}

pub fn tell(message: &str) {
    page_dev_tell(JsObject::string(message));
}
