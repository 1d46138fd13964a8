//! Requests through the browser, which `xtask/web/requests.js` carries out.

use super::{Answer, Failure, Pending, Request};
use sapp_jsutils::JsObject;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_send_request(
        method: JsObject,
        url: JsObject,
        headers: JsObject,
        body: JsObject,
        seconds: f64,
        most_bytes: f64,
    ) -> u32;
    /// It is 0 until the request has ended.
    safe fn page_request_status(request: u32) -> u16;
    safe fn page_request_body(request: u32) -> JsObject;
    safe fn page_forget_request(request: u32);
}

struct Fetch(u32);

pub(super) fn send(request: Request) -> Box<dyn Pending> {
    Box::new(Fetch(page_send_request(
        JsObject::string(request.method),
        JsObject::string(&request.url),
        JsObject::string(&request.header_lines()),
        JsObject::buffer(&request.body),
        request.time_limit,
        request.size_limit as f64,
    )))
}

impl Pending for Fetch {
    fn answer(&mut self) -> Option<Answer> {
        let status = page_request_status(self.0);
        if status == 0 {
            return None;
        }
        let mut body = Vec::new();
        page_request_body(self.0).to_byte_buffer(&mut body);
        Some(Failure::or_response(status, body))
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        page_forget_request(self.0);
    }
}
