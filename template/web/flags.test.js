import assert from "node:assert/strict";
import { test } from "node:test";
import { until, Visit } from "../../xtask/browser/visit.js";

for (const [query, warning] of Object.entries({
  "lang=fr": /there is no language "fr"/,
  "seed=x": /--seed takes a whole number/,
  "steps=": /--steps takes a whole number/,
  "scene=%3Cb%3Enowhere": /there is no scene "<b>nowhere"/,
  headless: /--headless needs/,
  "replay=index.html": /index\.html: (the server answered with a web page|it was not downloaded)/,
  "replay=THIRD-PARTY-LICENSES.txt": /LICENSES.txt: not a usable replay/,
  "replay=gone.replay": /gone\.replay|403/,
})) {
  test(`?${query} is passed over with a warning`, async (t) => {
    const visit = await Visit.open(t, { query, scene: null });
    await visit.scene("title");
    await visit.complains(warning);
    await visit.press("Enter");
    await visit.scene("play");
  });
}

test("the good parameters beside a bad one still count", async (t) => {
  const visit = await Visit.open(t, { query: "headless&lang=es&seed=-1&scene=settings", scene: "settings" });
  await visit.hears(/^Ajustes$/m);
  await visit.complains(/passed over/);
});

test("a bot that is sent to no scene plays all the same", async (t) => {
  const visit = await Visit.open(t, { query: "bot&scene=nowhere", scene: "play" });
  await visit.complains(/there is no scene/);
  assert.equal(await visit.run(() => document.querySelector("#failure").hidden), true);
});

test("a headless game that has ended is told nothing more of the page", async (t) => {
  const visit = await Visit.open(t, { query: "bot&steps=100&headless", scene: null });
  await until(() => visit.printed.length);
  await visit.page.mouse.click(50, 50);
  await visit.press("Enter");
  await visit.hidden(async () => {});
  assert.equal(await visit.run(() => document.querySelector("#failure").hidden), true);
});
