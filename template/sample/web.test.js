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
