//! Calls the game's own JavaScript, as a portal's SDK needs. See `docs/web.md`.

use crate::platform;
use serde_json::Value;

/// A call of a function that a script in `web/` exports. Dropping it only discards the answer.
///
/// ```
/// use game::prelude::scenes::*;
///
/// let call = ScriptCall::start("portal.js", "showAd", "midgame");
/// // Anywhere but in a browser, it fails at once.
/// assert!(matches!(call.answer(), Some(Err(_))));
/// ```
pub struct ScriptCall(u32);

impl ScriptCall {
    /// The function runs after this frame, with `argument` as its only one.
    pub fn start(script: &str, function: &str, argument: impl Into<Value>) -> Self {
        let argument = argument.into().to_string();
        Self(platform::call_script(script, function, &argument))
    }

    /// `None` until the function has returned, and any promise that it gave has settled.
    pub fn answer(&self) -> Option<Result<Value, String>> {
        let parse = |json: String| json.parse::<Value>().map_err(|why| why.to_string());
        Some(platform::script_answer(self.0)?.and_then(parse))
    }
}

impl Drop for ScriptCall {
    fn drop(&mut self) {
        platform::forget_script_call(self.0);
    }
}
