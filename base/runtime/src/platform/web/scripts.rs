//! Calls of the game's own scripts, which `xtask/web/scripts.js` carries out.

use super::page;
use sapp_jsutils::JsObject;

pub fn call_script(script: &str, function: &str, argument: &str) -> u32 {
    let [script, function, argument] = [script, function, argument].map(JsObject::string);
    page::page_call_script(script, function, argument)
}

pub fn script_answer(call: u32) -> Option<Result<String, String>> {
    let answer = page::text(page::page_script_answer(call))?;
    if page::page_script_failed(call) {
        Some(Err(answer))
    } else {
        Some(Ok(answer))
    }
}

pub fn forget_script_call(call: u32) {
    page::page_forget_script_call(call);
}
