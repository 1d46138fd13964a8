import { PHONE } from "../../xtask/browser/visit.js";

/** From base/runtime/src/services/input/touch.rs. */
const PITCH = PHONE.height * 0.18 * 1.1;

/** Where the on-screen buttons are on `PHONE`. */
export const BUTTONS = {
  left: [PITCH * 0.55, PHONE.height - PITCH * 0.55],
  right: [PITCH * 1.55, PHONE.height - PITCH * 0.55],
  secondOnTheRight: [PHONE.width - PITCH * 0.55, PHONE.height - PITCH * 1.55],
  pause: [PHONE.width - PITCH * 0.55, PITCH * 0.55],
};

/**
 * Taps down the middle of a driven game's screen until a menu's first row answers.
 * @param {import("../../xtask/browser/visit.js").Visit} visit
 * @returns {Promise<object>} The status then.
 */
export async function tapFirstRow(visit) {
  const before = await visit.send({ advance: 0 });
  for (let y = PHONE.height * 0.25; y < PHONE.height; y += 20) {
    await visit.page.touchscreen.tap(PHONE.width / 2, y);
    const status = await visit.send({ advance: 0 }, { advance: 0 });
    if (status.scene !== before.scene) return status;
  }
  throw new Error(`no tap left ${before.scene}`);
}
