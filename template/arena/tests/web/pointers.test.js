import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, finalStatus, native } from "../../../../xtask/browser/native.js";
import { PHONE, Visit } from "../../../../xtask/browser/visit.js";

const UPRIGHT = { ...PHONE, width: PHONE.height, height: PHONE.width };

test("a run played with two thumbs replays on the desktop to the same hash", async (t) => {
  const visit = await Visit.open(t, { query: "scene=play&steps=240&record=thumbs.replay", viewport: PHONE });
  const left = await visit.page.touchscreen.touchStart(150, 200);
  const right = await visit.page.touchscreen.touchStart(600, 150);
  for (let move = 1; move <= 8; move++) {
    await left.move(150 + move * 5, 200 + move * 3);
    await right.move(600 - move * 7, 150 + move * 2);
    await visit.frames(2);
  }
  const status = await finalStatus(visit);
  const [{ at, aim }] = status.world.ships;
  assert.ok(at[0] > 110 && at[1] > 65, `the left thumb moved the ship to ${at}`);
  assert.ok(aim[0] < -0.9 && aim[1] > 0.2, `the right thumb aimed at ${aim}`);
  assert.deepEqual(native(["--replay", await downloaded("thumbs.replay")]), status);
});

test("the bot's sticks, pointer, players and commands end on the desktop's hash", async (t) => {
  const visit = await Visit.open(t, { query: "headless&bot&steps=10000", scene: null });
  const expected = native(["--bot", "--steps=10000"]);
  assert.ok(expected.score > 50 && expected.world.ships[0].upgrades > 5);
  assert.deepEqual(await finalStatus(visit), expected);
});

test("the right button is an action, opens no menu, and the game's cursor stands in for the arrow", async (t) => {
  const before = () => addEventListener("contextmenu", (event) => (window.menuWasShut = event.defaultPrevented));
  const visit = await Visit.open(t, { query: "drive&scene=play", before });
  const cursor = () => visit.run(() => getComputedStyle(document.querySelector("canvas")).cursor);
  await visit.page.mouse.move(200, 100);
  await visit.page.mouse.down({ button: "right" });
  await visit.frames();
  const { world } = await visit.send({ stick: ["move", 1, 0] }, { advance: 0.5 });
  assert.deepEqual(world.ships[0].at, [160, 60]);
  assert.equal(await visit.run(() => window.menuWasShut), true);
  assert.equal(await cursor(), "none");
  await visit.send({ press: "pause" }, { advance: 0 });
  await visit.frames();
  assert.notEqual(await cursor(), "none");
});

test("on an upright phone the game lies on its side, and so do the thumbs", async (t) => {
  const visit = await Visit.open(t, { query: "drive&scene=play", viewport: UPRIGHT, unframed: true });
  await visit.send({ advance: 0 });
  const thumb = await visit.page.touchscreen.touchStart(200, 100);
  await thumb.move(200, 200);
  await visit.frames();
  assert.deepEqual((await visit.send({ advance: 0.5 })).world.ships[0].at, [130, 60]);
});

test("a frame of the wrong shape does not turn the game on a phone that is held the right way", async (t) => {
  const visit = await Visit.open(t, { query: "drive&scene=play", viewport: PHONE, unframed: true });
  await visit.run(() => (canvas.style.width = "200px"));
  await visit.frames();
  await visit.send({ advance: 0 });
  const thumb = await visit.page.touchscreen.touchStart(50, 150);
  await thumb.move(50, 250);
  await visit.frames();
  assert.deepEqual((await visit.send({ advance: 0.5 })).world.ships[0].at, [100, 90]);
});

test("a phone that has not been touched is not told of keys", async (t) => {
  const visit = await Visit.open(t, { query: "scene=play", viewport: PHONE, unframed: true });
  await visit.hears(/^Tap confirms$/m);
});
