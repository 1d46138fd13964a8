// For a game's own tests in tests/web: play a few seconds with real devices, and see that they replay.

import assert from "node:assert/strict";
import { downloaded, finalStatus, native } from "./native.js";
import { Visit } from "./visit.js";

const STEPS = 300;
const MOST_STEPS = 10 * 60 * 60;
let runs = 0;

/**
 * Opens the play route with seed 1 and lets `play` work it. After five seconds of game time, the
 * desktop build must replay the run to the same hash.
 * @param {import("node:test").TestContext} test
 * @param {import("./visit.js").Options} options
 * @param {(visit: Visit) => Promise<unknown>} play
 * @returns {Promise<object>} The world at the end.
 */
export async function played(test, options, play) {
  const file = `run${++runs}.replay`;
  const visit = await Visit.open(test, { ...options, query: `scene=play&seed=1&steps=${STEPS}&record=${file}` });
  await play(visit);
  const { hash, world } = await finalStatus(visit);
  assert.equal(native(["--replay", await downloaded(file)]).hash, hash);
  return world;
}

/**
 * Lets the bot play with seed 1 until it has won. The desktop build must get there on the same hash.
 * @param {import("node:test").TestContext} test
 * @param {(world: object) => boolean} hasWon
 * @param {object} [start] Fields to lay over the run's `Start`.
 */
export async function wonByTheBot(test, hasWon, start = {}) {
  const flags = ["drive", "bot", "scene=play", "seed=1", `start=${JSON.stringify(start)}`];
  const visit = await Visit.open(test, { query: flags.map(encodeURI).join("&") });
  const wait = { advance: 1 };
  let script = "";
  let status;
  do {
    status = await visit.send(wait);
    script += `${JSON.stringify(wait)}\n`;
    assert.ok(status.frame < MOST_STEPS, "the bot does not win");
  } while (!hasWon(status.world));
  const dashed = flags.map((flag) => `--${flag}`);
  assert.equal(native(dashed, script).hash, status.hash);
}

/**
 * Chromium cannot emulate a gamepad. Give this as `before`, and change `window.pads` to work two.
 * The second is in a late slot. `window.rumbles` lists what they were asked for.
 */
export function plugPads() {
  window.rumbles = [];
  const pad = (index) => ({
    index,
    connected: true,
    mapping: "standard",
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    axes: [0, 0, 0, 0],
    vibrationActuator: { playEffect: async (_, effect) => window.rumbles.push({ index, ...effect }) },
  });
  window.pads = [pad(0), pad(9)];
  navigator.getGamepads = () => [window.pads[0], ...Array(8).fill(null), window.pads[1]];
}
