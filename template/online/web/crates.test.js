// js-sys and getrandom, in the game's `dice` scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, Visit } from "../../../xtask/browser/visit.js";

test("crates that use wasm-bindgen call the page, and are called back", async (t) => {
  const began = Date.now();
  const visit = await Visit.open(t, { query: "scene=dice", scene: "dice" });
  await visit.reload();
  await until(() => visit.printed.length === 6, () => String(visit.printed));
  const [random, now, later, randomAgain] = visit.printed;
  assert.match(random, /^random Ok\(\d+\)$/);
  assert.notEqual(randomAgain, random);
  const time = Number(now.replace("now ", ""));
  assert.ok(began <= time && time <= Date.now(), now);
  assert.equal(later, 'later Some("Жук")');
});
