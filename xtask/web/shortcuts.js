// Sharing the keyboard and the wheel with the browser. gl.js would keep F5, Tab, Alt+Left and zooming from it.
/* global imports, resumeFullscreen */
/* exported shareShortcuts */

/** The browser's, unless the game has claimed them. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;
const MODIFIER_KEYS = /^(Shift|Control|Alt|Meta)/;
/** These would scroll the page around the frame, go back in its history, or open Firefox's Quick Find. */
const DISRUPTIVE_KEYS = /^(Space|Arrow.+|Page.+|Home|End|Backspace|Quote|Slash)$/;
/** With a modifier too, all that a browser does with these is scroll. */
const SCROLLING_KEYS = /^Arrow(Up|Down)$/;

/**
 * What `base/runtime/src/shell/claims.rs` has taken, by `KeyboardEvent.code`.
 * @type {Set<string>}
 */
const claimedKeys = new Set();
let controlIsDown = false;

/**
 * @param {"Shift" | "Control" | "Alt"} modifier
 * @returns {boolean}
 */
function playsWith(modifier) {
  return claimedKeys.has(`${modifier}Left`) || claimedKeys.has(`${modifier}Right`);
}

/**
 * @param {KeyboardEvent | WheelEvent} event
 * @returns {boolean} True if a modifier is held that the game does not play with.
 */
function isShortcut(event) {
  if (MODIFIER_KEYS.test(event.code) || SCROLLING_KEYS.test(event.code)) return false;
  if (event.shiftKey && BROWSER_KEYS.test(event.code) && !playsWith("Shift")) return true;
  return event.metaKey || (event.ctrlKey && !playsWith("Control")) || (event.altKey && !playsWith("Alt"));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  controlIsDown = event.ctrlKey;
  if (isShortcut(event)) return;
  const isClaimed = claimedKeys.has(event.code);
  if (isClaimed || DISRUPTIVE_KEYS.test(event.code)) event.preventDefault();
  // Someone on their way to another part of the page does not want it covered.
  const mayBeLeaving = BROWSER_KEYS.test(event.code) || MODIFIER_KEYS.test(event.code);
  if (isClaimed || !mayBeLeaving) resumeFullscreen();
  // miniquad's bits.
  const modifiers = event.shiftKey | (event.ctrlKey << 1) | (event.altKey << 2);
  wasm_exports.key_down(window.into_sapp_keycode(event.code), modifiers, event.repeat);
}

/** Call it once gl.js has set up its own handlers. */
function shareShortcuts() {
  canvas.onkeydown = pressKey;
  // Stopped on its way down, it never reaches gl.js.
  addEventListener("wheel", (event) => isShortcut(event) && event.stopPropagation(), { capture: true });

  canvas.addEventListener("keyup", (event) => (controlIsDown = event.ctrlKey));
  canvas.addEventListener("blur", () => (controlIsDown = false));
  // In a game that plays with Ctrl, W must not close the tab without a question.
  addEventListener("beforeunload", (event) => {
    if (controlIsDown && playsWith("Control")) event.preventDefault();
  });
}

Object.assign(imports, {
  page_claim_key(name, claimed) {
    const code = consume_js_object(name);
    if (claimed) claimedKeys.add(code);
    else claimedKeys.delete(code);
  },
});
