// What only the sample game can show: music, and a run that ends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listen } from "../web/ears.js";
import { BUTTONS, tapFirstRow } from "../web/fingers.js";
import { PHONE, Visit } from "../../xtask/browser/visit.js";

test("the title's music waits for the first tap, then plays", async (t) => {
  const visit = await Visit.open(t, { before: listen, viewport: PHONE });
  await visit.frames(20);
  assert.deepEqual(await visit.run(() => window.ears.started), []);
  await visit.page.touchscreen.tap(2, 2);
  await visit.until(() => window.ears.loudest > 0.01);
  assert.deepEqual(await visit.run(() => window.ears.started), ["loop"]);
});

test("two thumbs play a run to its end and start another", async (t) => {
  const visit = await Visit.open(t, { query: "drive&seed=2", viewport: PHONE });
  const { touchscreen } = visit.page;
  let status = await tapFirstRow(visit);
  const trigger = await touchscreen.touchStart(...BUTTONS.secondOnTheRight);
  for (let turn = 0; status.score === 0 && status.scene === "play"; turn++) {
    const thumb = await touchscreen.touchStart(...(turn % 2 ? BUTTONS.left : BUTTONS.right));
    status = await visit.send({ advance: 1.5 });
    await thumb.end();
  }
  await trigger.end();
  assert.ok(status.score > 0);
  assert.equal((await visit.send({ advance: 300 })).scene, "game_over");
  const next = await tapFirstRow(visit);
  assert.deepEqual([next.scene, next.step], ["play", 0]);
});

for (const [device, press] of Object.entries({
  click: (page, x, y) => page.mouse.click(x, y),
  tap: (page, x, y) => page.touchscreen.tap(x, y),
})) {
  test(`a double ${device} on New game leaves the question up`, async (t) => {
    const player = await Visit.open(t, { query: "drive&scene=play" });
    await player.send({ advance: 3 });
    await player.close();
    // The clock is held, so that a slow machine cannot stretch the two presses apart.
    const viewport = { width: 640, height: 360, hasTouch: device === "tap" };
    const visit = await Visit.open(t, { query: "drive", sameHostAs: player, viewport });
    const before = await visit.run(() => ({ ...localStorage }));
    for (let presses = 0; presses < 2; presses++) {
      await press(visit.page, 320, 212);
      await visit.frames();
      assert.equal((await visit.send({ advance: 0.15 })).scene, "confirm");
    }
    assert.deepEqual(await visit.run(() => ({ ...localStorage })), before);
  });
}
