// Gamepads, written into the `Pad` structs of src/base/platform/web/host.rs.
/* global imports, wakeSound */

const PADS = 4;
const WORDS_PER_PAD = 4;

let padsForbidden = false;

/** @returns {(Gamepad | null)[]} */
function connectedPads() {
  try {
    return padsForbidden ? [] : navigator.getGamepads();
  } catch {
    // The frame's permissions forbid them, or the page is not served securely.
    padsForbidden = true;
    return [];
  }
}

Object.assign(imports, {
  page_read_pads(address) {
    for (const pad of connectedPads()) {
      if (!pad?.connected || pad.index >= PADS) continue;
      const buttons = pad.buttons.slice(0, 32).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);
      const start = address + pad.index * WORDS_PER_PAD * 4;
      new Uint32Array(wasm_memory.buffer, start, 2).set([1, buttons]);
      new Float32Array(wasm_memory.buffer, start + 8, 2).set(pad.axes.slice(0, 2));
      // Some browsers count a pad's button as a gesture, but send no event for it.
      if (buttons && !imports.page_sound_is_running()) wakeSound();
    }
  },
});
