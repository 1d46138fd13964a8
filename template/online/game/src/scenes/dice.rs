//! Prints what crates that use wasm-bindgen give it.

use crate::platform::print;
use crate::prelude::scenes::*;

pub struct Dice;

impl Scene for Dice {
    fn create(&mut self, _: &mut Ctx, _: &mut Scope<Self>) {
        print(&format!("random {:?}", getrandom::u64()));
        #[cfg(target_arch = "wasm32")]
        use_the_page();
    }
}

#[cfg(target_arch = "wasm32")]
fn use_the_page() {
    use js_sys::wasm_bindgen::{JsValue, closure::Closure};
    print(&format!("now {}", js_sys::Date::now()));
    let later = Closure::once(|text: JsValue| print(&format!("later {:?}", text.as_string())));
    drop(js_sys::Promise::resolve(&JsValue::from("Жук")).then(&later));
    later.forget();
}
