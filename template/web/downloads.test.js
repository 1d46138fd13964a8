// Connections that stall or fail, and hosts that answer wrongly.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holdClock } from "./clock.js";
import { record } from "./microphone.js";
import { assertNear, hertz, part } from "./samples.js";
import { DECODED_AT_LAUNCH, openSoundCheck, recordAfter, TONE } from "./sound-check.js";
import { WASM } from "../../xtask/browser/host.js";
import { until, Visit } from "../../xtask/browser/visit.js";

/** @typedef {import("../../xtask/browser/host.js").Override[1]} Answer */

/** The browser keeps such an answer, and the host says that it is still good if it is asked. */
const KEEP = { "Cache-Control": "max-age=9999", ETag: '"same"' };

/** @type {Record<string, Answer>} */
const ANSWERS = {
  refusal: (response) => response.writeHead(403).end(),
  cutShort: (response, bytes) => response.end(bytes.subarray(0, 5000)),
  // The browser keeps this one, so asking again in the usual way would never reach the host.
  webPage: (response) => response.writeHead(200, { "Cache-Control": "max-age=9999" }).end("<!doctype html>Log in"),
  silence: () => {},
  half: (response, bytes) => response.write(bytes.subarray(0, bytes.length >> 1)),
  noise: (response) => response.end("not a sound"),
  damaged: (response, bytes) => response.writeHead(200, KEEP).end(bytes.map((byte, at) => (at === 999 ? ~byte : byte))),
  cutAndKept: (response, bytes) => response.writeHead(200, KEEP).end(bytes.subarray(0, bytes.length >> 1)),
};
/** What Chromium itself logs of a refusal. */
const REFUSED = /status of 403/;

/** A file that the host gets wrong some times, and then sends as it should. */
class FaultyFile {
  requests = 0;

  /**
   * @param {RegExp} name
   * @param {Answer} wrongAnswer
   * @param {number} times
   */
  constructor(name, wrongAnswer, times) {
    const answer = (response, bytes) => {
      this.requests++;
      if (this.requests <= times) wrongAnswer(response, bytes);
      else if (response.req.headers["if-none-match"]) response.writeHead(304).end();
      else response.writeHead(200, KEEP).end(bytes);
    };
    this.override = [name, answer];
  }
}

/** @type {(page: import("puppeteer-core").Page) => Promise<unknown>} */
const withHeldClock = (page) => page.evaluateOnNewDocument(holdClock);
/** @type {(visit: Visit) => Promise<string>} */
const loadingWords = (visit) => visit.run(() => document.querySelector("#loading").innerText);
/** @type {(visit: Visit, milliseconds: number) => Promise<void>} */
const pass = (visit, milliseconds) => visit.run((time) => window.clock.pass(time), milliseconds);
/** @type {(visit: Visit) => Promise<boolean>} */
const waitsToRetry = (visit) => visit.until(() => window.clock.isWaiting());

/**
 * @param {Visit} visit
 * @returns {Promise<number[]>} How long the page meant to wait.
 */
async function retry(visit) {
  await waitsToRetry(visit);
  return visit.run(() => window.clock.endWaits());
}

/**
 * Opens the game at its loading screen.
 * @param {import("node:test").TestContext} t
 * @param {import("../../xtask/browser/host.js").Override} override
 * @returns {Promise<Visit>}
 */
async function openLoading(t, override) {
  const visit = await Visit.open(t, { override, prepare: withHeldClock, scene: null });
  await visit.until(() => document.readyState === "complete");
  return visit;
}

/**
 * Waits until the bar shows all but so much.
 * @type {(visit: Visit, bytes: number) => Promise<boolean>}
 */
function lacksOnly(visit, bytes) {
  return visit.until((left) => {
    const { max, value } = document.querySelector("progress");
    return max - value === left;
  }, bytes);
}

/** @param {Visit} visit */
async function assertIsPlayable(visit) {
  await visit.scene("title");
  await visit.until(() => document.elementFromPoint(9, 9) === canvas);
  await visit.press("Enter");
  await visit.scene("play");
}

for (const [fault, [name, answer, cause]] of Object.entries({
  "a missing wasm": [WASM, ANSWERS.refusal, /game-\S+: the server answered 403/],
  "a cut wasm": [WASM, ANSWERS.cutShort, /game-\S+: it came damaged/],
  "a missing atlas": [/^atlas-/, ANSWERS.refusal, /atlas-\S+: the server answered 403/],
  "a script answered with HTML": [/^gl-/, ANSWERS.webPage, /gl-\S+: the server answered with a web page/],
})) {
  test(`${fault} is named, and asked for less and less often until it comes`, async (t) => {
    const visit = await openLoading(t, new FaultyFile(name, answer, 3).override);
    visit.tolerated = REFUSED;
    await visit.complains(cause);
    assert.match(await loadingWords(visit), /Trying again/);
    assert.deepEqual([await retry(visit), await retry(visit)], [[1000], [2000]]);

    const message = await visit.failure();
    assert.match(message, /could not be downloaded[^]*Reload/);
    assert.match(message, cause);
    assert.deepEqual(await retry(visit), [4000]);
    await assertIsPlayable(visit);
  });
}

