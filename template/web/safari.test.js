// Chromium, made to differ as Safari does. None of this has run in Safari itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { listen } from "./ears.js";
import { assertNear, part, peak, RATE } from "./samples.js";
import { FULL, MUSIC, openSoundCheck, recordAfter, TONE } from "./sound-check.js";
import { FILES } from "../../xtask/browser/host.js";
import { PHONE, Visit } from "../../xtask/browser/visit.js";

const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15";
const WHISTLE = /^music-whistle-.*\.mp3$/;
/** Samples in one turn of the tone. */
const PERIOD = RATE / TONE;

/** Runs in the page. Older Safari refuses Ogg, and may give no reason. */
function refuseOgg() {
  delete window.AudioDecoder;
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    const isOgg = new TextDecoder().decode(bytes.slice(0, 4)) === "OggS";
    return isOgg ? Promise.reject(null) : decodeAudioData.call(this, bytes);
  };
}

/** Runs in the page. */
function addAudioSession() {
  Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
}

/** Runs in the page. WebKit opens a picker only inside a gesture's handler, for an input in the document. */
function restrictPickers() {
  const { click } = HTMLElement.prototype;
  HTMLInputElement.prototype.click = function () {
    const { isTrusted, type } = window.event ?? {};
    const isInGesture = isTrusted && ["keydown", "mouseup", "touchend", "click"].includes(type);
    if (isInGesture && this.isConnected) click.call(this);
  };
}

/** Runs in the page. Chromium cannot emulate a gamepad. */
function plugPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
}

/**
 * Opens Saved progress with nothing saved, so that its rows are Load and Back.
 * @param {import("node:test").TestContext} t
 * @param {import("../../xtask/browser/visit.js").Options} [options]
 * @returns {Promise<Visit>}
 */
async function openSavedProgress(t, options) {
  const prepare = async (page) => {
    await page.setUserAgent({ userAgent: SAFARI });
    await page.evaluateOnNewDocument(restrictPickers);
  };
  const visit = await Visit.open(t, { query: "scene=saved_progress", unframed: true, prepare, ...options });
  await visit.focusRow("Load");
  return visit;
}

/**
 * Picks this very file, whose refusal shows that it has reached the game.
 * @param {Visit} visit
 * @param {() => Promise<unknown>} gesture
 */
async function assertOpensPicker(visit, gesture) {
  const chooser = visit.page.waitForFileChooser();
  // Puppeteer is ready for the chooser only once the browser has answered it.
  await visit.frames();
  await gesture();
  await (await chooser).accept([fileURLToPath(import.meta.url)]);
  await visit.complains(/loading a save from a file/);
  assert.equal(await visit.run(findFileButton), null);
}

/**
 * Runs in the page.
 * @returns {[number, number] | null} The middle of the browser's own button, if it shows.
 */
function findFileButton() {
  const box = document.querySelector("input[type=file]")?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

/**
 * @param {Visit} visit
 * @param {number} button Its number in the standard layout.
 */
async function pressPad(visit, button) {
  for (const pressed of [true, false]) {
    await visit.run((index, state) => (window.pad.buttons[index] = state), button, { pressed });
    await visit.frames();
  }
}

/**
 * Moves the mouse up from the bottom, over Back, until it has given Load the focus.
 * @param {Visit} visit
 * @returns {Promise<[number, number]>}
 */
async function findLoadRow(visit) {
  const { width, height } = visit.page.viewport();
  await visit.focusRow("Back");
  for (let y = height * 0.8; y > 0; y -= height / 30) {
    await visit.page.mouse.move(width / 2, y);
    await visit.frames();
    if ((await visit.spoken()).at(-1).startsWith("Load")) return [width / 2, y];
  }
  assert.fail("no row says Load");
}

/**
 * Runs in the page. It spoils an MP3 encoder's note of how much silence it added, so that the browser leaves all of it on.
 */
function hideEncoderNote() {
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    const text = new TextDecoder("latin1").decode(bytes);
    if (text.startsWith("ID3")) new Uint8Array(bytes).set(new TextEncoder().encode("None"), text.indexOf("Info"));
    return decodeAudioData.call(this, bytes);
  };
}

