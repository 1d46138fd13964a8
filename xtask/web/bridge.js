// What the page's scripts share. Packaging joins them, in one scope, into index.html.
/* exported imports, query */

/** The functions that the wasm calls; `base/runtime/src/platform/web/page.rs` declares ours. They win over the crates'. */
const imports = {
  // sapp-jsutils' own stops at a NUL.
  js_create_string(address, length) {
    return js_object(utf8.decode(new Uint8Array(wasm_memory.buffer, address, length)));
  },
  // Its own take a character at a time, which is too slow for a stored world.
  js_string_length(string) {
    lastEncoded = new TextEncoder().encode(get_js_object(string));
    return lastEncoded.length;
  },
  js_unwrap_to_str(string, address, length) {
    new Uint8Array(wasm_memory.buffer, address, length).set(lastEncoded);
  },
};

/**
 * sapp-jsutils always asks for a string's length just before its bytes.
 * @type {Uint8Array | undefined}
 */
let lastEncoded;

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function query(selector) {
  return document.querySelector(selector);
}
