// Gamepads, written into the `Pad` structs of base/runtime/src/platform/web/host.rs.
/* global imports, resumeFullscreen, wakeSound */

const PADS = 8;
const WORDS_PER_PAD = 8;
/** Their numbers among the buttons of the standard layout. */
const TRIGGERS = [6, 7];
/** The number of its up, which down, left and right follow. */
const DPAD = 12;
/**
 * Where a pad with eight axes and no mapping has the standard layout's first twelve buttons, by how many it has.
 * These are Linux's drivers for Xbox and PlayStation pads, which Firefox passes on as they are.
 * @type {Record<number, number[]>}
 */
const LINUX_BUTTONS = {
  11: [0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 9, 10],
  13: [0, 1, 3, 2, 4, 5, -1, -1, 8, 9, 11, 12],
};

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

/** @typedef {{pressed: boolean, value: number}} PadButton */

/** @type {(value: number) => PadButton} */
const buttonAt = (value) => ({ pressed: value > 0.5, value });
/**
 * Its axis rests at -1, but is 0 until it first moves.
 * @type {(axis: number) => PadButton}
 */
const triggerAt = (axis) => buttonAt(axis && (axis + 1) / 2);

/**
 * @param {Gamepad} pad
 * @returns {{buttons: PadButton[], axes: number[]}}
 */
function inStandardLayout(pad) {
  if (pad.mapping === "standard") return pad;
  const hasHat = pad.axes.length === 8;
  const [leftX, leftY, leftTrigger, rightX, rightY, rightTrigger, hatX, hatY] = pad.axes;
  const order = hasHat && LINUX_BUTTONS[pad.buttons.length];
  const buttons = order ? order.map((number) => pad.buttons[number]) : [...pad.buttons];
  if (hasHat) [-hatY, hatY, -hatX, hatX].forEach((tilt, way) => (buttons[DPAD + way] = buttonAt(tilt)));
  // Beyond two sticks' worth, there is no telling which axes are a stick and which are triggers.
  if (!order) return { buttons, axes: pad.axes.length > 4 ? [leftX, leftY] : pad.axes };
  buttons[TRIGGERS[0]] = triggerAt(leftTrigger);
  buttons[TRIGGERS[1]] = triggerAt(rightTrigger);
  return { buttons, axes: [leftX, leftY, rightX, rightY] };
}

Object.assign(imports, {
  page_read_pads(address) {
    const connected = connectedPads();
    for (const pad of connected) {
      const place = placeOf(pad, connected);
      if (place < 0) continue;
      const standard = inStandardLayout(pad);
      const buttons = standard.buttons.slice(0, 32).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);
      const start = address + place * WORDS_PER_PAD * 4;
      new Uint32Array(wasm_memory.buffer, start, 2).set([1, buttons]);
      const levels = new Float32Array(wasm_memory.buffer, start + 8, 6);
      levels.set(standard.axes.slice(0, 4));
      levels.set(
        TRIGGERS.map((trigger) => standard.buttons[trigger]?.value ?? 0),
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
