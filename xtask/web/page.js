// The page around the canvas: focus, the live region and the player's system settings.
/* global imports, query */

/** A menu and a toast can speak in one frame, so the live region keeps a few lines. */
const SPOKEN_LINES = 4;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

query("canvas").addEventListener("pointerdown", (event) => {
  // A touch gives no focus by itself, because gl.js cancels it.
  event.target.focus({ preventScroll: true });
  // A button let go outside the frame must still come up.
  if (event.isTrusted) event.target.setPointerCapture(event.pointerId);
});
query("canvas").addEventListener("contextmenu", (event) => event.preventDefault());

Object.assign(imports, {
  page_announce(words) {
    const region = query("#spoken");
    region.append(Object.assign(document.createElement("p"), { textContent: consume_js_object(words) }));
    if (region.children.length > SPOKEN_LINES) region.firstChild.remove();
  },
  page_show_scene(name) {
    document.documentElement.dataset.scene = consume_js_object(name);
  },
  page_language(place) {
    return js_object([...navigator.languages, navigator.language][place]);
  },
  page_show_language(code) {
    document.documentElement.lang = consume_js_object(code);
  },
  page_build_stamp() {
    // The wasm's name has its hash in it.
    return js_object(query("progress").dataset.wasm);
  },
  page_ask_before_leaving(ask) {
    window.onbeforeunload = ask ? (event) => event.preventDefault() : null;
  },
  page_reduces_motion() {
    return reducedMotion.matches;
  },
  page_is_handheld() {
    return matchMedia("(pointer: coarse)").matches;
  },
  page_is_held_upright() {
    // Safari before 16.4 has only the angle.
    return screen.orientation?.type.startsWith("portrait") ?? window.orientation % 180 === 0;
  },
  page_insets(address) {
    const viewport = query("[name=viewport]");
    if (!viewport.content.includes("cover")) viewport.content += ", viewport-fit=cover";
    // The style sheet puts the insets there, where they move nothing.
    const style = getComputedStyle(document.documentElement);
    const pixels = ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(style["padding" + side]) * devicePixelRatio);
    new Float32Array(wasm_memory.buffer, address, pixels.length).set(pixels);
  },
  page_local_time(unix, address) {
    const time = new Date(unix * 1000);
    const fields = [time.getFullYear(), time.getMonth() + 1, time.getDate(), time.getHours(), time.getMinutes()];
    new Uint32Array(wasm_memory.buffer, address, fields.length).set(fields);
  },
});
