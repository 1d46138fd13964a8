// Pitch, pan, fades and seams as Chromium mixes them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, hertz, part, peak, RATE } from "./samples.js";
import { DECODED_AT_LAUNCH, EFFECTS, FULL, MUSIC, openSoundCheck, recordAfter, TONE } from "./sound-check.js";
import { until } from "../../xtask/browser/visit.js";

/** As a share of the peak. One dropped sample makes up to 0.06, and a step in volume at each frame 0.01 or more. */
const NO_CLICK = 0.003;

/** What Vorbis itself leaves at the ends of a file. */
const NO_CLICK_BUT_VORBIS = 0.03;

/** Runs in the page. */
function refuseWholeOggs() {
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) === "OggS") console.error("an Ogg is decoded whole");
    return decodeAudioData.call(this, bytes);
  };
}

/**
 * No sample may be far from where a sine would go after the two before it.
 * @param {import("node:test").TestContext} t
 * @param {number[]} samples
 * @param {number} frequency
 * @param {number} [limit]
 */
function assertHasNoClick(t, samples, frequency, limit = NO_CLICK) {
  const turn = 2 * Math.cos((2 * Math.PI * frequency) / RATE);
  const worst = peak(samples.slice(2).map((next, at) => next - turn * samples[at + 1] + samples[at])) / peak(samples);
  t.diagnostic(`the worst click is ${worst}`);
  assert.ok(worst < limit, `there is a click of ${worst}`);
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

test("a playing loop goes down an octave without a jump", async (t) => {
  const visit = await openSoundCheck(t);
  await recordAfter(visit, "l", 0.2);
  const [left] = await recordAfter(visit, "p", 1.5);
  assertNear(hertz(part(left, 1, 1.5)), TONE * 0.75, 0.003);
  // A browser changes the speed in steps, each of which leaves a slight kink.
  assertHasNoClick(t, left, TONE, 0.03);
});

test("fifty effects over music do not clip, and the music comes back", async (t) => {
  const visit = await openSoundCheck(t);
  await recordAfter(visit, "i", 0.5);
  const [left] = await recordAfter(visit, "c", 2.5);
  assert.ok(peak(left) > 0.7 && peak(left) < 1, `the peak is ${peak(left)}`);
  assertNear(peak(part(left, 2.4, 2.5)), FULL * MUSIC, 0.01);
});

for (const [key, what] of [
  ["o", "a short Ogg"],
  ["h", "an Ogg at 48 kHz with an intro"],
]) {
  test(`${what} is streamed with no seam, until other music takes its place`, async (t) => {
    const visit = await openSoundCheck(t, { prepare: (page) => page.evaluateOnNewDocument(refuseWholeOggs) });
    for (const side of await recordAfter(visit, key, 4.5)) {
      const samples = part(side, 0.02, 4.5);
      assertNear(peak(samples), FULL * MUSIC, 0.03);
      assertHasNoClick(t, samples, TONE, NO_CLICK_BUT_VORBIS);
    }
    // The next piece has no left side.
    const [left] = await recordAfter(visit, "x", 2.5);
    assert.ok(peak(part(left, 2.3, 2.5)) < 1e-4);
  });
}

test("an Ogg is decoded whole where the browser cannot stream it", async (t) => {
  const prepare = (page) => page.evaluateOnNewDocument(() => delete window.AudioDecoder);
  const [left] = await recordAfter(await openSoundCheck(t, { prepare }), "o", 0.5);
  assertNear(hertz(part(left, 0.02, 0.25)), TONE, 0.003);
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
