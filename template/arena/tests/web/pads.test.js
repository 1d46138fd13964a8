import assert from "node:assert/strict";
import { test } from "node:test";
import { plugPads } from "../../../../xtask/browser/played.js";
import { Visit } from "../../../../xtask/browser/visit.js";

const SOUTH = 0;
const RIGHT_TRIGGER = 7;

/** @type {(visit: Visit, pad: number, button: number) => Promise<object>} */
async function click(visit, pad, button) {
  const set = (own, bit, pressed) => (window.pads[own].buttons[bit].pressed = pressed);
  await visit.run(set, pad, button, true);
  await visit.send({ advance: 1 / 60 });
  await visit.run(set, pad, button, false);
  return visit.send({ advance: 1 / 60 });
}

/** @type {(t: import("node:test").TestContext) => Promise<Visit>} */
async function bothJoined(t) {
  const visit = await Visit.open(t, { query: "drive&scene=play", before: plugPads });
  await visit.send({ advance: 0 });
  await click(visit, 0, SOUTH);
  await click(visit, 1, SOUTH);
  return visit;
}

test("two pads move two players, each by its own tilt and trigger", async (t) => {
  const visit = await bothJoined(t);
  await visit.run((trigger) => {
    window.pads[0].axes = [1, 0, 0, -1];
    window.pads[0].buttons[trigger].value = 0.4;
    window.pads[1].axes = [0, 0.575, -1, 0];
  }, RIGHT_TRIGGER);
  const [first, second, third] = (await visit.send({ advance: 1 })).world.ships;
  assert.deepEqual([first.at.map(Math.round), first.aim], [[184, 60], [0, -1]]);
  assert.deepEqual([second.at.map(Math.round), second.aim], [[100, 110], [-1, 0]]);
  assert.equal(third.playing, false);
});

test("an unplugged pad pauses, and gets its player back", async (t) => {
  const visit = await bothJoined(t);
  await visit.run(() => (window.pads[1].connected = false));
  assert.equal((await visit.send({ advance: 1 })).scene, "pause");
  await visit.run(() => (window.pads[1].connected = true));
  assert.equal((await click(visit, 1, SOUTH)).scene, "play");
  const { world } = await click(visit, 1, SOUTH);
  assert.deepEqual(
    world.ships.map(({ shots }) => shots),
    [1, 2, 0, 0],
  );
});

test("a hit shakes the pad of the player who made it", async (t) => {
  const visit = await bothJoined(t);
  await visit.run(() => (window.pads[1].axes = [0, 0, 1, -0.2]));
  assert.equal((await click(visit, 1, SOUTH)).score, 1);
  const rumbles = await visit.until(() => window.rumbles.length && window.rumbles);
  assert.deepEqual(rumbles, [{ index: 9, duration: 200, strongMagnitude: 0.75, weakMagnitude: 0.75 }]);
});

/**
 * Makes the first pad one that the browser has no mapping for, with its triggers let go.
 * @type {(visit: Visit, buttons: number, axes: number[]) => Promise<void>}
 */
function unmap(visit, buttons, axes) {
  const change = (count, levels) => {
    const [pad] = window.pads;
    Object.assign(pad, { mapping: "", buttons: pad.buttons.slice(0, count), axes: levels });
  };
  return visit.run(change, buttons, axes);
}

for (const [maker, { buttons, north, start }] of Object.entries({
  Xbox: { buttons: 11, north: 3, start: 7 },
  PlayStation: { buttons: 13, north: 2, start: 9 },
})) {
  test(`an unmapped ${maker} pad on Linux has its D-pad, sticks, triggers and buttons`, async (t) => {
    const visit = await bothJoined(t);
    const shipAfter = async (axes) => {
      await unmap(visit, buttons, axes);
      const [{ at, aim }] = (await visit.send({ advance: 0.5 })).world.ships;
      return [at.map(Math.round), aim];
    };
    // Firefox says 0 for a trigger that has yet to move.
    assert.deepEqual(await shipAfter([0, 0, 0, 0, -1, 0, 1, 0]), [[130, 60], [0, -1]]);
    assert.deepEqual(await shipAfter([0, 0, -1, 0, 1, 1, 0, 1]), [[130, 120], [0, 1]]);
    assert.deepEqual(await shipAfter([-1, 0, 1, 1, 0, -1, 0, 0]), [[100, 120], [1, 0]]);
    assert.equal((await click(visit, 0, north)).world.ships[0].swaps, 1);
    assert.equal((await click(visit, 0, start)).scene, "pause");
  });
}

test("an unmapped pad of no known layout moves by its first stick, and its other axes aim at nothing", async (t) => {
  const visit = await bothJoined(t);
  const [{ aim }] = (await visit.send({ advance: 0.1 })).world.ships;
  await unmap(visit, 17, [1, 0, -1, 0, 0, -1]);
  const [ship] = (await visit.send({ advance: 0.5 })).world.ships;
  assert.deepEqual([ship.at.map(Math.round), ship.aim], [[130, 60], aim]);
});
