// `cargo xtask check web` runs these in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { played, plugPads, wonByTheBot } from "../../xtask/browser/played.js";
import { PHONE } from "../../xtask/browser/visit.js";

/** @type {(ship: object, way: number) => void} */
function assertFlewAndAimedBack({ body, aim }, way) {
  assert.ok((body.position[0] - 192) * way > 100, `it is at ${body.position}`);
  assert.ok(aim[0] * way < -0.9, `it aims at ${aim}`);
}

test("keys fly, and the mouse aims and fires", async (t) => {
  const world = await played(t, {}, async ({ page }) => {
    await page.keyboard.down("KeyD");
    await page.mouse.move(40, 145);
    await page.mouse.down();
  });
  assertFlewAndAimedBack(world.ships[0], 1);
  assert.ok(world.bolts.length > 0);
});

test("two thumbs fly and fire", async (t) => {
  const world = await played(t, { viewport: PHONE }, async (visit) => {
    const left = await visit.page.touchscreen.touchStart(150, 200);
    const right = await visit.page.touchscreen.touchStart(650, 200);
    await left.move(230, 200);
    await right.move(570, 200);
  });
  assertFlewAndAimedBack(world.ships[0], 1);
  assert.ok(world.bolts.length > 0);
});

test("two pads fly a ship each", async (t) => {
  const world = await played(t, { before: plugPads }, async (visit) => {
    await visit.run(() => (window.pads[0].axes = [1, 0, -1, 0]));
    await visit.frames();
    await visit.run(() => (window.pads[1].buttons[0] = { pressed: true, value: 1 }));
    await visit.run(() => (window.pads[1].axes = [-1, 0, 1, 0]));
  });
  assertFlewAndAimedBack(world.ships[0], 1);
  assertFlewAndAimedBack(world.ships[1], -1);
});

test("the bot wins as it does on the desktop", (t) => wonByTheBot(t, (world) => world.is_won));
