import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "./ears.js";
import { FILES, SOUNDS } from "../../xtask/browser/host.js";
import { PHONE, until, Visit } from "../../xtask/browser/visit.js";

/** Every effect and spoken line, and the title's music. */
const SOUND_COUNT = Object.keys(FILES).filter((name) => SOUNDS.test(name) && !name.startsWith("music-")).length + 1;

/**
 * Opens the settings, where moving the focus makes a sound, and waits for every sound to load.
 * @param {import("node:test").TestContext} t
 * @param {import("../../xtask/browser/visit.js").Options} [options]
 * @returns {Promise<Visit>}
 */
async function openSettings(t, options) {
  const visit = await Visit.open(t, { query: "scene=settings", before: listen, allow: "gamepad", ...options });
  await visit.until((count) => window.ears.decoded === count, SOUND_COUNT);
  return visit;
}

/**
 * Moves the menu's focus with a key made by script, which is no gesture and so cannot unlock the sound.
 * @param {Visit} visit
 */
async function moveFocus(visit) {
  await visit.run(() => {
    for (const type of ["keydown", "keyup"])
      canvas.dispatchEvent(new KeyboardEvent(type, { code: "ArrowDown", bubbles: true }));
  });
  await visit.frames();
}

/** @type {(visit: Visit) => Promise<boolean>} */
const audible = (visit) => until(() => moveFocus(visit).then(() => visit.run(() => window.ears.loudest > 0.01)));

for (const [gesture, make] of Object.entries({
  key: (page) => page.keyboard.press("q"),
  click: (page) => page.mouse.click(2, 2),
  touch: (page) => page.touchscreen.tap(2, 2),
})) {
  test(`the first ${gesture} unlocks the sound, and earlier effects are dropped`, async (t) => {
    const visit = await openSettings(t, { viewport: gesture === "touch" ? { ...PHONE, deviceScaleFactor: 1 } : null });
    for (let move = 0; move < 3; move++) await moveFocus(visit);
    assert.deepEqual(await visit.run(() => window.ears.started), []);
    await make(visit.page);
    await visit.frames(15);
    assert.ok(!(await visit.run(() => window.ears.started)).includes("effect"));
    await audible(visit);
  });
}

test("a gesture unlocks the sound again after the system has stopped it", async (t) => {
  const visit = await openSettings(t);
  await visit.press("q");
  await audible(visit);
  await visit.run(() => window.ears.context.suspend());
  await visit.press("q");
  await visit.until(() => window.ears.context.state === "running");
});

test("a hidden page is silent, even where the game would play on without the focus", async (t) => {
  const visit = await openSettings(t, { query: "scene=settings&steps=100000" });
  await visit.press("q");
  await audible(visit);
  await visit.hidden(() => visit.until(() => window.ears.context.state === "suspended"));
  await visit.until(() => window.ears.context.state === "running");
});

test("a hidden game comes back paused", async (t) => {
  const visit = await Visit.open(t, { query: "scene=play" });
  await visit.hidden(() => sleep(100));
  await visit.scene("pause");
});

test("hidden time is never caught up", async (t) => {
  const started = Date.now();
  const visit = await Visit.open(t, { query: "bot&steps=180" });
  await visit.hidden(() => sleep(3000));
  await until(() => visit.printed.length);
  assert.ok(Date.now() - started > 5500, "three seconds of play passed while the page was hidden");
});

/**
 * Runs in the page.
 * @param {string} start The first bytes of the file to refuse.
 */
function refuseToDecode(start) {
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    const isRefused = new Uint8Array(bytes.slice(0, 256)).join() === start;
    return decodeAudioData.call(this, isRefused ? new ArrayBuffer(8) : bytes);
  };
}

test("a sound that does not decode is reported and skipped", async (t) => {
  const [, bytes] = Object.entries(FILES).find(([name]) => name.startsWith("sfx-uiconfirm-"));
  const prepare = (page) => page.evaluateOnNewDocument(refuseToDecode, [...bytes.subarray(0, 256)].join());
  const visit = await Visit.open(t, { before: listen, prepare });
  await visit.complains(/^sound: sfx-uiconfirm-.*cannot decode it/);
  await visit.press("Enter");
  await visit.scene("play");
  await visit.press("Escape");
  await audible(visit);
});
