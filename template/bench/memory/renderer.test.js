// For `cargo xtask bench sound`: leaves the title playing, then copies its process's status into the site's folder.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { browser, Visit } from "../../../xtask/browser/visit.js";

test("the title plays for as long as it is asked to", async (t) => {
  const visit = await Visit.open(t, { unframed: true });
  await visit.press("q");
  await sleep(1000 * Number(readFileSync(join(process.env.GAME_SITE, "seconds"))));
  assert.ok(await visit.run("() => playbacks.some((playback) => playback.source.loop)"), "no music is playing");

  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const [busiest] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  writeFileSync(join(process.env.GAME_SITE, "status"), readFileSync(`/proc/${busiest.id}/status`));
});
