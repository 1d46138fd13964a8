import assert from "node:assert/strict";
import { test } from "node:test";
import { until, Visit } from "../../xtask/browser/visit.js";

/**
 * @param {Visit} visit
 * @returns {Promise<{Ok?: unknown, Err?: string}>} What the game got.
 */
async function nextAnswer(visit) {
  return JSON.parse(await until(() => visit.printed.shift()));
}

test("the game calls its own script, which uses what its head loaded, and text stays text", async (t) => {
  const visit = await Visit.open(t, { query: "scene=script_check" });
  await visit.press("g");
  assert.deepEqual(await nextAnswer(visit), { Ok: 'Hello, </script>"Жук"' });
});

test("a promise is answered when it settles, and one that was dropped answers nobody", async (t) => {
  const visit = await Visit.open(t, { query: "scene=script_check" });
  await visit.press("a");
  await visit.press("a");
  await visit.until(() => window.portal.breaks.length === 2);
  await visit.run(() => window.portal.breaks[0](false));
  await visit.frames();
  assert.deepEqual(visit.printed, []);
  await visit.run(() => window.portal.breaks[1](true));
  assert.deepEqual(await nextAnswer(visit), { Ok: true });
});

test("a call that fails says why to the game, and once to telemetry, and the game goes on", async (t) => {
  const visit = await Visit.open(t, { query: "scene=script_check" });
  for (const [key, why] of [
    ["b", /web\/portal.js, blocked: Error: blocked/],
    ["f", /web\/portal.js, missing: .*exports no such function/],
    ["s", /web\/missing.js, greet: .*no such script/],
  ]) {
    await visit.press(key);
    assert.match((await nextAnswer(visit)).Err, why);
    await visit.complains(why);
  }
  // A second complaint would fail the test.
  await visit.press("b");
  assert.ok((await nextAnswer(visit)).Err);
  await visit.press("g");
  assert.ok((await nextAnswer(visit)).Ok);
});
