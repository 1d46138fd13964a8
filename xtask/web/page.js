// The page around the canvas: focus, fullscreen, the live region and the player's system settings.
/* global imports, query */

/** A menu and a toast can speak in one frame, so the live region keeps a few lines. */
const SPOKEN_LINES = 4;
/** gl.js stops the arrows and Space from scrolling the page around the frame, but not these. */
const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let fullscreenChanged = false;

query("canvas").addEventListener("pointerdown", (event) => {
  // A touch gives no focus by itself, because gl.js cancels it.
  event.target.focus({ preventScroll: true });
  // A button let go outside the frame must still come up.
  if (event.isTrusted) event.target.setPointerCapture(event.pointerId);
});
query("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
query("canvas").addEventListener("keydown", (event) => {
  if (SCROLLING_KEYS.includes(event.code)) event.preventDefault();
});
document.addEventListener("fullscreenchange", () => (fullscreenChanged = true));

Object.assign(imports, {
  page_announce(words) {
    const region = query("#spoken");
    region.append(Object.assign(document.createElement("p"), { textContent: consume_js_object(words) }));
    if (region.children.length > SPOKEN_LINES) region.firstChild.remove();
  },
  page_show_scene(name) {
    document.documentElement.dataset.scene = consume_js_object(name);
  },
  page_language() {
    return js_object(navigator.language);
  },
  page_reduces_motion() {
    return reducedMotion.matches;
  },
  page_is_handheld() {
    return matchMedia("(pointer: coarse)").matches;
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
  page_set_fullscreen(wanted) {
    // A refusal counts as a change, which turns the game's setting off again.
    const refused = () => (fullscreenChanged = true);
    if (!wanted) {
      if (document.fullscreenElement) document.exitFullscreen().catch(refused);
    } else if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
      document.documentElement.requestFullscreen().catch(refused);
    } else {
      refused();
    }
  },
  page_fullscreen_change() {
    const change = fullscreenChanged ? Number(Boolean(document.fullscreenElement)) : -1;
    fullscreenChanged = false;
    return change;
  },
});