/**
 * The tone must keep its level and its phase through every seam.
 * @param {Visit} visit
 */
async function assertWhistleLoopsWithNoGap(visit) {
  const [left] = await recordAfter(visit, "m", 1);
  const samples = part(left, 0.05, 1);
  assertNear(peak(samples), FULL * MUSIC, 0.15);
  const changes = samples.slice(PERIOD).map((sample, at) => sample - samples[at]);
  const worst = peak(changes) / peak(samples);
  assert.ok(worst < 0.1, `one turn differs from the last by ${worst} of the peak`);
}

test("without Ogg, such music is reported with its cure, and MP3 music loops with no gap", async (t) => {
  assert.equal(Object.keys(FILES).filter((name) => WHISTLE.test(name)).length, 1);
  const visit = await openSoundCheck(t, { prepare: (page) => page.evaluateOnNewDocument(refuseOgg) });
  await visit.press("o");
  await visit.complains(/^sound: music-organ-\S+\.ogg: this browser cannot decode it.*needs MP3/);
  await assertWhistleLoopsWithNoGap(visit);
});

test("an MP3 loops with no gap where the browser leaves the encoder's silence on", async (t) => {
  const visit = await openSoundCheck(t, { prepare: (page) => page.evaluateOnNewDocument(hideEncoderNote) });
  await assertWhistleLoopsWithNoGap(visit);
});

test("the silent switch is overridden once there is something to hear, and never by a muted game", async (t) => {
  const prepare = (page) => page.evaluateOnNewDocument(addAudioSession);
  const first = await Visit.open(t, { query: "scene=settings" });
  await first.focusRow("Mute");
  await first.press("Enter");
  await first.until(() => JSON.stringify({ ...localStorage }).match(/muted\W+true/));
  await first.close();

  const muted = await Visit.open(t, { query: "scene=title", before: listen, prepare, sameHostAs: first });
  await muted.press("q");
  await muted.until(() => window.ears.started.includes("loop"));
  assert.equal(await muted.run(() => navigator.audioSession.type), "auto");
  await muted.close();

  const heard = await openSoundCheck(t, { prepare });
  assert.equal(await heard.run(() => navigator.audioSession.type), "auto");
  await recordAfter(heard, "t", 0.1);
  assert.equal(await heard.run(() => navigator.audioSession.type), "playback");
});

test("a game that obeys the silent switch never overrides it", async (t) => {
  const visit = await openSoundCheck(t, { prepare: (page) => page.evaluateOnNewDocument(addAudioSession) });
  // As `obey-silent-switch = true` leaves the page.
  await visit.run(() => (document.querySelector("canvas").dataset.obeysSwitch = "true"));
  await recordAfter(visit, "t", 0.1);
  assert.equal(await visit.run(() => navigator.audioSession.type), "auto");
});

test("a key and a click open the file picker, for the same file twice", async (t) => {
  const visit = await openSavedProgress(t);
  await assertOpensPicker(visit, () => visit.press("Enter"));
  const row = await findLoadRow(visit);
  await assertOpensPicker(visit, () => visit.page.mouse.click(...row));
});

test("a tap opens the file picker", async (t) => {
  const visit = await openSavedProgress(t, { viewport: PHONE });
  const row = await findLoadRow(visit);
  await assertOpensPicker(visit, () => visit.page.touchscreen.tap(...row));
});

test("a pad brings up the browser's own button, which opens the file picker and leaves with the screen", async (t) => {
  const [south, east] = [0, 1];
  const visit = await openSavedProgress(t, { before: plugPad });
  await pressPad(visit, south);
  const button = await visit.until(findFileButton);
  await assertOpensPicker(visit, () => visit.page.mouse.click(...button));
  assert.equal(await visit.run(() => document.activeElement.tagName), "CANVAS");

  await pressPad(visit, south);
  await visit.until(findFileButton);
  await pressPad(visit, east);
  await visit.until(() => document.documentElement.dataset.scene !== "saved_progress");
  assert.equal(await visit.run(findFileButton), null);
});