test("a slow download is left alone, and one that stalls says so and starts again", async (t) => {
  const asked = [];
  const visit = await openLoading(t, [WASM, (response, bytes) => asked.push({ response, bytes })]);
  const { response, bytes } = await until(() => asked[0]);
  await lacksOnly(visit, bytes.length);
  for (let sent = 0; sent < 6000; sent += 2000) {
    response.write(bytes.subarray(sent, sent + 2000));
    await lacksOnly(visit, bytes.length - sent - 2000);
    await pass(visit, 7000);
  }
  assert.doesNotMatch(await loadingWords(visit), /Trying again/);

  await pass(visit, 2000);
  await visit.complains(/game-\S+: the download stalled/);
  assert.match(await loadingWords(visit), /Trying again/);

  await retry(visit);
  const second = await until(() => asked[1]);
  // The second try is given longer.
  await pass(visit, 15_000);
  second.response.end(bytes);
  await assertIsPlayable(visit);
});

test("a connection that comes back is tried at once, whatever the player did meanwhile", async (t) => {
  const visit = await openLoading(t, new FaultyFile(/^gl-/, ANSWERS.refusal, 1).override);
  await visit.complains(/gl-\S+: the server answered 403/);
  await visit.complains(REFUSED);
  // None of these may need the script that is missing.
  await visit.page.mouse.click(2, 2);
  await visit.press("Space");
  await visit.hidden(() => waitsToRetry(visit));
  await visit.run(() => dispatchEvent(new Event("online")));
  await assertIsPlayable(visit);
});

test("an effect that fails is reported once, and heard when it has come", async (t) => {
  const { override } = new FaultyFile(/^sfx-tone-/, ANSWERS.refusal, 2);
  const visit = await Visit.open(t, { query: "scene=sound_check", before: record, prepare: withHeldClock, override });
  visit.tolerated = REFUSED;
  await visit.complains(/^sound: sfx-tone-\S+: the server answered 403; it is asked for again/);
  await visit.press("q");
  await retry(visit);
  await retry(visit);
  await visit.until((count) => window.microphone.buffers.length === count, DECODED_AT_LAUNCH);
  await visit.until(() => window.microphone.sides[0].length);
  const [left] = await recordAfter(visit, "t", 0.25);
  assertNear(hertz(part(left, 0.02, 0.25)), TONE, 0.01);
});

for (const [fault, answer] of Object.entries({
  "is never answered": ANSWERS.silence,
  "stops half way": ANSWERS.half,
})) {
  test(`music that ${fault} is reported, and starts when it has come`, async (t) => {
    const file = new FaultyFile(/^music-hum-/, answer, 1);
    const visit = await openSoundCheck(t, { prepare: withHeldClock, override: file.override });
    // Another piece may still be on its way when the time jumps.
    visit.tolerated = /^sound: music-(?!hum)\S+: the download stalled/;
    await visit.press("x");
    await until(() => file.requests);
    const report = /^sound: music-hum-\S+: the download stalled/;
    await until(async () => {
      await pass(visit, 9000);
      return visit.complaints.some((text) => report.test(text));
    });
    await visit.complains(report);
    await retry(visit);
    const [, right] = await recordAfter(visit, "q", 0.5);
    assertNear(hertz(right), TONE, 0.01);
    assert.equal(file.requests, 2);
  });
}

for (const [fault, name, answer] of [
  ["a damaged wasm", WASM, ANSWERS.damaged],
  ["a cut sound", /^sfx-tone-/, ANSWERS.cutAndKept],
]) {
  test(`${fault} is fetched again, and the browser's cache keeps the good one`, async (t) => {
    const file = new FaultyFile(name, answer, 1);
    const visit = await Visit.open(t, { override: file.override, scene: null });
    await visit.complains(/-\S+: it came damaged/);
    await until(() => file.requests === 2);
    await visit.scene("title");
    await visit.reload();
    await assertIsPlayable(visit);
    assert.equal(file.requests, 2);
  });
}

test("music that came damaged is fetched again", async (t) => {
  const file = new FaultyFile(/^music-hum-/, ANSWERS.noise, 1);
  const visit = await openSoundCheck(t, { override: file.override });
  await visit.complains(/^sound: music-hum-\S+: it came damaged/);
  await until(() => file.requests === 2);
  const [, right] = await recordAfter(visit, "x", 0.5);
  assertNear(hertz(right), TONE, 0.01);
  assert.equal(file.requests, 2);
});
