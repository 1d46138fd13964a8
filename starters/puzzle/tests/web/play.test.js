// `cargo xtask check web` runs these in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { native } from "../../xtask/browser/native.js";
import { played, plugPads, wonByTheBot } from "../../xtask/browser/played.js";
import { PHONE } from "../../xtask/browser/visit.js";

const UPRIGHT = { ...PHONE, width: PHONE.height, height: PHONE.width, deviceScaleFactor: 1 };
const [SOUTH, WEST] = [0, 2];
const SCALE = UPRIGHT.width / 1080;

/**
 * From the game's pixels to the phone's.
 * @type {(x: number, y: number) => [number, number]}
 */
const onThePhone = (x, y) => [x * SCALE, UPRIGHT.height / 2 + (y - 960) * SCALE];

test("a finger turns one piece, places two, and undoes the second", async (t) => {
  const dealt = native(["--scene=play", "--seed=1", "--steps=1"]).world.position.tray;
  const world = await played(t, { viewport: UPRIGHT, unframed: true }, async (visit) => {
    const stroke = async (from, to) => {
      const finger = await visit.page.touchscreen.touchStart(...onThePhone(...from));
      await visit.frames(2);
      await finger.move(...onThePhone(...to));
      await visit.frames(2);
      await finger.end();
      await visit.frames(2);
    };
    await stroke([870, 1550], [870, 1550]);
    await stroke([210, 1550], [240, 1310]);
    await stroke([540, 1550], [780, 1310]);
    await stroke([540, 1820], [540, 1820]);
  });
  const turned = { ...dealt[2], turns: (dealt[2].turns + 1) % 4 };
  assert.deepEqual(world.position.tray, [null, dealt[1], turned]);
  assert.equal(world.undos_left, 4);
});

test("a pad turns a piece, and takes it to the board", async (t) => {
  const dealt = native(["--scene=play", "--seed=1", "--steps=1"]).world.position.tray;
  const world = await played(t, { before: plugPads }, async (visit) => {
    for (const button of [WEST, SOUTH]) {
      for (const isDown of [true, false]) {
        await visit.run((index, pressed) => (window.pads[0].buttons[index] = { pressed, value: Number(pressed) }), button, isDown);
        await visit.frames();
      }
    }
  });
  assert.equal(world.position.tray[0].turns, (dealt[0].turns + 1) % 4);
  assert.ok(world.cursor.corner);
});

test("the bot wins as it does on the desktop", (t) => wonByTheBot(t, (world) => world.is_won));
