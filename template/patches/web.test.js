// The sample, left in the middle of a wave, and then patched five ways by the `patches` gate.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Visit } from "../../xtask/browser/visit.js";

/** @type {(visit: Visit) => Promise<object>} */
async function continued(visit) {
  await visit.send({ advance: 1 });
  await visit.press("Enter");
  const status = await visit.send({ advance: 0 });
  assert.equal(status.scene, "play");
  return status;
}

test("a run that is left in the middle of a wave goes on at the same step after a patch", async (t) => {
  let build = "released";
  const serve = (response) => {
    const { pathname } = new URL(response.req.url, "http://localhost");
    const name = pathname.split("/").at(-1);
    response.end(readFileSync(join(process.env.GAME_SITE, "..", build, name)));
  };
  const first = await Visit.open(t, { query: "drive", override: [/\.\w+$/, serve] });
  await continued(first);
  await first.page.keyboard.down("KeyX");
  await first.frames();
  const left = await first.send({ advance: 4.25 });
  assert.ok(left.world.enemies.length > 0 && left.step > 240);
  await first.close();

  build = "patched";
  const later = await Visit.open(t, { query: "drive", sameHostAs: first, upload: 2 });
  const { step, world } = await continued(later);
  const { steps: renamed, ...unchanged } = left.world;
  assert.equal(step, left.step);
  assert.deepEqual(world, { ...unchanged, renamed, luck: 7, level: "Summit" });
});
