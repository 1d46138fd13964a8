// Pitch, pan, fades and seams as Chromium mixes them. The fixture's scene `sound_check` says what each key plays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { record } from "./microphone.js";
import { FILES, SOUNDS } from "../../xtask/browser/host.js";
import { until, Visit } from "../../xtask/browser/visit.js";

const RATE = 44100;
const TONE = 441;
const FULL = 0.5;
/** The stock volumes. */
const [EFFECTS, MUSIC] = [0.8, 0.8 * 0.7];
/** As a share of the peak. One dropped sample makes up to 0.06, and a step in volume at each frame 0.01 or more. */
const NO_CLICK = 0.003;
const DECODED_AT_LAUNCH = Object.keys(FILES).filter((name) => SOUNDS.test(name) && !name.startsWith("music-")).length;

/** @type {(samples: number[], from: number, to: number) => number[]} */
const part = (samples, from, to) => samples.slice(from * RATE, to * RATE);
/** @type {(samples: number[]) => number} */
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
/** @type {(found: number, wanted: number, share: number) => void} */
const assertNear = (found, wanted, share) =>
  assert.ok(Math.abs(found / wanted - 1) <= share, `${found} is not within ${share} of ${wanted}`);

/**
 * @param {number[]} samples
 * @returns {number} From the first and the last time that it rises through zero.
 */
function hertz(samples) {
  const rises = samples.flatMap((now, at) => (now < 0 && samples[at + 1] >= 0 ? at + now / (now - samples[at + 1]) : []));
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

/**
 * No sample may be far from where a sine would go after the two before it.
 * @param {import("node:test").TestContext} t
 * @param {number[]} samples
 * @param {number} frequency
 */
function assertHasNoClick(t, samples, frequency) {
  const turn = 2 * Math.cos((2 * Math.PI * frequency) / RATE);
  const worst = peak(samples.slice(2).map((next, at) => next - turn * samples[at + 1] + samples[at])) / peak(samples);
  t.diagnostic(`the worst click is ${worst}`);
  assert.ok(worst < NO_CLICK, `there is a click of ${worst}`);
}

/**
 * @param {import("node:test").TestContext} t
 * @param {number[]} samples They start at their loudest, fade for 1.5 s, and end in silence.
 * @param {number} frequency
 */
function assertFadesOutSmoothly(t, samples, frequency) {
  const levels = Array.from({ length: samples.length / 441 }, (_, at) => peak(samples.slice(at * 441, at * 441 + 441)));
  const [start, end] = [0.97, 0.03].map((share) => levels.findIndex((level) => level < levels[0] * share));
  assertNear((end - start) / 100, 1.3, 0.4);
  assertHasNoClick(t, samples, frequency);
  assert.ok(levels.at(-1) < 1e-4);
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("../../xtask/browser/visit.js").Options} [options]
 * @returns {Promise<Visit>}
 */
async function openSoundCheck(t, options) {
  const visit = await Visit.open(t, { query: "scene=sound_check", before: record, ...options });
  await visit.press("q");
  await visit.until((count) => window.microphone.buffers.length === count, DECODED_AT_LAUNCH);
  await visit.until(() => window.microphone.sides[0].length);
  return visit;
}

/**
 * Presses a key, and records from when there is sound.
 * @param {Visit} visit
 * @param {string} key
 * @param {number} seconds
 * @returns {Promise<number[][]>} The left and the right.
 */
async function recordAfter(visit, key, seconds) {
  await visit.run(() => (window.microphone.sides = [[], []]));
  await visit.press(key);
  return visit.until((frames) => {
    const { sides } = window.microphone;
    const start = sides[0].findIndex((left, at) => Math.abs(left) + Math.abs(sides[1][at]) > 1e-4);
    return start >= 0 && sides[0].length >= start + frames && sides.map((side) => side.slice(start, start + frames));
  }, seconds * RATE);
}

test("an effect has its volume, pitch and pan, and the next is plain again", async (t) => {
  const visit = await openSoundCheck(t);
  for (const [key, pitch, ...gains] of [
    ["v", 1.5, 0.5, 0.25],
    ["t", 1, 1, 1],
  ]) {
    const sides = (await recordAfter(visit, key, 0.6)).map((side) => part(side, 0.02, 0.25));
    assertNear(hertz(sides[0]), TONE * pitch, 0.003);
    sides.forEach((samples, side) => assertNear(peak(samples), FULL * EFFECTS * gains[side], 0.01));
  }
});

test("a shaped loop has no seam and fades out smoothly", async (t) => {
  const visit = await openSoundCheck(t);
  const [left, right] = (await recordAfter(visit, "l", 1.5)).map((side) => part(side, 0.02, 1.5));
  assertNear(hertz(left), TONE * 1.5, 0.003);
  assertNear(peak(right), peak(left) / 2, 0.01);
  assertHasNoClick(t, left, TONE * 1.5);
  assertFadesOutSmoothly(t, (await recordAfter(visit, "f", 3))[0], TONE * 1.5);
});

test("an intro runs into its loop, which cross-fades smoothly and then leaves memory", async (t) => {
  const visit = await openSoundCheck(t);
  const [left, right] = await recordAfter(visit, "i", 1.5);
  assertHasNoClick(t, part(left, 0.02, 1.5), TONE);
  // Only the loop has a right side. The intro lasts 0.34 s, and never comes back.
  assert.equal(peak(part(right, 0, 0.339)), 0);
  assertNear(peak(part(right, 0.341, 0.345)), FULL * MUSIC, 0.01);
  assertHasNoClick(t, part(right, 0.345, 1.5), TONE);

  // Only the old piece has a left side.
  const [old, both] = await recordAfter(visit, "x", 3.5);
  assertFadesOutSmoothly(t, old, TONE);
  assertFadesOutSmoothly(t, both.map((sample, at) => sample - old[at]).reverse(), TONE);

  const inMemory = () => visit.run(() => window.microphone.buffers.filter((buffer) => buffer.deref()).length);
  await until(async () => {
    await visit.session.send("HeapProfiler.collectGarbage");
    return (await inMemory()) === DECODED_AT_LAUNCH + 1;
  });
});

test("a device that fails is reported, and the music comes back on a new one", async (t) => {
  const visit = await openSoundCheck(t);
  await recordAfter(visit, "i", 0.1);
  // What the browser sends when it has no device left.
  await visit.run(() => (window.microphone.failed = window.microphone.context).dispatchEvent(new Event("error")));
  await visit.complains(/no working sound device/);
  await visit.until(() => window.microphone.context !== window.microphone.failed);
  assert.equal(await visit.run(() => window.microphone.failed.state), "closed");
  const [left] = await recordAfter(visit, "q", 0.5);
  assertNear(peak(part(left, 0.2, 0.5)), FULL * MUSIC, 0.01);
});

test("music whose download failed at launch is fetched again when it is wanted", async (t) => {
  let requests = 0;
  const override = [/^music-hum-/, (response, bytes) => response.writeHead(requests++ ? 200 : 403).end(bytes)];
  const visit = await openSoundCheck(t, { override });
  await visit.complains(/403/);
  assertNear(hertz((await recordAfter(visit, "x", 0.5))[1]), TONE, 0.01);
  assert.equal(requests, 2);
});
