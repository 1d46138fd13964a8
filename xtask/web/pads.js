// Gamepads, written into the `Pad` structs of base/runtime/src/platform/web/host.rs.
/* global imports, resumeFullscreen, wakeSound */

const PADS = 8;
const WORDS_PER_PAD = 8;
/** Their numbers among the buttons of the standard layout. */
const TRIGGERS = [6, 7];

/**
 * The browser's number for each of the game's pads. A place is kept until another pad needs it.
 * @type {number[]}
 */
const padIndexes = [];
let padsForbidden = false;

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return padsForbidden ? [] : navigator.getGamepads().filter((pad) => pad?.connected);
  } catch {
    // The frame's permissions forbid them, or the page is not served securely.
    padsForbidden = true;
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @param {Gamepad[]} connected
 * @returns {number} The game's number for it, or -1 if there is no room.
 */
function placeOf(pad, connected) {
  if (!padIndexes.includes(pad.index)) {
    const isGone = (index) => connected.every((other) => other.index !== index);
    const place = padIndexes.length < PADS ? padIndexes.length : padIndexes.findIndex(isGone);
    if (place >= 0) padIndexes[place] = pad.index;
  }
  return padIndexes.indexOf(pad.index);
}

Object.assign(imports, {
  page_read_pads(address) {
    const connected = connectedPads();
    for (const pad of connected) {
      const place = placeOf(pad, connected);
      if (place < 0) continue;
      const buttons = pad.buttons.slice(0, 32).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);
      const start = address + place * WORDS_PER_PAD * 4;
      new Uint32Array(wasm_memory.buffer, start, 2).set([1, buttons]);
      const levels = new Float32Array(wasm_memory.buffer, start + 8, 6);
      levels.set(pad.axes.slice(0, 4));
      levels.set(
        TRIGGERS.map((trigger) => pad.buttons[trigger]?.value ?? 0),
        4,
      );
      // Some browsers count a pad's button as a gesture, but send no event for it.
      if (buttons && !imports.page_sound_is_running()) wakeSound();
      if (buttons) resumeFullscreen();
    }
  },
  page_rumble(place, strength, duration) {
    if (place < 0) {
      // Chromium complains of a vibration before the first tap.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Math.round(duration));
      return;
    }
    const pad = connectedPads().find(({ index }) => index === padIndexes[place]);
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
    // A pad without motors refuses, which is no fault of the game's.
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  },
});
