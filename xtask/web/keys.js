// The keyboard: the keys that gl.js misreads, typed text, and what the player's own keys are called.
/* global imports */
/* exported mendKeyboard */

/** The game reads 302, which is F13, as the backquote: miniquad has no code for that here. */
const MISREAD_KEYS = { Quote: 39, Slash: 47, Backquote: 302 };
const US_BACKQUOTE = 96;
const LONGEST_PASTE = 256;

/**
 * The character on each key, by gl.js's code for it, which is mostly the character on a US keyboard.
 * @type {Map<number, number>}
 */
const keyCaps = new Map();

/**
 * @param {string} key A `KeyboardEvent.key`.
 * @returns {boolean}
 */
function isCharacter(key) {
  return [...key].length === 1;
}

/**
 * @param {string} code
 * @param {string} character
 */
function learnCap(code, character) {
  // gl.js has no code for the keys that a US keyboard lacks, and logs each.
  if (code.startsWith("Intl")) return;
  const capital = character.toUpperCase();
  keyCaps.set(window.into_sapp_keycode(code), (isCharacter(capital) ? capital : character).codePointAt(0));
}

/** Call it once gl.js has set up its own handlers. */
function mendKeyboard() {
  const keyCode = window.into_sapp_keycode;
  window.into_sapp_keycode = (code) => MISREAD_KEYS[code] ?? keyCode(code);

  // gl.js types some keys as a US keyboard would, and nothing with AltGr.
  const type = wasm_exports.key_press;
  wasm_exports.key_press = () => {};
  canvas.addEventListener("keydown", (event) => {
    const typesNothing = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!isCharacter(event.key) || event.repeat || typesNothing) return;
    type(event.key.codePointAt(0));
    if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) learnCap(event.code, event.key);
  });
  // With nothing to edit, a browser may send it to the body.
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").slice(0, LONGEST_PASTE);
    for (const character of text) type(character.codePointAt(0));
  });

  // Only Chromium has it, and a frame needs permission. Otherwise each cap is learned from its first press.
  navigator.keyboard
    ?.getLayoutMap()
    .then((layout) => layout.forEach((character, code) => learnCap(code, character)))
    .catch(() => {});
}

Object.assign(imports, {
  page_key_cap(usCap) {
    const wanted = usCap === US_BACKQUOTE ? MISREAD_KEYS.Backquote : usCap;
    return keyCaps.get(wanted) ?? 0;
  },
});
